// Rules that hold in every sample. A draft has the kept ones, and each field's range and form.
#ifndef CASES_DRAFT_RULES_RULES_H
#define CASES_DRAFT_RULES_RULES_H

#include "cases/draft/table/table.h"

typedef enum {
    WEIGHT_CHANCE,   // Kept only if a validator asks for it.
    WEIGHT_LIKELY,   // Kept unless a validator does without it.
    WEIGHT_STRIKING, // So unlikely by chance that a description without it is suspect.
} rule_weight;

enum { MOST_RULES = 240, MOST_STRONGER = 4 };

typedef struct draft_rule draft_rule;
struct draft_rule {
    char *text; // By itself. Those that play a part are written together with others.
    rule_weight weight;
    bool is_kept;
    bool is_sure;                              // The validator has shown it.
    bool is_false;                             // Or the opposite; or no case could be made with it.
    const draft_rule *stronger[MOST_STRONGER]; // While one of these is kept it goes without saying.

    enum {
        PART_PLAIN,
        PART_CEILING, // first <= second + offset, where the second is a value around the first.
        PART_ORDER,   // The same for neighbours on a line.
        PART_EQUAL,   // It gives the first its value.
        PART_GRAPH,   // The first and the field after it are edges on the second, with `traits`.
    } part;
    field *first, *second;
    int offset, traits;
};

typedef struct {
    table *data;                      // Borrowed.
    draft_rule items[MOST_RULES + 1]; // The last takes those for which there is no room.
    size_t count;
} rule_list;

void rules_free(rule_list *rules); // Accepts NULL.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rule_list, rules_free)

// Adds it, or returns the one with the same text.
draft_rule *rule_note(rule_list *rules, rule_weight weight, const char *format, ...)
    TL_PRINTF(3, 4);
// Adds `first <= second + offset`, where the offset is 0 or -1.
draft_rule *rule_note_at_most(rule_list *rules, rule_weight weight, field *first, field *second,
                              int offset);
void rule_follows_from(draft_rule *rule, const draft_rule *stronger); // Either may be NULL.
void rule_give_up(draft_rule *rule);

// Kept, and not implied by another that is.
bool rule_is_stated(const draft_rule *rule);

// The first stated rule in which the field is the first and plays that part, or NULL.
draft_rule *rule_stated_for(rule_list *rules, const field *column, int part);

// Says that the field and the next are a graph with these GRAPH_ traits. The caller frees it.
char *graph_rule_text(const table *data, const field *from, const field *vertices, int traits);

// Appends `in [a-z]` or `in ".#"`, for these ASCII characters and those in `others`.
void alphabet_write(const bool letters[128], tl_span others, tl_text *out);

#endif
