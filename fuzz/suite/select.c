// Greedy set cover, several times over. A case is worth more the more it catches faults that still
// lack killers, rare ones above all, and the more it shows features that no chosen case has. The
// features (shape, size, direction, answer) are what spread a fault's killers out, and what fills
// the rest of the suite. All scores are whole numbers, so every machine chooses alike.
#include "fuzz/suite/select.h"

#include "base/memory.h"

// A real program shows a telltale mistake on few of its cases, so that needs many more killers.
enum { KILLERS = 5, TELLTALE_KILLERS = 24, ROOM_FOR_VARIETY = 20, NOVELTY = 1 << 10 };

typedef struct {
    const candidate *pool;
    size_t pool_size, count;
    choice *chosen;
    bool *taken;
    int feature_uses[FEATURE_COUNT];
    int killers[MOST_SOLVERS], wanted[MOST_SOLVERS];
    long rarity[MOST_SOLVERS];
    fault_set lacking;
} selection;

static long worth_of_fault(const selection *state, int fault) {
    return state->rarity[fault] * (state->wanted[fault] - state->killers[fault]) /
           (1 + state->killers[fault]);
}

static long worth_of(const selection *state, const candidate *entry) {
    long worth = 1;
    for (fault_set rest = entry->catches & state->lacking; rest; rest &= rest - 1)
        worth += worth_of_fault(state, __builtin_ctzll(rest));
    for (int i = 0; i < entry->feature_count; i++) {
        int uses = state->feature_uses[entry->features[i]];
        worth += uses < 10 ? NOVELTY >> uses : 0;
    }
    return worth;
}

static void take(selection *state, size_t place) {
    const candidate *entry = &state->pool[place];
    int chief = -1;
    for (fault_set rest = entry->catches & state->lacking; rest; rest &= rest - 1) {
        int fault = __builtin_ctzll(rest);
        if (chief < 0 || state->rarity[fault] > state->rarity[chief])
            chief = fault;
        if (++state->killers[fault] == state->wanted[fault])
            state->lacking &= ~(1ULL << fault);
    }
    for (int i = 0; i < entry->feature_count; i++)
        state->feature_uses[entry->features[i]]++;
    state->taken[place] = true;
    state->chosen[state->count++] = (choice){place, chief};
}

static bool take_best(selection *state, fault_set must_catch_one_of) {
    size_t best = 0;
    long most = 0;
    for (size_t place = 0; place < state->pool_size; place++) {
        const candidate *entry = &state->pool[place];
        if (state->taken[place] || (must_catch_one_of && !(entry->catches & must_catch_one_of)))
            continue;
        long worth = worth_of(state, entry);
        if (worth > most) {
            most = worth;
            best = place;
        }
    }
    if (most)
        take(state, best);
    return most > 0;
}

size_t select_cases(const candidate *pool, size_t pool_size, const solver_list *faults,
                    fault_set known, choice chosen[MOST_SUITE_CASES]) {
    selection state = {.pool = pool,
                       .pool_size = pool_size,
                       .chosen = chosen,
                       .taken = tl_allocate(pool_size, sizeof(bool))};
    for (size_t fault = 0; fault < faults->count; fault++) {
        size_t killers = 0;
        for (size_t place = 0; place < pool_size; place++)
            killers += pool[place].catches >> fault & 1;
        if (killers && known >> fault & 1) {
            state.lacking |= 1ULL << fault;
            state.rarity[fault] = 32L * (1 + __builtin_clzll(killers) - __builtin_clzll(pool_size));
            state.wanted[fault] = ((const known_fault *)faults->solvers[fault])->telltale
                                      ? TELLTALE_KILLERS
                                      : KILLERS;
        }
    }
    fault_set all = state.lacking;
    state.lacking = 0; // What the fixed cases happen to catch does not count.
    for (size_t place = 0; place < pool_size && state.count < MOST_SUITE_CASES; place++)
        if (pool[place].purpose)
            take(&state, place);
    state.lacking = all;
    while (state.lacking && state.count < MOST_SUITE_CASES - ROOM_FOR_VARIETY &&
           take_best(&state, state.lacking))
        continue;
    while (state.count < MOST_SUITE_CASES && take_best(&state, 0))
        continue;
    free(state.taken);
    return state.count;
}
