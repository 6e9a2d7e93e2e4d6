// Breadth-first search of a batch of boards, for any width of vector.
//
// One board has two or three states in a level, too few to fill a vector or to hide a mispredicted
// branch. So the boards of a group share their lists, and a batch of groups goes down level by
// level together. As in bitset.c, a state is tilted only across the tilt that led to it.
//
// Under the cap of ten tilts there is no set of states seen: the sieve keeps the levels so narrow
// that repeats cost less than finding them would.
#ifndef SOLVER_MARBLE_SIMD_SEARCH_H
#define SOLVER_MARBLE_SIMD_SEARCH_H

#include "solver/marble/packed.h"
#include "solver/marble/simd_level.h"

enum { PREFETCHED_A_LEVEL = BATCH / 4 };

typedef struct {
    const tl_problem *problem;
    const void *const *inputs;
    tl_answer *answers;
    size_t count;
} board_list;

// The boards from `first` on, but no more than `most`.
INLINED board_list some_of(board_list boards, size_t first, size_t most) {
    size_t skipped = first < boards.count ? first : boards.count, left = boards.count - skipped;
    return (board_list){boards.problem, boards.inputs + skipped, boards.answers + skipped,
                        left < most ? left : most};
}

INLINED void prefetch(board_list boards) {
    for (size_t i = 0; i < boards.count; i++) {
        const char *board = boards.inputs[i];
        __builtin_prefetch(board);
        __builtin_prefetch(board + sizeof(tl_board) / 2);
        __builtin_prefetch(board + sizeof(tl_board) - 1);
    }
}

// Makes the group's starts its one bundle, as if they were the children of a tilt number 0.
INLINED void start_group(workspace *work, size_t number, size_t count, bool routed) {
    group_search *group = &work->groups[number];
    arrange_boards(&group->read, &group->boards);
    group->tilts = group->won.low = group->won.high = splat(0);
    group->gave_up = false;
    work->owners[number] = (uint8_t)number;
    start_bundle(&work->bundles[number], &group->boards, first_boards(count));
    gather_wins(group, &work->bundles[number]);
    if (routed) {
        memset(group->best_routes, 0xFF, sizeof group->best_routes);
        // What a horizontal part holds is tilted vertically first.
        work->routes[number] = (vector_pair){splat(0), by_axis(splat(route_bit(0) >> 8), splat(0))};
    }
}

// Waiting for boards that are not in the cache would take half as long as the search. So each level
// asks for some of the `following` ones.
INLINED void search(workspace *work, int limit, board_list following, bool routed) {
    for (int tilts = 0;; tilts++) {
        prefetch(some_of(following, (size_t)tilts * PREFETCHED_A_LEVEL, PREFETCHED_A_LEVEL));
        note_wins(work, tilts + 1);
        if (routed)
            note_routes(work, tilts + 1);
        if (tilts + 1 >= limit)
            return;
        pick_children(work);
        list_children(work, tilts, routed);
        assign_bundles(work, tilts);
        if (work->bundle_count == 0)
            return;
        if (limit != TL_MARBLE_CAP && tilts >= FIRST_REMEMBERED_TILT)
            find_repeats(work, tilts);
        fill_bundles(work, tilts + 1, limit, routed);
        tilt_bundles(work);
    }
}

static int search_alone(const tl_board *board, int limit, char *route) {
    return tl_marble_search_packed(pack_board(board), limit, route).tilts;
}

INLINED void answer_group(const group_search *group, board_list boards, bool routed) {
    if (group->gave_up) {
        for (size_t i = 0; i < boards.count; i++)
            marble_answer_by(search_alone, boards.problem, boards.inputs[i], &boards.answers[i]);
        return;
    }
    vector found = choose(equal(group->tilts, splat(0)), splat((uint8_t)TL_NO_WAY), group->tilts);
    int8_t tilts[GROUP];
    for (size_t first = 0; first < GROUP; first += PART)
        memcpy(tilts + first, (const char *)&found + lane_of(first), PART);
    for (size_t i = 0; i < boards.count; i++) {
        tl_marble_answer(boards.problem, tilts[i], &boards.answers[i]);
        if (routed)
            spell_route(group->best_routes[i], tilts[i], boards.answers[i].route);
    }
}

// Answers the first BATCH of the boards.
INLINED void answer_batch(board_list boards, workspace *work, bool routed) {
    size_t groups = (some_of(boards, 0, BATCH).count + GROUP - 1) / GROUP;
    for (size_t i = 0; i < groups; i++) {
        board_list own = some_of(boards, i * GROUP, GROUP);
        read_boards(own.inputs, own.count, &work->groups[i].read);
    }
    for (size_t i = 0; i < groups; i++)
        start_group(work, i, some_of(boards, i * GROUP, GROUP).count, routed);
    work->group_count = work->bundle_count = groups;
    work->is_sieved = false;
    search(work, tl_marble_limit(boards.problem), some_of(boards, BATCH, BATCH), routed);
    for (size_t i = 0; i < groups; i++)
        answer_group(&work->groups[i], some_of(boards, i * GROUP, GROUP), routed);
}

#endif
