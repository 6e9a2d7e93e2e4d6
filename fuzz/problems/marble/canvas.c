#include "fuzz/problems/marble/canvas.h"

unsigned canvas_random_cell(const canvas *draft, dice *random) {
    int row = roll_below(random, draft->rows);
    return (unsigned)(8 * row + roll_below(random, draft->columns));
}

static uint64_t pieces_of(const packed_board *board) {
    return cell_bit(board->red) | cell_bit(board->blue) | cell_bit(board->hole);
}

static void place_pieces(canvas *draft, dice *random) {
    uint8_t *pieces[] = {&draft->board.red, &draft->board.blue, &draft->board.hole};
    uint64_t taken = 0;
    for (int i = 0; i < 3; i++) {
        // An open cell if one turns up soon; otherwise a wall makes way.
        unsigned cell = 0;
        for (int tries = 0;; tries++) {
            cell = canvas_random_cell(draft, random);
            if (!((taken | (tries < 8 ? draft->board.walls : 0)) & cell_bit(cell)))
                break;
        }
        *pieces[i] = (uint8_t)cell;
        taken |= cell_bit(cell);
    }
    draft->board.walls &= ~taken;
}

canvas canvas_random(tl_size size, dice *random, int least, int most) {
    canvas draft = {.rows = size.rows - 2, .columns = size.columns - 2};
    // Each of seven random words halves or doubles the odds of all 64 cells, by one bit of the
    // chance.
    int chance = (roll_between(random, least, most) * 128 + 50) / 100;
    uint64_t walls = 0;
    for (int bit = 0; bit < 7; bit++)
        walls = chance >> bit & 1 ? walls | roll_bits(random) : walls & roll_bits(random);
    draft.board.walls = walls | ~canvas_inside(&draft);
    place_pieces(&draft, random);
    return draft;
}

void canvas_tweak(canvas *draft, dice *random) {
    packed_board *board = &draft->board;
    uint8_t *pieces[] = {&board->red, &board->blue, &board->hole};
    int kind = roll_below(random, 12);
    unsigned cell = canvas_random_cell(draft, random);
    if (pieces_of(board) & cell_bit(cell)) {
        uint8_t red = board->red;
        board->red = *pieces[1 + kind % 2];
        *pieces[1 + kind % 2] = red;
    } else if (kind < 3) {
        *pieces[kind] = (uint8_t)cell;
    } else {
        board->walls ^= cell_bit(cell);
        if (kind >= 9)
            board->walls ^= cell_bit(canvas_random_cell(draft, random));
    }
    board->walls &= ~pieces_of(board);
}

void canvas_to_board(const canvas *draft, tl_board *board) {
    memset(board->cells, '#', sizeof board->cells);
    for (int row = 0; row < 8; row++)
        store_eight(&board->cells[row + 1][1],
                    '.' * LOW_BITS -
                        ('.' - '#') * scatter_low_bits(draft->board.walls >> (8 * row)));
    board->rows = (uint8_t)(draft->rows + 2);
    board->columns = (uint8_t)(draft->columns + 2);
    board->red = unpacked_cell(draft->board.red);
    board->blue = unpacked_cell(draft->board.blue);
    board->hole = unpacked_cell(draft->board.hole);
    board->cells[board->hole.row][board->hole.column] = 'O';
}

sketch board_to_sketch(const tl_board *board) {
    sketch inside = sketch_new((tl_size){board->rows - 2, board->columns - 2}, '.');
    for (int row = 0; row < inside.rows; row++)
        memcpy(sketch_at(&inside, row, 0), &board->cells[row + 1][1], (size_t)inside.columns);
    *sketch_at(&inside, board->red.row - 1, board->red.column - 1) = 'R';
    *sketch_at(&inside, board->blue.row - 1, board->blue.column - 1) = 'B';
    return inside;
}

bool board_from_sketch(const sketch *inside, tl_board *board) {
    canvas draft = {.board.walls = ~0ULL, .rows = inside->rows, .columns = inside->columns};
    uint8_t *pieces[] = {&draft.board.red, &draft.board.blue, &draft.board.hole};
    for (int i = 0; i < 3; i++) {
        int cell = sketch_find(inside, "RBO"[i]);
        if (cell < 0)
            return false;
        *pieces[i] = (uint8_t)(cell / inside->columns * 8 + cell % inside->columns);
    }
    for (int row = 0; row < inside->rows; row++)
        for (int column = 0; column < inside->columns; column++)
            if (*sketch_at(inside, row, column) != '#')
                draft.board.walls &= ~cell_bit((unsigned)(8 * row + column));
    canvas_to_board(&draft, board);
    return true;
}
