// The passes that make one level of the vector search.
//
// Each is a loop over the bundles of all groups, with no branch that depends on a board. They are
// kept apart because the processor overlaps the rounds of a short loop better than those of a long
// one.
#ifndef SOLVER_MARBLE_SIMD_LEVEL_H
#define SOLVER_MARBLE_SIMD_LEVEL_H

#include "solver/marble/simd_lists.h"
#include "solver/marble/simd_routes.h"
#include "solver/marble/simd_sieve.h"
#include "solver/marble/simd_tilt.h"

enum {
    BATCH = 128,
    GROUPS = BATCH / GROUP,
    MOST_BUNDLES = WIDEST_LEVEL / PART, // Of a group.
    MOST_TILTS = INT8_MAX,              // They are counted in bytes.
    FIRST_REMEMBERED_TILT = 2,          // Without a cap. The easiest boards need no set of states.
};

typedef struct {
    board_words read;
    board_group boards;
    vector tilts;    // By board, the fewest that win, or 0.
    vector_pair won; // Words with a bit for each board that this level wins.
    sieve sieve;
    word_lists lists;
    state_set seen[PARTS / 2];
    size_t first_bundle;
    uint16_t best_routes[GROUP];
    bool gave_up; // A level was too wide or too deep.
} group_search;

typedef struct {
    size_t group_count, bundle_count;
    bool is_sieved;
    uint8_t owners[GROUPS * MOST_BUNDLES]; // The group of each bundle.
    uint64_t kept[GROUPS * MOST_BUNDLES][WAYS];
    bundle bundles[GROUPS * MOST_BUNDLES];
    vector_pair routes[GROUPS * MOST_BUNDLES];
    group_search groups[GROUPS];
} workspace;

INLINED group_search *owner_of(workspace *work, size_t number) {
    return &work->groups[work->owners[number]];
}

// The groups take turns, since each flood of one waits for the one before.
TARGET static void sieve_for(workspace *work, int tilts_left) {
    group_search *groups = work->groups, *end = groups + work->group_count;
    for (group_search *group = groups; group < end; group++)
        start_sieve(&group->sieve, &group->boards);
    for (bool grew = tilts_left > MOST_SIEVED; grew;) {
        grew = false;
        for (group_search *group = groups; group < end; group++)
            grew |= widen_first(&group->sieve);
    }
    for (int i = 1; i < tilts_left && tilts_left <= MOST_SIEVED; i++)
        for (group_search *group = groups; group < end; group++)
            group->sieve.chances[i] = widened(&group->sieve, &group->sieve.chances[i - 1]);
}

INLINED void fill_bundles(workspace *work, int tilt_number, int limit, bool routed) {
    bool capped = limit == TL_MARBLE_CAP;
    // While one bundle holds a group's states, fewer would be no faster.
    if (!work->is_sieved && tilt_number >= FIRST_SIEVED_TILT &&
        work->bundle_count > work->group_count) {
        sieve_for(work, capped ? limit - tilt_number : TL_MARBLE_NO_CAP);
        work->is_sieved = true;
    }
    // With no cap the chances do not shrink, so it is enough to look at them now and then.
    bool sieves = work->is_sieved && (capped || tilt_number % 4 == FIRST_SIEVED_TILT);
    bool has_repeats = !capped && tilt_number > FIRST_REMEMBERED_TILT;
    int chances = capped ? limit - tilt_number - 1 : 0;
    for (size_t i = 0, count = work->bundle_count; i < count; i++) {
        const group_search *group = owner_of(work, i);
        size_t number = i - group->first_bundle;
        vector_pair states = load_bundle(&group->lists, number, STATES);
        lane_set idle = equal(states.low | states.high, splat(0));
        if (has_repeats)
            idle |= ~disjoint(load_bundle(&group->lists, number, NOTES).low, splat(1));
        if (routed)
            work->routes[i] = load_bundle(&group->lists, number, NOTES);
        fill_bundle(&work->bundles[i], &group->boards, states, idle,
                    sieves ? &group->sieve.chances[chances] : NULL);
    }
}

INLINED void gather_wins(group_search *group, const bundle *tilted) {
    lane_set wins = tilted->wins[BACKWARD] | tilted->wins[FORWARD];
    vector boards = tilted->boards;
    group->won.low |= where(wins, bit_at(boards));
    group->won.high |= where(wins, bit_at(boards ^ 8));
}

INLINED void tilt_bundles(workspace *work) {
    for (size_t i = 0, count = work->bundle_count; i < count; i++) {
        group_search *group = owner_of(work, i);
        tilt(&work->bundles[i], &group->boards);
        gather_wins(group, &work->bundles[i]);
    }
}

// The lanes of the boards whose bit is in any word of their part, on either axis.
INLINED lane_set boards_among(vector_pair bits) {
    vector_pair words = interleave(bits.low, bits.high);
    vector all = words.low | words.high;
    all |= swap_axes(all);
    all |= look_up(all, LANE_NUMBERS ^ 2);
    all |= look_up(all, LANE_NUMBERS ^ 4);
    all |= look_up(all, LANE_NUMBERS ^ 8);
    return ~disjoint(look_up(all, LANE_NUMBERS / 8), bit_at(LANE_NUMBERS % 8));
}

INLINED void note_wins(workspace *work, int winning_tilt) {
    for (size_t i = 0, count = work->group_count; i < count; i++) {
        group_search *group = &work->groups[i];
        group->tilts |= where(boards_among(group->won), splat((unsigned)winning_tilt));
        group->won = (vector_pair){splat(0), splat(0)};
    }
}

// A winner's route is its parent's and two tilts more. The last goes towards the hole's line.
INLINED void note_routes(workspace *work, int winning_tilt) {
    for (size_t i = 0, count = work->bundle_count; i < count; i++) {
        group_search *group = owner_of(work, i);
        const bundle *tilted = &work->bundles[i];
        vector hole_lines = look_up(group->boards.hole.line, tilted->boards);
        uint64_t ends_forward =
            lane_bits(greater(hole_lines, split_marbles(tilted->states.low).red));
        uint64_t backward = lane_bits(tilted->wins[BACKWARD]);
        for (uint64_t wins = backward | lane_bits(tilted->wins[FORWARD]); wins; wins &= wins - 1) {
            unsigned lane = (unsigned)__builtin_ctzll(wins);
            uint64_t route = (unsigned)work->routes[i].high[lane] << 8 | work->routes[i].low[lane];
            route |= (2 * (~backward >> lane & 1) + (ends_forward >> lane & 1)) *
                     route_bit(winning_tilt);
            uint16_t *best = &group->best_routes[first_board_at(lane) + tilted->boards[lane]];
            *best = route < *best ? (uint16_t)route : *best;
        }
    }
}

INLINED void pick_children(workspace *work) {
    for (size_t i = 0, count = work->bundle_count; i < count; i++) {
        const bundle *tilted = &work->bundles[i];
        lane_set unsolved = equal(look_up(owner_of(work, i)->tilts, tilted->boards), splat(0));
        for (int way = 0; way < WAYS; way++)
            work->kept[i][way] = lane_bits(unsolved & ~tilted->dead[way]);
    }
}

INLINED void list_children(workspace *work, int tilt_number, bool routed) {
    for (size_t i = 0; i < work->group_count; i++)
        empty_lists(&work->groups[i].lists);
    for (size_t i = 0, count = work->bundle_count; i < count; i++) {
        const bundle *tilted = &work->bundles[i];
        // All is loaded first, since a load may wait for the address of every earlier store.
        vector_pair states[WAYS] = {{tilted->places[BACKWARD], tilted->states.low},
                                    {tilted->places[FORWARD], tilted->states.low}};
        vector_pair routes[WAYS];
        if (routed) {
            routes[BACKWARD] = work->routes[i];
            routes[FORWARD] = with_route_bit(work->routes[i], tilt_number);
        }
        uint64_t kept[WAYS] = {work->kept[i][BACKWARD], work->kept[i][FORWARD]};
        append_across(&owner_of(work, i)->lists, states, routed ? routes : NULL, kept);
    }
}

// Ends the lists, and gives each group the bundles that they fill.
INLINED void assign_bundles(workspace *work, int tilt_number) {
    size_t total = 0, most = tilt_number + 1 < MOST_TILTS ? MOST_BUNDLES : 0;
    for (size_t i = 0, count = work->group_count; i < count; i++) {
        group_search *group = &work->groups[i];
        size_t bundles = count_bundles(&group->lists);
        pad_lists(&group->lists);
        if (bundles > most) {
            group->gave_up = true;
            continue;
        }
        group->first_bundle = total;
        memset(work->owners + total, (int)i, MOST_BUNDLES); // A fixed length takes no branch.
        total += bundles;
    }
    work->bundle_count = total;
}

TARGET static void find_repeats(workspace *work, int tilt_number) {
    for (size_t i = 0; i < work->group_count; i++) {
        group_search *group = &work->groups[i];
        if (tilt_number == FIRST_REMEMBERED_TILT)
            memset(group->seen, 0, sizeof group->seen);
        for (size_t part = 0; part < PARTS; part += 2)
            note_repeats(&group->lists, part, &group->seen[part / 2]);
    }
}

#endif
