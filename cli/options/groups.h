// The small groups of options that several commands share.
#ifndef CLI_OPTIONS_GROUPS_H
#define CLI_OPTIONS_GROUPS_H

#include "cli/options/parser.h"
#include "cli/output/results.h"
#include "system/budget.h"

typedef struct {
    bool is_given;
    uint64_t value;
} seed_option;

typedef struct {
    uint64_t count; // Zero when not given, as is
    double seconds; // the time.
    seed_option seed;
    int jobs;
} budget_options;

extern const option_row BUDGET_OPTIONS[], OUTPUT_OPTIONS[];

// Groups of one, for a field of this type.
extern const option_row FORCE_OPTION[], AFRESH_OPTION[], VERBOSE_OPTION[]; // bool
extern const option_row INJECT_OPTION[], SUITE_OPTION[];                   // const char *
extern const option_row SOLVER_OPTION[], ADD_SOLVER_OPTION[];              // string_list
extern const option_row SIZE_OPTION[];                                     // tl_size

const char *read_seconds(const char *text, void *seconds);

// The seed that was given, or a new one, which is then printed.
uint64_t choose_seed(const budget_options *given);

// With neither --count nor --time, the search takes `default_seconds`.
search_budget budget_of(const budget_options *given, double default_seconds);

#endif
