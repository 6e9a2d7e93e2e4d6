// Greedy set cover, several times over. A case is worth more the more it catches targets that still
// lack killers, rare ones above all, and the more it shows features that no chosen case has. The
// features (shape, size, direction, answer) are what spread a fault's killers out, and what fills
// the rest of the suite. All scores are whole numbers, so every machine chooses alike.
#include "judge/suite/select.h"

#include "base/memory.h"

#include <string.h>

// A real program shows a telltale mistake on few of its cases, so that needs many more killers.
enum { KILLERS = 5, TELLTALE_KILLERS = 24, SHARE_FOR_VARIETY = 5 };
enum { NOVELTY_BITS = 10, WORTH_OF_RARITY = 32, WORTH_OF_A_FIRST_KILLER = 1 << 24 };

typedef struct {
    int killers, wanted;
    long rarity;
    bool is_caught; // By any chosen case, though it may not count as a killer.
} target_need;

typedef struct {
    const candidate_pool *pool;
    int left_out;
    choice *chosen;
    size_t count;
    bool *taken;
    target_need *needs;
    int *feature_uses;
} selection;

typedef enum { FOR_FIRST_KILLERS, FOR_MORE_KILLERS, FOR_VARIETY } aim;

void numbers_add(number_list *list, size_t number) {
    if ((list->count & (list->count - 1)) == 0)
        list->items = tl_reallocate(list->items, 2 * list->count + 1, sizeof *list->items);
    list->items[list->count++] = (int)number;
}

static long worth_against_targets(const selection *state, const candidate *entry, aim wanted) {
    long worth = 0;
    for (size_t i = 0; i < entry->catches.count; i++) {
        const target_need *need = &state->needs[entry->catches.items[i]];
        if (wanted == FOR_FIRST_KILLERS)
            worth += need->wanted && !need->is_caught ? WORTH_OF_A_FIRST_KILLER : 0;
        else if (need->killers < need->wanted)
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

// The faults that a landmark happens to catch still get killers of their own.
static void take(selection *state, size_t place) {
    const candidate *entry = &state->pool->items[place];
    int chief = NO_TARGET;
    for (size_t i = 0; i < entry->catches.count; i++) {
        int target = entry->catches.items[i];
        target_need *need = &state->needs[target];
        need->is_caught = true;
        if (need->killers == need->wanted ||
            (entry->purpose && (size_t)target < first_mutant(state->pool)))
            continue;
        need->killers++;
        if (chief == NO_TARGET || need->rarity > state->needs[chief].rarity)
            chief = target;
    }
    for (size_t i = 0; i < entry->features.count; i++)
        state->feature_uses[entry->features.items[i]]++;
    state->taken[place] = true;
    state->chosen[state->count++] = (choice){place, entry->purpose ? NO_TARGET : chief};
}

static bool take_best(selection *state, aim wanted) {
    size_t best = 0;
    long most = 0;
    for (size_t place = 0; place < state->pool->count; place++) {
        if (state->taken[place])
            continue;
        const candidate *entry = &state->pool->items[place];
        long worth = worth_against_targets(state, entry, wanted);
        if (wanted != FOR_VARIETY && worth == 0)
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

// Once the fault that is left out has been caught, the rest of the choice is of no interest.
static void fill_to(selection *state, size_t size, aim wanted) {
    while (state->count < size &&
           (state->left_out == NO_TARGET || !state->needs[state->left_out].is_caught) &&
           take_best(state, wanted))
        continue;
}

static size_t taken_for(const selection *state, const char *purpose) {
    size_t count = 0;
    for (size_t i = 0; i < state->count; i++) {
        const char *other = state->pool->items[state->chosen[i].place].purpose;
        count += other && strcmp(other, purpose) == 0;
    }
    return count;
}

// One of each purpose in turn, so that a small suite too has a case of full size.
static void take_some_landmarks(selection *state, size_t size) {
    const candidate_pool *pool = state->pool;
    for (size_t round = 0, left = 1; left && state->count < size; round++) {
        left = 0;
        for (size_t place = 0; place < pool->count && state->count < size; place++) {
            const char *purpose = state->taken[place] ? NULL : pool->items[place].purpose;
            if (purpose && taken_for(state, purpose) <= round)
                take(state, place);
            else
                left += purpose != NULL;
        }
    }
}

static int killers_wanted(const candidate_pool *pool, size_t target) {
    if (target >= first_mutant(pool))
        return target >= first_edge(pool) ? 1 : MUTANT_KILLERS;
    return pool->problem->faults[target].telltale ? TELLTALE_KILLERS : KILLERS;
}

static target_need *needs_of(const candidate_pool *pool, int left_out) {
    size_t count = first_edge(pool) + pool->edge_count;
    target_need *needs = tl_allocate(count, sizeof *needs);
    g_autofree size_t *killers = tl_allocate(count, sizeof *killers);
    for (size_t place = 0; place < pool->count; place++)
        for (size_t i = 0; i < pool->items[place].catches.count; i++)
            killers[pool->items[place].catches.items[i]]++;
    for (size_t target = 0; target < count; target++) {
        if (killers[target] == 0 || (int)target == left_out)
            continue;
        int halvings = __builtin_clzll(killers[target]) - __builtin_clzll(pool->count);
        needs[target].rarity = (long)WORTH_OF_RARITY * (1 + halvings);
        needs[target].wanted = killers_wanted(pool, target);
    }
    return needs;
}

static void choose(selection *state) {
    const candidate_pool *pool = state->pool;
    size_t landmarks = 0, size = pool->size;
    for (size_t place = 0; place < pool->count; place++) {
        state->taken[place] = pool->items[place].is_barred;
        landmarks += !state->taken[place] && pool->items[place].purpose;
    }
    bool all_fit = size == 0 || landmarks <= size / 2;
    for (size_t place = 0; place < pool->count; place++)
        if (!state->taken[place] &&
            (pool->items[place].is_required || (all_fit && pool->items[place].purpose)))
            take(state, place);
    if (size == 0) {
        size_t least = state->count + SUITE_SIZE / SHARE_FOR_VARIETY;
        size = least > SUITE_SIZE ? least : SUITE_SIZE;
    }
    fill_to(state, size, FOR_FIRST_KILLERS);
    size_t before_variety = size - size / SHARE_FOR_VARIETY;
    take_some_landmarks(state, before_variety);
    fill_to(state, before_variety, FOR_MORE_KILLERS);
    fill_to(state, size, FOR_VARIETY);
}

// Returns whether the target that is left out, if there is one, is caught.
static bool select_without(const candidate_pool *pool, int left_out, choice **chosen,
                           size_t *count) {
    selection state = {.pool = pool,
                       .left_out = left_out,
                       .chosen = tl_allocate(pool->count, sizeof(choice)),
                       .taken = tl_allocate(pool->count, sizeof(bool)),
                       .needs = needs_of(pool, left_out),
                       .feature_uses =
                           tl_allocate(CASE_FEATURES + pool->more_features, sizeof(int))};
    choose(&state);
    bool caught = left_out != NO_TARGET && state.needs[left_out].is_caught;
    free(state.feature_uses);
    free(state.needs);
    free(state.taken);
    *chosen = state.chosen;
    *count = state.count;
    return caught;
}

choice *select_cases(const candidate_pool *pool, size_t *count) {
    choice *chosen = NULL;
    select_without(pool, NO_TARGET, &chosen, count);
    return chosen;
}

bool caught_when_left_out(const candidate_pool *pool, int fault) {
    g_autofree choice *chosen = NULL;
    return select_without(pool, fault, &chosen, &(size_t){0});
}
