#include "cases/spec/generate/rules/balanced.h"

#include "cases/spec/generate/fill/filling.h"
#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"

#include <string.h>

enum { KINDS_OF_BRACKET = 4 };

static const char OPENING[] = "([{<", CLOSING[] = ")]}>";

typedef struct {
    size_t kinds[KINDS_OF_BRACKET], kind_count; // Those that its alphabet has both halves of.
    bool has_others;
} bracket_plan;

typedef struct {
    char *awaited;
    size_t open;
} open_brackets;

static const char *place_in(const char *brackets, spec_number letter) {
    return letter > 0 && letter < 128 ? strchr(brackets, (int)letter) : NULL;
}

static quantity *letter_of(const spec_plan *plan, const constraint *own) {
    return quantity_of(plan, own->rule->over->items[0].variable);
}

static void derive(spec_plan *plan, constraint *own) {
    quantity *letter = letter_of(plan, own);
    bracket_plan *planned = plan_keep(plan, 0, sizeof *planned);
    if (!letter->member_count) {
        quantity_restrict(plan, letter, &(range){'(', ')'}, 1);
        letter->members_are_assumed = true;
    }
    for (size_t kind = 0; kind < KINDS_OF_BRACKET; kind++)
        if (member_from(letter, OPENING[kind], 1) == OPENING[kind] &&
            member_from(letter, CLOSING[kind], 1) == CLOSING[kind])
            planned->kinds[planned->kind_count++] = kind;
    spec_number other = member_from(letter, 0, 1);
    while (place_in(OPENING, other) || place_in(CLOSING, other))
        other = member_from(letter, other + 1, 1);
    planned->has_others = other <= SPEC_HUGE;
    own->prepared = planned;
    own->opener = own->rule->over;
    plan_note(plan, &letter->constraints, own->number);
    if (!planned->has_others)
        condition_derive(
            plan, own->rule, own->opener->parent,
            build(plan, EXPR_REMAINDER, build_length(plan, own->opener), build_number(plan, 2)),
            EXPR_EQUAL, build_number(plan, 0));
}

static void begin(filling *state, const constraint *own) {
    open_brackets *kept = state->kept[own->number] = filling_take(state, 1, sizeof *kept);
    kept->awaited = filling_take(state, (size_t)outlook_length(&state->view, own->opener).high, 1);
}

static size_t letters_after(const filling *state, const constraint *own) {
    int depth = own->opener->depth;
    return state->place.rows[depth]->count - state->place.row[depth] - 1;
}

static bool aim(filling *state, const constraint *own, const quantity *asked, range *wished) {
    const bracket_plan *planned = own->prepared;
    const open_brackets *kept = state->kept[own->number];
    list_shape shape = state->columns[asked->number].shape;
    size_t left = letters_after(state, own);
    if (!planned->kind_count || (planned->has_others && roll_percent(&state->random, 30)))
        return false;
    bool opens = roll_percent(&state->random, 50);
    if (shape == SHAPE_HIGHEST || shape == SHAPE_ASCENDING || shape == SHAPE_PEAK)
        opens = true; // (((())))
    else if (shape == SHAPE_LOWEST || shape == SHAPE_PERIODIC)
        opens = false; // ()()()()
    if (kept->open < left && (opens || !kept->open))
        *wished =
            range_at(OPENING[planned->kinds[roll_place(&state->random, planned->kind_count)]]);
    else if (kept->open)
        *wished = range_at(kept->awaited[kept->open - 1]);
    return false;
}

static bool allows(filling *state, const constraint *own, const quantity *asked, range values) {
    const open_brackets *kept = state->kept[own->number];
    if (!range_is_point(values))
        return true;
    const char *opened = place_in(OPENING, values.low);
    size_t left = letters_after(state, own);
    if (opened)
        return kept->open < left &&
               member_from(asked, CLOSING[opened - OPENING], 1) == CLOSING[opened - OPENING];
    if (place_in(CLOSING, values.low))
        return kept->open && kept->awaited[kept->open - 1] == values.low;
    return kept->open <= left;
}

static bool commit(filling *state, const constraint *own) {
    open_brackets *kept = state->kept[own->number];
    int64_t letter = spec_row_at(&state->place, own->opener)->number;
    const char *opened = place_in(OPENING, letter);
    if (opened)
        kept->awaited[kept->open++] = CLOSING[opened - OPENING];
    else if (place_in(CLOSING, letter))
        kept->open--;
    return true;
}

const rule_kind BALANCED_RULE = {derive, begin, aim, allows, commit};
