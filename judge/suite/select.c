// Greedy set cover, several times over. A case is worth more the more it catches faults that still
// lack killers, rare ones above all, and the more it shows features that no chosen case has. The
// features (shape, size, direction, answer) are what spread a fault's killers out, and what fills
// the rest of the suite. All scores are whole numbers, so every machine chooses alike.
#include "judge/suite/select.h"

#include "base/memory.h"

// A real program shows a telltale mistake on few of its cases, so that needs many more killers.
enum { KILLERS = 5, TELLTALE_KILLERS = 24, ROOM_FOR_VARIETY = 20 };
enum { NOVELTY_BITS = 10, WORTH_OF_RARITY = 32 };

typedef struct {
    int killers, wanted;
    long rarity;
} fault_need;

typedef struct {
    const candidate_pool *pool;
    choice *chosen;
    size_t count;
    bool *taken;
    fault_need *needs; // By fault.
    int feature_uses[TASK_FEATURES];
} selection;

static long worth_against_faults(const selection *state, const candidate *entry) {
    long worth = 0;
    for (size_t i = 0; i < entry->catches.count; i++) {
        const fault_need *need = &state->needs[entry->catches.items[i]];
        if (need->killers < need->wanted)
            worth += need->rarity * (need->wanted - need->killers) / (1 + need->killers);
    }
    return worth;
}

static long worth_for_variety(const selection *state, const candidate *entry) {
    long worth = 1;
    for (size_t i = 0; i < entry->features.count; i++) {
        int uses = state->feature_uses[entry->features.items[i]];
        worth += uses < NOVELTY_BITS ? 1 << (NOVELTY_BITS - uses) : 0;
    }
    return worth;
}

static void take(selection *state, size_t place) {
    const candidate *entry = &state->pool->items[place];
    int chief = NO_FAULT;
    for (size_t i = 0; i < entry->catches.count; i++) {
        int fault = entry->catches.items[i];
        fault_need *need = &state->needs[fault];
        if (need->killers == need->wanted)
            continue;
        need->killers++;
        if (chief == NO_FAULT || need->rarity > state->needs[chief].rarity)
            chief = fault;
    }
    for (size_t i = 0; i < entry->features.count; i++)
        state->feature_uses[entry->features.items[i]]++;
    state->taken[place] = true;
    state->chosen[state->count++] = (choice){place, chief};
}

static bool take_best(selection *state, bool must_be_needed) {
    size_t best = 0;
    long most = 0;
    for (size_t place = 0; place < state->pool->count; place++) {
        if (state->taken[place])
            continue;
        const candidate *entry = &state->pool->items[place];
        long worth = worth_against_faults(state, entry);
        if (must_be_needed && worth == 0)
            continue;
        worth += worth_for_variety(state, entry);
        if (worth > most) {
            most = worth;
            best = place;
        }
    }
    if (most)
        take(state, best);
    return most > 0;
}

static void note_needs(selection *state, int left_out) {
    const candidate_pool *pool = state->pool;
    size_t *killers = tl_allocate(pool->problem->fault_count, sizeof *killers);
    for (size_t place = 0; place < pool->count; place++)
        for (size_t i = 0; i < pool->items[place].catches.count; i++)
            killers[pool->items[place].catches.items[i]]++;
    for (size_t fault = 0; fault < pool->problem->fault_count; fault++) {
        if (killers[fault] == 0 || (int)fault == left_out)
            continue;
        int halvings = __builtin_clzll(killers[fault]) - __builtin_clzll(pool->count);
        state->needs[fault].rarity = (long)WORTH_OF_RARITY * (1 + halvings);
        state->needs[fault].wanted =
            pool->problem->faults[fault].telltale ? TELLTALE_KILLERS : KILLERS;
    }
    free(killers);
}

choice *select_cases(const candidate_pool *pool, int left_out, size_t *count) {
    selection state = {.pool = pool,
                       .chosen = tl_allocate(pool->count, sizeof(choice)),
                       .taken = tl_allocate(pool->count, sizeof(bool)),
                       .needs = tl_allocate(pool->problem->fault_count, sizeof(fault_need))};
    for (size_t place = 0; place < pool->count; place++)
        if (pool->items[place].is_landmark)
            take(&state, place);
    note_needs(&state, left_out); // Only now: what the landmarks happen to catch does not count.
    size_t size =
        state.count + ROOM_FOR_VARIETY > SUITE_SIZE ? state.count + ROOM_FOR_VARIETY : SUITE_SIZE;
    while (state.count < size - ROOM_FOR_VARIETY && take_best(&state, true))
        continue;
    while (state.count < size && take_best(&state, false))
        continue;
    free(state.needs);
    free(state.taken);
    *count = state.count;
    return state.chosen;
}

bool caught_when_left_out(const candidate_pool *pool, int fault) {
    size_t count = 0;
    choice *chosen = select_cases(pool, fault, &count);
    bool caught = false;
    for (size_t i = 0; i < count; i++) {
        const number_list *catches = &pool->items[chosen[i].place].catches;
        for (size_t j = 0; j < catches->count; j++)
            caught |= catches->items[j] == fault;
    }
    free(chosen);
    return caught;
}
