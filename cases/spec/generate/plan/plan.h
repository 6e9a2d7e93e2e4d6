// What is worked out once from a description: what has to be chosen, in which order, and what
// bears on each choice.
#ifndef CASES_SPEC_GENERATE_PLAN_PLAN_H
#define CASES_SPEC_GENERATE_PLAN_PLAN_H

#include "cases/spec/generate/plan/ranges.h"
#include "system/cleanup.h"

// What a cell holds until it is filled. A case may hold this number too: then less is known in
// advance, and the last check decides.
#define UNFILLED (INT64_MIN + 0x5EED5EED5EED)

enum { TABLED_VALUES = 128 };
enum { LONGEST_LIST = 1 << 30 }; // For one that no rule bounds.

typedef struct spec_plan spec_plan;
typedef struct filling filling;
typedef struct constraint constraint;
typedef struct quantity quantity;

typedef struct {
    size_t *items;
    size_t count;
} number_list;

// One of the description's, or one that follows from them.
typedef struct {
    const spec_expression *test;
    const spec_list *scope;
    const spec_rule *source;
    bool is_derived;
    bool is_total;  // It says something at every row: no subscript of it can leave its list.
    bool on_border; // It holds only on the border of the matrix whose row is its scope.
    bool looks_up;  // A value gives one of its subscripts.
} condition;

// How a condition bears on a quantity.
typedef struct {
    const condition *rule;
    // If it is not NULL, the condition only says that the quantity lies beyond this by `gap`.
    const spec_expression *limit;
    bool is_lower, is_upper;
    int gap;
    bool is_ahead; // Its scope lies below the quantity's list, and may have no rows.
} heed;

// A variable, a long number, or the length of a list.
struct quantity {
    size_t number; // Its place in a box.
    const spec_variable *variable;
    const spec_list *measured; // If it is no variable.
    const spec_list *list;     // Each of its rows has one,
    size_t slot;               // in this cell.
    size_t order;              // In which it is chosen, from one. Zero: the layout works it out.

    spec_number stride; // It must move by at least this from row to row,
    int direction;      // up (1) or down (-1).
    bool is_count;      // A length, or a number of vertices, follows from it.
    bool is_tied;       // A count that earlier ones decide.
    bool counts_tests, counts_edges, counts_vertices, is_choice;
    bool opens_range;         // An index that a later one of its row must not be below.
    bool is_counted;          // Some of its values are set afterwards, to meet a count.
    bool members_are_assumed; // Any printable letter, as the description names none.
    bool has_only_bounds;     // Whatever lies in its narrowed range will do.
    const quantity *indexes;  // The count that is its upper bound, give or take one or two.
    const spec_list *anchor;  // Its pattern is drawn anew when this begins.

    range *members; // In order. If there are any, it is in one of them.
    size_t member_count;
    int64_t *palette; // A few members, the plainest first, and the markers last.
    size_t palette_count, marker_count;

    heed *heeds; // The box sees to those beyond `live_count`.
    size_t heed_count, live_count;
    number_list constraints;
    const spec_rule *bounded_by; // The last rule that narrowed its box.
};

// An EXPR_SUM, and any that are the same.
typedef struct {
    const spec_expression *expression;
    const spec_list *opener; // The first list on the way down to `over`.
    range term;
    // If it counts rows, it is met after they are filled, by changing this in some of them.
    const quantity *counted;
    const bool *term_of; // If not NULL, the term for each value of that below TABLED_VALUES.
    number_list conditions;
} planned_sum;

// How a kind of rule is met. Only `derive` is needed.
typedef struct {
    // Adds the conditions that follow from it, and says which quantities it watches.
    void (*derive)(spec_plan *plan, constraint *rule);
    void (*begin)(filling *state, const constraint *rule); // Before the first row of `opener`.
    // Narrows the range from which a value is wished. True: nothing else is to be tried in this
    // row.
    bool (*aim)(filling *state, const constraint *rule, const quantity *asked, range *wished);
    // False only if no value of the range will do.
    bool (*allows)(filling *state, const constraint *rule, const quantity *asked, range values);
    bool (*commit)(filling *state, const constraint *rule); // After a row. False refuses it.
    bool (*retry)(filling *state, const constraint *rule);  // Whether it has more to offer.
} rule_kind;

struct constraint {
    const spec_rule *rule;
    const rule_kind *kind;
    size_t number;
    const spec_list *opener; // If `derive` sets it, the kind has `begin` and `commit` too.
    const void *prepared;    // Its kind's.
};

typedef struct {
    enum { STEP_VALUE, STEP_CHOICE, STEP_LONG_NUMBER, STEP_LENGTH, STEP_ROWS } kind;
    const spec_item *item;
    const quantity *chosen;
} fill_step;

typedef struct {
    fill_step *steps; // They fill one row.
    size_t step_count;
    number_list anchored; // Quantities.
    number_list opens,
        closes; // Constraints that begin with it, and that its rows are committed to.
    number_list sums_over, sums_within;
    number_list row_checks; // Conditions that can be told only from a finished row.
} planned_list;

struct spec_plan {
    const spec_description *spec;
    quantity *quantities; // The variables, and then the lists.
    size_t quantity_count;
    range *box;                // What each can be, whatever the others are.
    number_list chosen, sizes; // Quantities in order, and the counts among them.
    planned_list *lists;
    condition *conditions;
    size_t condition_count;
    constraint *constraints;
    size_t constraint_count;
    planned_sum *sums;
    size_t sum_count;
    GHashTable *sum_numbers;                       // By expression.
    const spec_list *tests;                        // The input's block of tests, or NULL.
    bool needs_reading;                            // Its text might read back as something else.
    uint64_t small_side, modest_side, medium_side; // What the counts can all be at once.
    struct tiny_cases *tiny;
    GPtrArray *memory;
};

// Zeroed, and freed with the plan.
void *plan_keep(spec_plan *plan, size_t count, size_t size);
// Such an array, with room for one more.
void *plan_lengthen(spec_plan *plan, void *array, size_t count, size_t size);
void plan_note(spec_plan *plan, number_list *list, size_t number); // Not twice in a row.

static inline quantity *quantity_of(const spec_plan *plan, const spec_variable *variable) {
    return &plan->quantities[variable->number];
}

static inline quantity *length_quantity(const spec_plan *plan, const spec_list *list) {
    return &plan->quantities[plan->spec->variable_count + list->number];
}

static inline bool is_long_number(const quantity *asked) {
    return asked->measured && asked->measured->kind == LIST_LONG_NUMBER;
}

static inline bool is_of_type(const quantity *asked, spec_type type) {
    return asked->variable && asked->variable->type == type;
}

// Whether it is a number that says how much, and not how many or which.
static inline bool is_amount(const quantity *asked) {
    return !asked->is_count && !asked->indexes && !asked->is_choice &&
           (is_long_number(asked) || is_of_type(asked, TYPE_INTEGER) ||
            is_of_type(asked, TYPE_REAL));
}

// Whether there may be only so many of this value.
static inline bool is_marker(const quantity *asked, int64_t value) {
    for (size_t i = asked->palette_count - asked->marker_count; i < asked->palette_count; i++)
        if (asked->palette[i] == value)
            return true;
    return false;
}

// What one is, in its cell.
static inline spec_number unit_of(const quantity *asked) {
    return is_of_type(asked, TYPE_REAL) ? spec_power(10, asked->variable->decimals) : 1;
}

// The list of that depth on the way down to this one.
static inline const spec_list *list_above(const spec_list *list, int depth) {
    while (list->depth > depth)
        list = list->parent;
    return list;
}

static inline bool list_is_within(const spec_list *inner, const spec_list *outer) {
    return list_above(inner, outer->depth) == outer;
}

// The nearest member from `number` on, up (1) or down (-1). Beyond any range if there is none.
spec_number member_from(const quantity *asked, spec_number number, int direction);
void quantity_restrict(spec_plan *plan, quantity *asked, range *members, size_t count);

#endif
