#include "problem/generated/growth.h"

#include "base/memory.h"
#include "problem/generated/generator.h"
#include "problem/programs/legality.h"
#include "system/clock.h"
#include "system/interrupt.h"

enum { MODEST_BYTES = 8000 };
// For each round through the ways that enlarge. The first is enough for most problems' bounds.
static const size_t ROUND_BYTES[] = {3 << 20, 10 << 20, 256 << 10};
// How much the validator may be shown for one case. Each question counts as a little more.
enum {
    VALIDATED_IN_A_SEARCH = 96 << 20,
    VALIDATED_FOR_A_LANDMARK = 512 << 20,
    VALIDATED_FOR_A_STEP = 16 << 20,
    BYTES_FOR_ASKING = 16 << 10
};
// The last guard against a slow validator, and how long growing may go on past a deadline.
static const double MOST_SECONDS = 30, SECONDS_OF_GRACE = 1;
enum { PLAIN_AT_FIRST = 32, MODEST_EVERY_AT_FIRST = 3, MODEST_EVERY = 64 };
// A full-size case costs as much as hundreds of small ones, so after the first few they are rare.
enum { FIRST_GAP = 16, LONGEST_GAP = 512, FULL_LANDMARKS = 4 };
// Each failure of the reference has cost a wait.
enum { MOST_FAILURES = 5 };

// Whether `index` is one of 0, 16, 48, 112, ..., and then which.
static bool is_full_turn(uint64_t index, uint64_t *number) {
    uint64_t gap = FIRST_GAP;
    for (*number = 0; gap < LONGEST_GAP && index >= gap; gap *= 2, ++*number)
        index -= gap;
    *number += index / gap;
    return index % gap == 0;
}

static growth_turn modest_turn(uint64_t number) {
    return (growth_turn){(int)(number % GROWTH_WAYS), MODEST_BYTES, VALIDATED_IN_A_SEARCH};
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
                         VALIDATED_IN_A_SEARCH};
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
    turn->validated_bytes = VALIDATED_FOR_A_LANDMARK;
    return number < GROWTH_WAYS + FULL_LANDMARKS;
}

typedef struct {
    problem_context *context;
    size_t bytes_left;
    double guard;
} growing;

static legality ask_validator(void *shared, tl_span text, tl_text *complaint) {
    growing *state = shared;
    double now = clock_seconds(), deadline = state->context->deadline;
    if (now > state->guard)
        ((problem_model *)state->context->problem)->ran_out_of_time = true;
    if (interrupted() || now > state->guard ||
        (deadline > 0 && now > deadline + SECONDS_OF_GRACE) || state->bytes_left == 0)
        return TEXT_STOP;
    state->bytes_left -= MIN(state->bytes_left, text.length + BYTES_FOR_ASKING);
    work_outcome outcome = validator_judge(state->context, text);
    if (outcome != WORK_REJECTED)
        return outcome == WORK_DONE ? TEXT_LEGAL : TEXT_STOP;
    text_set(complaint,
             tl_text_span(&((const programs_context *)state->context->own)->runner.outcome.errors));
    return TEXT_ILLEGAL;
}

static bool has_given_up(const atomic_int failures[GROWTH_WAYS], int way) {
    int all = 0;
    for (int i = 0; i < GROWTH_WAYS; i++)
        all += failures[i];
    return all >= MOST_FAILURES || failures[way] >= 2;
}

work_outcome grow_case(problem_context *context, growth_turn turn, test_case *item) {
    const programs_context *own = context->own;
    bool is_too_slow = has_given_up(own->shared->reach.slow_runs, turn.way);
    if (!own->shared->validator || has_given_up(own->shared->reach.failures, turn.way) ||
        (is_too_slow && !turn.needs_no_answer))
        return WORK_SKIPPED;
    size_t reach = own->shared->reach.slow_ceiling, ceiling = own->shared->reach.failure_ceiling;
    if (!turn.needs_no_answer && reach < ceiling)
        ceiling = reach;
    g_auto(tl_text) grown = {0};
    growing state = {context, turn.validated_bytes, clock_seconds() + MOST_SECONDS};
    bool made =
        text_grow(own->grower, tl_text_span(&item->input), turn.way, recipe_of(item).seed,
                  MIN(turn.most_bytes, ceiling), &(case_validator){&state, ask_validator}, &grown);
    // A validator that chokes on a text of tiltlab's making is not at fault.
    if (problem_forgive_problem(context))
        own->shared->reach.failures[turn.way] += MOST_FAILURES;
    if (made) {
        text_set(&item->input, tl_text_span(&grown));
        text_set(&item->name, string_span("grown"));
        recipe_set(item, (case_recipe){.origin = FROM_GROWING,
                                       .number = (uint32_t)turn.way,
                                       .beyond_generator = true,
                                       .beyond_reference = turn.needs_no_answer &&
                                                           (is_too_slow || grown.length > reach)});
    }
    if (context->error.kind != TL_NO_ERROR)
        return WORK_BROKEN;
    return made ? WORK_DONE : WORK_SKIPPED;
}

// Fresh cases, grown in the way that this one was, to twice the size with every step.
work_outcome generated_grow(problem_context *context, const test_case *item, size_t step,
                            test_case *out) {
    enum { FIRST_STEP_BYTES = 64, MOST_STEPS = 24, SEED_OF_STEPS = 4 };
    case_recipe recipe = recipe_of(item);
    if (recipe.origin != FROM_GROWING || step >= MOST_STEPS ||
        (size_t)FIRST_STEP_BYTES << step >= item->input.length)
        return WORK_REJECTED;
    growth_turn turn = {(int)recipe.number, (size_t)FIRST_STEP_BYTES << step, VALIDATED_FOR_A_STEP,
                        !item->answered};
    work_outcome outcome =
        generator_make_case(context, (case_draw){DRAW_SMALL, SEED_OF_STEPS, step}, out);
    return outcome == WORK_DONE ? grow_case(context, turn, out) : outcome;
}
