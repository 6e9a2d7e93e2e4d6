// What experiments need to know of monkey cases: their traits, their shape and their effort.
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/problems/monkey/parts.h"
#include "solver/monkey/parts.h"

#include <string.h>

enum {
    WAY,
    NO_WAY,
    ALREADY_THERE,
    NO_JUMPS,
    NEEDS_A_JUMP,
    JUMPS_SHORTEN,
    NEEDS_EVERY_JUMP,
    JUMP_TO_SPARE,
    ONE_JUMP_SHORT,
    OBSTACLES_HINDER,
    LAST_MOVE_JUMPS,
    FIRST_MOVE_JUMPS,
    TRAIT_COUNT
};

static const case_trait TRAITS[TRAIT_COUNT + 1] = {
    [WAY] = {"way", N_("where the goal can be reached")},
    [NO_WAY] = {"no-way", N_("where the goal cannot be reached")},
    [ALREADY_THERE] = {"already-there", N_("where the monkey starts on the goal")},
    [NO_JUMPS] = {"no-jumps", N_("where K is 0")},
    [NEEDS_A_JUMP] = {"needs-a-jump", N_("where the goal can be reached, but not without a jump")},
    [JUMPS_SHORTEN] = {"jumps-shorten",
                       N_("where steps alone reach the goal, but jumps are quicker")},
    [NEEDS_EVERY_JUMP] = {"needs-every-jump", N_("where K is above 0, the goal can be reached and "
                                                 "every best way uses all K jumps")},
    [JUMP_TO_SPARE] = {"jump-to-spare", N_("where a best way leaves a jump unused")},
    [ONE_JUMP_SHORT] = {"one-jump-short",
                        N_("where K is below 30 and one more jump would change the answer")},
    [OBSTACLES_HINDER] = {"obstacles-hinder", N_("where the goal can be reached, but later than if "
                                                 "there were no obstacles")},
    [LAST_MOVE_JUMPS] = {"goal-walled-in", N_("where the goal has only obstacles beside it")},
    [FIRST_MOVE_JUMPS] = {"start-walled-in", N_("where the start has only obstacles beside it")},
};

static int moves_with(tl_monkey_case *field, int jumps) {
    tl_answer answer;
    field->jumps = jumps;
    tl_solve_once(&tl_monkey, field, &answer);
    return answer.values[0];
}

// For the first corner `inwards` is 1, and for the last it is -1.
static bool is_walled_in(const tl_monkey_case *field, int corner, int inwards) {
    return field->rows * field->columns > 1 &&
           (field->columns == 1 || field->blocked[corner + inwards]) &&
           (field->rows == 1 || field->blocked[corner + inwards * field->columns]);
}

static uint64_t traits_of(const tl_problem *problem, const void *input) {
    tl_monkey_case *field = tl_case_clone(problem, input);
    int jumps = field->jumps, area = field->rows * field->columns;
    int moves = moves_with(field, jumps), on_foot = moves_with(field, 0);
    int with_fewer = moves_with(field, greater(jumps - 1, 0));
    int with_more = moves_with(field, lesser(jumps + 1, TL_MONKEY_JUMPS));
    bool way = moves != TL_NO_WAY;
    uint64_t traits =
        trait_if(way ? WAY : NO_WAY, true) | trait_if(ALREADY_THERE, moves == 0) |
        trait_if(NO_JUMPS, jumps == 0) |
        trait_if(on_foot == TL_NO_WAY ? NEEDS_A_JUMP : JUMPS_SHORTEN, on_foot != moves) |
        trait_if(NEEDS_EVERY_JUMP, with_fewer != moves) |
        trait_if(JUMP_TO_SPARE, way && jumps > 0 && with_fewer == moves) |
        trait_if(ONE_JUMP_SHORT, with_more != moves) |
        trait_if(LAST_MOVE_JUMPS, is_walled_in(field, area - 1, -1)) |
        trait_if(FIRST_MOVE_JUMPS, is_walled_in(field, 0, 1));
    memset(field->blocked, 0, (size_t)area);
    traits |= trait_if(OBSTACLES_HINDER, way && moves_with(field, jumps) != moves);
    free(field);
    return traits;
}

static void describe_effort(const void *input, tl_text *out) {
    const tl_monkey_case *field = input;
    monkey_search *search = tl_allocate(1, sizeof *search);
    int goal = tl_monkey_search(field, search), states = 0;
    for (int state = 0; state < field->rows * field->columns * (field->jumps + 1); state++)
        states += search->visited[state];
    tl_text_format(out, _("The grid is %d wide and %d high, and K is %d. "), field->columns,
                   field->rows, field->jumps);
    if (goal == TL_NO_WAY)
        tl_text_format(out,
                       P_("The goal cannot be reached, and a breadth-first search over cells and "
                          "jumps used meets %d state.",
                          "The goal cannot be reached, and a breadth-first search over cells and "
                          "jumps used meets %d states.",
                          states),
                       states);
    else
        tl_text_format(
            out,
            P_("A breadth-first search over cells and jumps used meets %d state before it is done.",
               "A breadth-first search over cells and jumps used meets %d states before it is "
               "done.",
               states),
            states);
    free(search);
}

static bool make_empty(tl_size size, int jumps, void *input) {
    sketch grid = sketch_new(size, '.');
    monkey_from_sketch(input, jumps, &grid);
    return true;
}

static bool make_walk(const case_request *request, dice *random, void *input) {
    (void)random;
    return make_empty(request->size, 0, input);
}

static bool make_leaps(const case_request *request, dice *random, void *input) {
    (void)random;
    return make_empty(request->size, TL_MONKEY_JUMPS, input);
}

static const case_family PLAIN_FAMILIES[] = {
    {"empty-walk", .make = make_walk},   // No obstacles and no jumps.
    {"empty-leaps", .make = make_leaps}, // No obstacles and 30 jumps.
    {0},
};

// The corners move apart, so the answer seldom stays. Open lines come first: they keep a way open.
static void square(const void *input, int way, void *padded) {
    const tl_monkey_case *field = input;
    sketch grid = monkey_to_sketch(field);
    sketch_square(&grid, way ^ 2);
    monkey_from_sketch(padded, field->jumps, &grid);
}

const case_traits monkey_traits_table = {
    .cases_word = N_("grids"),
    .traits = TRAITS,
    .traits_of = traits_of,
    .describe_effort = describe_effort,
    .plain_families = PLAIN_FAMILIES,
    .grid_size = monkey_size,
    .square = square,
};
