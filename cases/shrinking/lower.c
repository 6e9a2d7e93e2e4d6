// The passes that bring numbers nearer to zero: whole columns, then one by one, then in pairs.
#include "cases/edits/ladder.h"
#include "cases/edits/ties.h"
#include "cases/shrinking/descent.h"

static int64_t size_of(const descent *state, size_t token) {
    return llabs(state->page.tokens[token].value);
}

static void patch_size(descent *state, size_t token, int64_t size) {
    bool is_negative = state->page.tokens[token].value < 0;
    patch_number(&state->patches, &state->page, token, is_negative ? -size : size);
}

static int64_t least_size(const descent *state, const index_list *group) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < group->count; i++)
        if (size_of(state, group->items[i]) < least)
            least = size_of(state, group->items[i]);
    return least;
}

// Takes the same amount off all, so that the least becomes `target`.
static candidate_outcome shift_to(descent *state, const index_list *group, int64_t target) {
    int64_t amount = least_size(state, group) - target;
    for (size_t i = 0; i < group->count; i++)
        patch_size(state, group->items[i], size_of(state, group->items[i]) - amount);
    candidate_outcome outcome = descent_try(state);
    descent_refresh(state);
    return outcome;
}

static void shift_down(descent *state, const index_list *group) {
    int64_t failing = least_size(state, group), too_low = -1, middle;
    while (too_low < 2 && too_low + 1 < failing)
        if (shift_to(state, group, ++too_low) == CANDIDATE_FAILS)
            return;
    bool gained = false;
    while (!state->stopped && ladder_between(too_low, failing, &middle)) {
        bool fails = shift_to(state, group, middle) == CANDIDATE_FAILS;
        *(fails ? &failing : &too_low) = middle;
        gained |= fails;
    }
    // A long round number reads better than the exact threshold, which would cost 30 tries more.
    bool is_round = ladder_above(failing - 1) == failing;
    if (too_low + 1 >= failing || (failing > 1000 && (gained || is_round)) ||
        shift_to(state, group, --failing) != CANDIDATE_FAILS)
        return;
    while (!state->stopped && too_low + 1 < failing) {
        middle = too_low + (failing - too_low) / 2;
        *(shift_to(state, group, middle) == CANDIDATE_FAILS ? &failing : &too_low) = middle;
    }
}

static bool level(descent *state, const size_t *tokens, size_t count) {
    for (int64_t value = 0; value <= 1; value++) {
        for (size_t i = 0; i < count; i++)
            if (state->page.tokens[tokens[i]].value)
                patch_number(&state->patches, &state->page, tokens[i], value);
        if (descent_take(state))
            return true;
    }
    return false;
}

static bool divide(descent *state, const index_list *group, int64_t divisor, bool upwards) {
    for (size_t i = 0; i < group->count; i++) {
        int64_t size = size_of(state, group->items[i]);
        int64_t quotient = size / divisor + (upwards && size % divisor);
        patch_size(state, group->items[i], size && !quotient ? 1 : quotient);
    }
    return descent_take(state);
}

static int compare_sizes(const void *left, const void *right) {
    int64_t first = *(const int64_t *)left, second = *(const int64_t *)right;
    return (first > second) - (first < second);
}

// Keeps only the order: 70 5 70 900 becomes 2 1 2 3.
static void rank(descent *state, const index_list *group) {
    int64_t *sizes = tl_allocate(group->count, sizeof *sizes);
    for (size_t i = 0; i < group->count; i++)
        sizes[i] = size_of(state, group->items[i]);
    qsort(sizes, group->count, sizeof *sizes, compare_sizes);
    size_t distinct = 0;
    for (size_t i = 0; i < group->count; i++)
        if (!distinct || sizes[i] != sizes[distinct - 1])
            sizes[distinct++] = sizes[i];
    for (size_t i = 0; i < group->count; i++) {
        int64_t size = size_of(state, group->items[i]);
        const int64_t *place = bsearch(&size, sizes, distinct, sizeof size, compare_sizes);
        patch_size(state, group->items[i], place - sizes + (sizes[0] != 0));
    }
    free(sizes);
    descent_take(state);
}

static void lower_group(descent *state, const index_list *group) {
    if (group->count < 2 || state->stopped || level(state, group->items, group->count))
        return;
    rank(state, group);
    for (int64_t divisor = 1000; divisor > 1; divisor = divisor > 10 ? 10 : divisor / 5)
        while (divide(state, group, divisor, false) || divide(state, group, divisor, true)) {
        }
    shift_down(state, group);
    size_t smallest = more(4, group->count / descent_allowance(state));
    for (size_t piece = group->count / 2; piece >= smallest; piece /= 2)
        for (size_t first = 0; first < group->count && !state->stopped; first += piece)
            level(state, group->items + first, fewer(piece, group->count - first));
}

// A flag for each number that is no count by the likeliest layout.
static bool *find_values(const document *page, const layout *reading) {
    bool *is_value = tl_allocate(page->token_count + 1, sizeof *is_value);
    for (size_t token = 0; token < page->token_count; token++)
        is_value[token] = page->tokens[token].kind != TOKEN_WORD && token != reading->tests_count;
    for (size_t index = 0; index < reading->section_count; index++) {
        const section *part = &reading->sections[index];
        is_value[fewer(part->rows.count, page->token_count)] = false;
        index_list counts = {0};
        section_counts(page, part, &counts);
        size_t end = fewer(layout_scope_end(reading, index), index + reading->head + reading->body);
        tie across;
        for (size_t i = 0; i < counts.count; i++)
            for (size_t other = index; other < end; other++)
                if (tie_find(page, &reading->sections[other], counts.items[i], &across) &&
                    across.likely)
                    is_value[counts.items[i]] = false;
        free(counts.items);
    }
    return is_value;
}

static void lower_range(descent *state, const bool *is_value, size_t first, size_t end,
                        size_t stride) {
    index_list group = {0};
    for (size_t token = first; token < end; token += stride)
        if (is_value[token])
            index_add(&group, token);
    lower_group(state, &group);
    free(group.items);
}

void lower_groups(descent *state) {
    const document *page = &state->page;
    layout_list layouts = layouts_guess(page);
    const layout *reading = layouts.items;
    bool *is_value = find_values(page, reading);
    lower_range(state, is_value, 0, page->token_count, 1);
    for (size_t i = 0; i < fewer(reading->section_count, descent_allowance(state)); i++) {
        const section *part = &reading->sections[i];
        size_t first = tokens_before(page, part->first_line);
        size_t end = tokens_before(page, part->first_line + part->line_count);
        lower_range(state, is_value, first, end, 1);
        size_t width = part->line_count > 1 ? page->lines[part->first_line].width : 0;
        if (width < 2 || width > 4 || !section_is_even(page, part))
            continue;
        for (size_t column = 0; column < width; column++)
            lower_range(state, is_value, first + column, end, width);
    }
    free(is_value);
    layouts_free(&layouts);
}

static bool can_be_lowered(const descent *state, size_t token) {
    return state->page.tokens[token].kind != TOKEN_WORD && state->page.tokens[token].value != 0;
}

// Equal numbers often have to stay equal. Those before `token` have had their turn.
static void lower_equals(descent *state, size_t token) {
    index_list group = {0};
    int64_t size = size_of(state, token);
    for (size_t other = token; other < state->page.token_count; other++)
        if (can_be_lowered(state, other) && size_of(state, other) == size)
            index_add(&group, other);
    if (group.count > 1 && size > 1)
        shift_down(state, &group);
    free(group.items);
}

void lower_singly(descent *state) {
    size_t turns = descent_allowance(state);
    for (size_t token = 0; token < state->page.token_count && turns && !state->stopped; token++) {
        if (!can_be_lowered(state, token))
            continue;
        turns--;
        if (state->page.tokens[token].value < 0) {
            patch_number(&state->patches, &state->page, token, size_of(state, token));
            descent_take(state);
        }
        lower_equals(state, token);
        shift_down(state, &(index_list){&token, 1});
    }
}

// Keeps their difference, or else their sum, or else swaps them.
static void lower_pair(descent *state, size_t first, size_t second) {
    size_t pair[] = {first, second};
    const index_list group = {pair, 2};
    int64_t least = least_size(state, &group);
    if (least > 1 && shift_to(state, &group, least - 1) == CANDIDATE_FAILS)
        shift_down(state, &group);
    int64_t early = size_of(state, first), late = size_of(state, second);
    if (early > 1 && late < INT64_MAX - early) {
        patch_size(state, first, 1);
        patch_size(state, second, late + early - 1);
        if (descent_take(state))
            return;
    }
    patch_size(state, first, late);
    patch_size(state, second, early);
    descent_take(state);
}

void lower_pairs(descent *state) {
    enum { REACH = 6 };
    size_t count = state->page.token_count;
    if (count * REACH > descent_allowance(state))
        return;
    for (size_t first = 0; first < count; first++)
        for (size_t second = first + 1; second < fewer(count, first + 1 + REACH); second++)
            if (!state->stopped && can_be_lowered(state, first) && can_be_lowered(state, second))
                lower_pair(state, first, second);
}
