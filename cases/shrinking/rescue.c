#include "cases/shrinking/rescue.h"

typedef struct {
    const document *page;
    size_t first_token, rows, columns;
    const bool *rows_gone, *columns_gone; // Either may be NULL.
    size_t tally[256];
    bool *taken;
} grid;

bool axis_crosses_grid(const document *page, const axis *along) {
    const strand *items = along->strands;
    if (!along->strand_count || items->kind == ITEMS_TESTS || items->kind == ITEMS_TOKENS ||
        items->factor != 1 || items->offset || !items->line_count)
        return false;
    size_t first = token_at(page, items->first_line, 0);
    for (size_t row = 0; row < items->line_count; row++)
        if (page->lines[items->first_line + row].width != 1 ||
            page->tokens[first + row].length != page->tokens[first].length)
            return false;
    return page->tokens[first].kind == TOKEN_WORD;
}

static size_t byte_of(const grid *board, size_t cell) {
    return board->page->tokens[board->first_token + cell / board->columns].start +
           cell % board->columns;
}

static size_t times_of(const grid *board, size_t cell) {
    return board->tally[(unsigned char)board->page->text.data[byte_of(board, cell)]];
}

static bool is_gone(const grid *board, size_t cell) {
    return (board->rows_gone && board->rows_gone[cell / board->columns]) ||
           (board->columns_gone && board->columns_gone[cell % board->columns]);
}

static size_t gap(size_t first, size_t second) {
    return more(first, second) - fewer(first, second);
}

// The nearest of the cells with the commonest letter.
static size_t refuge_for(const grid *board, size_t from) {
    size_t best = NOWHERE, least_distance = 0, most_times = 0;
    for (size_t cell = 0; cell < board->rows * board->columns; cell++) {
        size_t times = times_of(board, cell);
        if (is_gone(board, cell) || board->taken[cell] || times < more(most_times, 2))
            continue;
        size_t distance = gap(cell / board->columns, from / board->columns) +
                          gap(cell % board->columns, from % board->columns);
        if (times > most_times || distance < least_distance) {
            best = cell;
            least_distance = distance;
            most_times = times;
        }
    }
    return best;
}

void rescue_letters(const document *page, const axis *along, const bool *gone,
                    patch_list *patches) {
    const strand *items = along->strands;
    size_t first = token_at(page, items->first_line, 0);
    grid board = {page, first, items->line_count, page->tokens[first].length};
    for (size_t i = 0; i < along->strand_count; i++) {
        const strand *other = &along->strands[i];
        if (other->first_line == items->first_line && other->factor == 1 && !other->offset &&
            other->kind != ITEMS_TOKENS)
            *(other->kind == ITEMS_LINES ? &board.rows_gone : &board.columns_gone) = gone;
    }
    size_t cells = board.rows * board.columns;
    board.taken = tl_allocate(cells, sizeof *board.taken);
    for (size_t cell = 0; cell < cells; cell++)
        board.tally[(unsigned char)page->text.data[byte_of(&board, cell)]]++;
    for (size_t cell = 0; cell < cells; cell++) {
        bool is_lost = is_gone(&board, cell) && times_of(&board, cell) == 1;
        size_t refuge = is_lost ? refuge_for(&board, cell) : NOWHERE;
        if (refuge == NOWHERE)
            continue;
        board.taken[refuge] = true;
        size_t place = byte_of(&board, refuge);
        patch_replace(patches, place, place + 1,
                      (tl_span){page->text.data + byte_of(&board, cell), 1});
    }
    free(board.taken);
}
