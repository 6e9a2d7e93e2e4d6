// The passes that make a case shorter: halves along each axis, then quarters, down to single items.
#include "task/edits/cut.h"
#include "task/edits/descent.h"
#include "task/edits/rescue.h"

#include <string.h>

// Refusals with no legal candidate, after which a guess is taken to be wrong.
enum { PATIENCE = 4, THOROUGH_PATIENCE = 24 };

typedef struct {
    descent *state;
    const axis *along;
    cut_manner manner;
    bool *gone;
    size_t *staying, staying_count;
    size_t patience;
    bool confirmed; // The validator has accepted a cut.
} cutting;

static bool try_without(cutting *work, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++)
        work->gone[work->staying[i]] = true;
    axis_cut(&work->state->page, work->along, &work->manner, work->gone, &work->state->patches);
    candidate_outcome outcome = descent_try(work->state);
    if (outcome != CANDIDATE_ILLEGAL)
        work->confirmed = true;
    else if (work->patience)
        work->patience--;
    if (outcome != CANDIDATE_FAILS) {
        for (size_t i = first; i < first + count; i++)
            work->gone[work->staying[i]] = false;
        return false;
    }
    work->staying_count -= count;
    memmove(work->staying + first, work->staying + first + count,
            (work->staying_count - first) * sizeof *work->staying);
    return true;
}

// Every cut is made from the whole page, so once a large one has halved it is read afresh.
static bool is_over(const cutting *work) {
    const descent *state = work->state;
    size_t length = state->page.text.length;
    return state->stopped || (!work->confirmed && !work->patience) ||
           (length > 4096 && state->best->length < length / 2);
}

static void cut_pieces(cutting *work, size_t piece) {
    size_t end = work->staying_count;
    if (end / piece > descent_allowance(work->state)) {
        // Only the two ends, which still finds the least size at which a program fails.
        if (!try_without(work, end - piece, piece))
            try_without(work, 0, piece);
        return;
    }
    while (end && !is_over(work)) {
        size_t count = fewer(piece, end);
        end -= count;
        if (count < work->staying_count || (piece == 1 && work->along->count != NOWHERE))
            try_without(work, end, count);
    }
}

// True if the validator accepted any cut.
static bool cut_down(descent *state, const axis *along, cut_manner manner, size_t patience) {
    cutting work = {state, along, manner, .staying_count = along->size, .patience = patience};
    work.gone = tl_allocate(along->size, sizeof *work.gone);
    work.staying = tl_allocate(along->size, sizeof *work.staying);
    for (size_t item = 0; item < along->size; item++)
        work.staying[item] = item;
    for (size_t piece = (along->size + 1) / 2; piece && !is_over(&work);) {
        cut_pieces(&work, piece);
        // Halves may be too short to be legal, so a guess has its last chance with single items.
        bool last_chance = !work.confirmed && work.patience <= patience / 2 && piece > 1;
        if (last_chance)
            work.patience = patience / 2;
        piece = last_chance ? 1 : fewer(piece == 3 ? 2 : piece / 2, work.staying_count);
    }
    free(work.gone);
    free(work.staying);
    return work.confirmed;
}

static void cut_with_refunds(descent *state, const axis *along) {
    const document *page = &state->page;
    const strand *items = along->strands;
    if (!along->strand_count || along->count == NOWHERE || items->factor != 1 || items->offset)
        return;
    size_t columns = items->kind == ITEMS_TOKENS;
    if (items->kind == ITEMS_LINES &&
        section_is_even(page, &(section){items->first_line, items->line_count}))
        columns = fewer(page->lines[items->first_line].width, 3);
    for (size_t index = along->first_section; index < along->end_section; index++) {
        const section *part = &along->reading->sections[index];
        if (index > along->first_section && index + 1 < along->end_section)
            continue; // A total stands beside the count, or else at the very end.
        index_list totals = {0};
        if (part->first_line != items->first_line)
            section_counts(page, part, &totals);
        for (size_t i = 0; i < totals.count * columns && !state->stale; i++) {
            cut_manner manner = {CUT_REFUND, NULL, totals.items[i / columns], i % columns};
            if (manner.total != along->count)
                cut_down(state, along, manner, PATIENCE);
        }
        free(totals.items);
    }
}

static bool cut_in_all_manners(descent *state, const axis *along, size_t patience) {
    references names = references_find(&state->page, along);
    // A bound that few numbers come under is better lowered as a plain number.
    if (!along->strand_count && along->size > 2 * names.tokens.count) {
        free(names.tokens.items);
        return false;
    }
    bool confirmed = false;
    if (names.edges)
        confirmed = cut_down(state, along, (cut_manner){CUT_MERGE, &names}, patience);
    if (along->strand_count && !state->stale)
        confirmed |= cut_down(state, along, (cut_manner){CUT_PLAIN}, patience);
    if (names.tokens.count && !state->stale)
        confirmed |= cut_down(state, along, (cut_manner){CUT_RENUMBER, &names}, patience);
    if (!state->stale && axis_crosses_grid(&state->page, along))
        confirmed |= cut_down(state, along, (cut_manner){CUT_RESCUE}, patience);
    free(names.tokens.items);
    return confirmed;
}

// Goes on from the axis `next` until a cut succeeds, and returns where to go on after that.
static size_t cut_until_success(descent *state, guesswork degree, drop_effort effort, size_t next) {
    layout_list layouts = layouts_guess(&state->page);
    axis_list axes = axes_find(&state->page, &layouts, degree, descent_allowance(state));
    bool *settled = tl_allocate(state->page.token_count + 1, sizeof *settled);
    for (; next < axes.count && !state->stale && !state->stopped; next++) {
        const axis *along = &axes.items[next];
        size_t count = fewer(along->count, state->page.token_count);
        if (settled[count] || (degree != GUESS_LIKELY && state->understood[count]))
            continue;
        if (effort == DROP_WITH_REFUNDS) {
            cut_with_refunds(state, along);
            continue;
        }
        size_t patience = effort == DROP_THOROUGHLY ? THOROUGH_PATIENCE : PATIENCE;
        settled[count] = cut_in_all_manners(state, along, patience) && along->count != NOWHERE;
        state->understood[count] |= settled[count] && degree == GUESS_LIKELY;
    }
    free(settled);
    axes_free(&axes);
    layouts_free(&layouts);
    return next;
}

void drop_along_axes(descent *state, guesswork degree, drop_effort effort) {
    size_t next = 0;
    do {
        size_t length = state->best->length;
        next = cut_until_success(state, degree, effort, next);
        if (state->best->length < length / 2)
            next = 0;
    } while (descent_refresh(state) && !state->stopped);
}

// Drops some lines, with each number that might count them lowered in turn.
static bool drop_lines_blindly(descent *state, size_t first, size_t count) {
    enum { NEAR = 4 };
    const document *page = &state->page;
    size_t end = tokens_before(page, first);
    for (size_t token = 0; token < end; token++) {
        // A count stands at the top or just above what it counts.
        bool is_placed = token < NEAR || token + NEAR >= end;
        if (!is_placed || !token_may_count(page, token) ||
            page->tokens[token].value < 1 + (count > 1))
            continue;
        patch_delete_lines(&state->patches, page, first, count);
        patch_number(&state->patches, page, token, page->tokens[token].value - 1);
        if (descent_take(state))
            return true;
    }
    return false;
}

// For small cases whose layout was not understood, such as tests of several kinds.
void drop_blindly(descent *state) {
    enum { LONGEST_BLOCK = 8 };
    if (state->page.line_count * state->page.line_count > descent_allowance(state))
        return;
    for (size_t first = state->page.line_count; first > 1 && !state->stopped; first--)
        for (size_t count = 1; count <= LONGEST_BLOCK; count++)
            if (first - 1 + count > state->page.line_count ||
                drop_lines_blindly(state, first - 1, count))
                break;
}
