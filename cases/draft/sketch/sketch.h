// A draft in the making, and trying it out: parsing it, and making cases from it.
#ifndef CASES_DRAFT_SKETCH_SKETCH_H
#define CASES_DRAFT_SKETCH_SKETCH_H

#include "cases/draft/layout/layout.h"
#include "cases/draft/rules/rules.h"
#include "cases/draft/sketch/request.h"
#include "cases/spec/generate/generate.h"

typedef struct {
    const draft_request *request;
    const sample_list *samples;
    table *data;
    rule_list *rules;
    tl_text layout; // Empty for a function.
} sketch;

// Finds the rules. `shape` is NULL for a function. Close it even if this fails.
bool sketch_open(sketch *draft, const draft_request *request, const sample_list *samples,
                 const layout *shape, tl_error *error);
void sketch_close(sketch *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sketch, sketch_close)

// Gives up the rules with which the samples are refused or no case can be made. False if the ranges
// alone do not work either.
bool sketch_settle(sketch *draft, tl_error *error);

// As it stands, with more rules unless `where` is NULL. NULL if it does not parse.
spec_description *sketch_parse(const sketch *draft, char *const *where);

// Cases of one description. Starts as `{0}`.
typedef struct {
    spec_description *spec;
    spec_plan *plan;
    spec_values values;
    tl_text text;
} case_maker;

bool maker_open(case_maker *maker, const sketch *draft, char *const *where);
void maker_close(case_maker *maker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(case_maker, maker_close)

// Writes the case to `text`.
bool maker_make(case_maker *maker, spec_draw draw);

// Mostly of up to ten rows; some are tiny, and some have a few dozen.
spec_draw trial_draw(uint64_t seed, uint64_t index);

#endif
