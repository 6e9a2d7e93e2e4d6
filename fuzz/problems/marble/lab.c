// The fuzzing side of the four marble problems.
#include "base/translation.h"
#include "fuzz/catalogue.h"
#include "fuzz/features.h"
#include "fuzz/problems/marble/model.h"
#include "fuzz/problems/marble/parts.h"
#include "solver/marble/packed.h"
#include "solver/marble/parts.h"

#include <stdlib.h>

tl_size marble_size(const void *input) {
    const tl_board *board = input;
    return (tl_size){board->rows, board->columns};
}

static const char *size_objection(tl_size size) {
    if (lesser(size.rows, size.columns) < TL_BOARD_LEAST_SIDE ||
        greater(size.rows, size.columns) > TL_BOARD_SIDE)
        return N_("each side is from 3 to 10");
    return (size.rows - 2) * (size.columns - 2) < 3 ? N_("the inside has no room for three pieces")
                                                    : NULL;
}

static bool rules_out(const case_request *request, tl_text *why) {
    const tl_marble_rules *rules = request->problem->rules;
    int answer = request->answer;
    int proven = request->size.rows ? marble_exhaustive.proven_depth(request->size) : 0;
    if (rules->asks == TL_ASKS_WHETHER) {
        if (answer != 0 && answer != 1)
            tl_text_add(why, _("this problem's answer is 0 or 1"));
    } else if (answer == 0 || answer < TL_NO_WAY || answer >= TL_MARBLE_STATES) {
        tl_text_add(why, _("an answer is -1 or a number of tilts, from 1"));
    } else if (answer > rules->limit) {
        tl_text_add(why,
                    _("more than 10 tilts count as -1 here; ask problem 15653 for deeper boards"));
    } else if (proven && answer > proven) {
        tl_text_format(why,
                       P_("the deepest %dx%d board needs %d tilt",
                          "the deepest %dx%d board needs %d tilts", proven),
                       request->size.rows, request->size.columns, proven);
    }
    return why->length > 0;
}

// Each of the four answers follows from the number of tilts with no cap.
static bool consistent(const tl_call *call, const void *input, const tl_answer *answer) {
    static const tl_problem *const capped[] = {&tl_marble, &tl_marble_possible, &tl_marble_route};
    if (!solver_answers(call->solver, &tl_marble_unlimited))
        return true;
    tl_answer got, implied;
    tl_solve(&(tl_call){&tl_marble_unlimited, call->solver, call->scratch}, input, &got);
    int tilts = got.count && got.values[0] <= TL_MARBLE_CAP ? got.values[0] : TL_NO_WAY;
    for (size_t i = 0; i < 3; i++) {
        if (!solver_answers(call->solver, capped[i]))
            continue;
        if (capped[i] != call->problem)
            tl_solve(&(tl_call){capped[i], call->solver, call->scratch}, input, &got);
        tl_marble_answer(capped[i], tilts, &implied);
        if (!tl_answer_agrees(capped[i], input, &implied,
                              capped[i] == call->problem ? answer : &got))
            return false;
    }
    return true;
}

enum { BAND_TILTS, BAND_STATES, BAND_SIZE, BAND_ON_ROUTE, BAND_OFF_ROUTE };

// What a tilt did, as a number below 64.
static int event_of(tl_marbles before, tl_marbles after, int direction) {
    int apart = abs(after.red.row - after.blue.row) + abs(after.red.column - after.blue.column);
    bool red_further = packed_cell(before.red) > packed_cell(before.blue);
    int kind = 2 * tl_cell_equal(before.red, after.red) + tl_cell_equal(before.blue, after.blue);
    if (apart == 1)
        kind = 4 + red_further;
    if (after.red_dropped || after.blue_dropped)
        kind = 6 + (after.red_dropped != after.blue_dropped);
    return kind * 4 + direction + (kind >= 6 && (red_further ^ after.blue_dropped) ? 32 : 0);
}

static void note_features(const void *input, const tl_answer *answer, uint8_t *features) {
    (void)answer; // The number of tilts with no cap says more.
    const tl_board *board = input;
    char route[TL_MARBLE_NO_CAP + 1];
    route[0] = '\0';
    packed_result result = tl_marble_search_packed(pack_board(board), TL_MARBLE_NO_CAP, route);
    note_value(features, BAND_TILTS, result.tilts);
    note_magnitude(features, BAND_STATES, result.states);
    note_value(features, BAND_SIZE, board->rows * TL_BOARD_SIDE + board->columns);
    tl_marbles now = {.red = board->red, .blue = board->blue};
    for (int step = 0; step == 0 || (step < result.tilts && step <= TL_MARBLE_CAP); step++) {
        tl_marbles before = now;
        for (int direction = 0; direction < 4; direction++) {
            tl_marbles after = tl_marble_tilt(board, before, MARBLE_DIRECTIONS[direction]);
            bool taken = MARBLE_DIRECTIONS[direction] == route[step];
            note_value(features, taken ? BAND_ON_ROUTE : BAND_OFF_ROUTE,
                       event_of(before, after, direction));
            if (taken)
                now = after;
        }
    }
}

const problem_lab marble_lab = {
    .folder = "marble",
    .families = marble_families,
    .faults = marble_faults,
    .workloads = marble_workloads,
    .extremes = marble_extremes,
    .full_size_every = 8,
    .size_of = marble_size,
    .size_objection = size_objection,
    .mutate = marble_mutate,
    .shrink = marble_shrink,
    .note_features = note_features,
    .symmetry = N_("the board is rotated or mirrored"),
    .symmetry_count = 7,
    .transform = marble_transform,
    .traits = &marble_traits_table,
    .solve_mistakenly = marble_model_solve,
    .replay_mistakenly = marble_model_replay,
    .tell_misplay = marble_tell_misplay,
    .consistent = consistent,
    .make_with_answer = marble_make_exact,
    .oblong = {4, 10},
    .rules_out = rules_out,
    .exhaustive = &marble_exhaustive,
};
