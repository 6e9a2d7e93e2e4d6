// The passes that make a case shorter: halves along each axis, then quarters, down to single items.
#include "cases/shrinking/cut.h"
#include "cases/shrinking/descent.h"
#include "cases/shrinking/rescue.h"

#include <string.h>

// Refusals with no legal candidate, after which a guess is taken to be wrong.
enum { PATIENCE = 4, THOROUGH_PATIENCE = 24 };

enum { LARGE_PAGE = 4096 };

typedef struct {
    descent *state;
    const axis *along;
    cut_manner manner;
    bool *gone;
    size_t *staying, staying_count;
    size_t patience, refusals; // Refusals in a row.
    bool confirmed;            // The validator has accepted a cut.
} cutting;

static bool try_without(cutting *work, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++)
        work->gone[work->staying[i]] = true;
    axis_cut(&work->state->page, work->along, &work->manner, work->gone, &work->state->patches);
    candidate_outcome outcome = descent_try(work->state);
    work->confirmed |= outcome != CANDIDATE_ILLEGAL;
    work->refusals = outcome == CANDIDATE_ILLEGAL ? work->refusals + 1 : 0;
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
    if (state->stopped || (!work->confirmed && work->refusals >= work->patience))
        return true;
    return length > LARGE_PAGE &&
           (state->best->length < length / 2 || work->refusals >= 2 * work->patience);
}

static void cut_pieces(cutting *work, size_t piece) {
    size_t end = work->staying_count;
    if (end > piece * descent_allowance(work->state)) {
        // Only the two ends, which still finds the least size at which a program fails.
        if (!is_over(work) && !try_without(work, end - piece, piece))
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
    size_t piece = (along->size + 1) / 2;
    cut_pieces(&work, piece);
    // Halves may be too short to be legal, so a guess has its last chance with single items.
    if (!work.confirmed && piece > 1)
        cut_pieces(&work, 1);
    while (piece > 1 && work.staying_count && !is_over(&work)) {
        piece = fewer(piece == 3 ? 2 : piece / 2, work.staying_count);
        cut_pieces(&work, piece);
    }
    free(work.gone);
    free(work.staying);
    return work.confirmed;
}

static void cut_with_refunds(descent *state, const axis *along) {
    const document *page = &state->page;
    const strand *items = along->strands;
    if (page->text.length > LARGE_PAGE || !along->strand_count || along->count == NOWHERE ||
        items->factor != 1 || items->offset)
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

static bool suits(const document *page, const axis *along, const references *names, cut_kind kind) {
    // A bound that few numbers come under is better lowered as a plain number.
    if (!along->strand_count && along->size > 2 * names->tokens.count)
        return false;
    if (along->size == 1 && page->text.length > LARGE_PAGE)
        return false;
    if (kind == CUT_MERGE)
        return names->edges != NULL;
    if (kind == CUT_RENUMBER)
        return names->tokens.count > 0;
    return kind == CUT_PLAIN ? along->strand_count > 0 : axis_crosses_grid(page, along);
}

// Where a pass goes on after a success, so that a small gain does not keep the rest waiting.
typedef struct {
    size_t axis, manner;
} bookmark;

static const cut_kind MANNERS[] = {CUT_MERGE, CUT_PLAIN, CUT_RENUMBER, CUT_RESCUE};

static bool cut_in_all_manners(descent *state, const axis *along, size_t patience, bookmark *next) {
    references names = references_find(&state->page, along);
    bool confirmed = false;
    for (; next->manner < COUNT_OF(MANNERS) && !state->stale; next->manner++)
        if (suits(&state->page, along, &names, MANNERS[next->manner]))
            confirmed |=
                cut_down(state, along, (cut_manner){MANNERS[next->manner], &names}, patience);
    free(names.tokens.items);
    return confirmed;
}

static void cut_until_success(descent *state, guesswork degree, drop_effort effort,
                              bookmark *next) {
    layout_list layouts = layouts_guess(&state->page);
    axis_list axes = axes_find(&state->page, &layouts, degree, descent_allowance(state));
    bool *settled = tl_allocate(state->page.token_count + 1, sizeof *settled);
    size_t patience = effort == DROP_THOROUGHLY ? THOROUGH_PATIENCE : PATIENCE;
    while (next->axis < axes.count && !state->stale && !state->stopped) {
        const axis *along = &axes.items[next->axis];
        size_t count = fewer(along->count, state->page.token_count);
        bool is_open = !settled[count] && (degree == GUESS_LIKELY || !state->understood[count]);
        if (is_open && effort == DROP_WITH_REFUNDS) {
            cut_with_refunds(state, along);
        } else if (is_open) {
            settled[count] =
                cut_in_all_manners(state, along, patience, next) && along->count != NOWHERE;
            state->understood[count] |= settled[count] && degree == GUESS_LIKELY;
            if (state->stale)
                break;
        }
        *next = (bookmark){next->axis + 1, 0};
    }
    free(settled);
    axes_free(&axes);
    layouts_free(&layouts);
}

void drop_along_axes(descent *state, guesswork degree, drop_effort effort) {
    bookmark next = {0};
    do {
        size_t length = state->best->length;
        cut_until_success(state, degree, effort, &next);
        if (state->best->length < length / 2)
            next = (bookmark){0};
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
