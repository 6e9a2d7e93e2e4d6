// When a problem folder's cases are grown, and how far.
#include "problem/programs/state.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <math.h>

enum { MODEST_BYTES = 8000 };
// For each round through the ways that enlarge. The first is enough for most problems' bounds.
static const size_t ROUND_BYTES[] = {3 << 20, 10 << 20, 256 << 10};
// How long the validator may be questioned for one case.
static const double SECONDS_IN_A_SEARCH = 4, SECONDS_FOR_A_LANDMARK = 30, SECONDS_FOR_A_RUNG = 0.5,
                    SECONDS_OF_GRACE = 1;
enum { PLAIN_AT_FIRST = 32, MODEST_EVERY_AT_FIRST = 3, MODEST_EVERY = 64 };
// A full-size case costs as much as hundreds of small ones, so after the first few they are rare.
enum { FIRST_GAP = 16, LONGEST_GAP = 512, FULL_LANDMARKS = 4 };
// Each failure of the reference has cost a wait.
enum { MOST_FAILURES = 5, BACK_OFF = 8 };

// Whether `index` is one of 0, 16, 48, 112, ..., and then which.
static bool is_full_turn(uint64_t index, uint64_t *number) {
    uint64_t gap = FIRST_GAP;
    for (*number = 0; gap < LONGEST_GAP && index >= gap; gap *= 2, ++*number)
        index -= gap;
    *number += index / gap;
    return index % gap == 0;
}

static growth_turn modest_turn(uint64_t number) {
    return (growth_turn){(int)(number % GROWTH_WAYS), MODEST_BYTES, SECONDS_IN_A_SEARCH};
}

static growth_turn full_turn(uint64_t number) {
    int ways[GROWTH_WAYS];
    uint64_t count = 0;
    for (int way = 0; way < GROWTH_WAYS; way++)
        if (growth_way_enlarges(way))
            ways[count++] = way;
    if (count == 0)
        return modest_turn(number);
    return (growth_turn){ways[number % count], ROUND_BYTES[number / count % COUNT_OF(ROUND_BYTES)],
                         SECONDS_IN_A_SEARCH};
}

// Plain cases; then every way at a modest size; then full sizes, with modest ones in between.
bool growth_turn_at(uint64_t index, growth_turn *turn) {
    uint64_t modest_end = PLAIN_AT_FIRST + MODEST_EVERY_AT_FIRST * GROWTH_WAYS, number = 0;
    if (index < PLAIN_AT_FIRST)
        return false;
    if (index < modest_end) {
        *turn = modest_turn((index - PLAIN_AT_FIRST) / MODEST_EVERY_AT_FIRST);
        return (index - PLAIN_AT_FIRST) % MODEST_EVERY_AT_FIRST == 0;
    }
    bool is_full = is_full_turn(index - modest_end, &number);
    *turn = is_full ? full_turn(number) : modest_turn(index / MODEST_EVERY);
    turn->needs_no_answer = is_full;
    return is_full || index % MODEST_EVERY == 0;
}

bool growth_landmark(uint64_t number, growth_turn *turn) {
    *turn = number < GROWTH_WAYS ? modest_turn(number) : full_turn(number - GROWTH_WAYS);
    turn->seconds = SECONDS_FOR_A_LANDMARK;
    return number < GROWTH_WAYS + FULL_LANDMARKS;
}

typedef struct {
    problem_context *context;
    double deadline;
} growing;

static legality ask_validator(void *shared, tl_span text, tl_text *complaint) {
    const growing *state = shared;
    if (interrupted() || clock_seconds() > state->deadline)
        return TEXT_STOP;
    work_outcome outcome = folder_judge_text(state->context, text);
    if (outcome != WORK_REJECTED)
        return outcome == WORK_DONE ? TEXT_LEGAL : TEXT_STOP;
    text_set(complaint,
             tl_text_span(&((const folder_context *)state->context->own)->runner.outcome.errors));
    return TEXT_ILLEGAL;
}

static bool has_given_up(const atomic_int failures[GROWTH_WAYS], int way) {
    int all = 0;
    for (int i = 0; i < GROWTH_WAYS; i++)
        all += failures[i];
    return all >= MOST_FAILURES || failures[way] >= 2;
}

work_outcome folder_grow(problem_context *context, growth_turn turn, test_case *item) {
    const folder_context *own = context->own;
    bool is_too_slow = has_given_up(own->shared->slow_growths, turn.way);
    if (!own->shared->validator || has_given_up(own->shared->growth_failures, turn.way) ||
        (is_too_slow && !turn.needs_no_answer))
        return WORK_SKIPPED;
    size_t reach = own->shared->slow_ceiling, ceiling = own->shared->growth_ceiling;
    if (!turn.needs_no_answer && reach < ceiling)
        ceiling = reach;
    g_auto(tl_text) grown = {0};
    growing state = {context, clock_seconds() + turn.seconds};
    if (context->deadline > 0)
        state.deadline = fmin(state.deadline, context->deadline + SECONDS_OF_GRACE);
    bool made = text_grow(own->grower, tl_text_span(&item->input), turn.way, recipe_of(item).seed,
                          turn.most_bytes < ceiling ? turn.most_bytes : ceiling,
                          &(case_validator){&state, ask_validator}, &grown);
    // A validator that chokes on a text of tiltlab's making is not at fault.
    if (problem_forgive_problem(context))
        own->shared->growth_failures[turn.way] += MOST_FAILURES;
    if (made) {
        text_set(&item->input, tl_text_span(&grown));
        text_set(&item->name, string_span("grown"));
        recipe_set(item,
                   (case_recipe){.origin = FROM_GROWING,
                                 .number = (uint32_t)turn.way,
                                 .beyond_generator = true,
                                 .beyond_reference =
                                     turn.needs_no_answer && (is_too_slow || grown.length > reach)},
                   string_span(""));
    }
    if (context->error.kind != TL_NO_ERROR)
        return WORK_BROKEN;
    return made ? WORK_DONE : WORK_SKIPPED;
}

// Fresh cases, grown in the way that this one was, to twice the size with every rung.
work_outcome folder_climb(problem_context *context, const test_case *item, size_t rung,
                          test_case *out) {
    enum { LOWEST_RUNG_BYTES = 64, MOST_RUNGS = 24, LADDER_SEED = 4 };
    case_recipe recipe = recipe_of(item);
    if (recipe.origin != FROM_GROWING || rung >= MOST_RUNGS ||
        (size_t)LOWEST_RUNG_BYTES << rung >= item->input.length)
        return WORK_REJECTED;
    growth_turn turn = {(int)recipe.number, (size_t)LOWEST_RUNG_BYTES << rung, SECONDS_FOR_A_RUNG,
                        !item->answered};
    work_outcome outcome =
        folder_generate(context, (case_draw){DRAW_SMALL, LADDER_SEED, rung}, out);
    return outcome == WORK_DONE ? folder_grow(context, turn, out) : outcome;
}

void growth_back_off(folder_state *shared, const test_case *item, bool was_slow) {
    case_recipe recipe = recipe_of(item);
    if (recipe.origin != FROM_GROWING)
        return;
    (was_slow ? shared->slow_growths : shared->growth_failures)[recipe.number]++;
    // On a short case it was the values that the reference could not follow, and not the size.
    atomic_size_t *ceiling = was_slow ? &shared->slow_ceiling : &shared->growth_ceiling;
    size_t lower = item->input.length / BACK_OFF;
    if (item->input.length > MODEST_BYTES / BACK_OFF && lower < *ceiling)
        *ceiling = lower;
}
