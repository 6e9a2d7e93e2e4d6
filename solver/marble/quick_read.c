// Reads a board in the exact judge form without looking at one character at a time.
//
// Each row is one vector, from its second cell to the first cell of the next row:
//
//     text       . R . # . O # \n #
//     pattern    # # # # # # # \n #      The top and bottom rows match throughout, and the others
//     inside     1 1 1 1 1 1 0  0 0      wherever they are not inside.
//
// Whatever fails here is left to format.c, which can say why.
#include "solver/marble/packed.h"
#include "solver/marble/parts.h"

#ifdef __SSE2__

#include <emmintrin.h>
#include <string.h>

// Takes a side of 3 to 10 and the separator after it. Returns 0 for anything else.
static int take_side(const char **text, char separator) {
    const char *start = *text;
    if (start[0] == '1' && start[1] == '0' && start[2] == separator) {
        *text += 3;
        return 10;
    }
    *text += 2;
    return start[0] >= '3' && start[0] <= '9' && start[1] == separator ? start[0] - '0' : 0;
}

static __m128i combination(__m128i mask, __m128i where_set, __m128i where_clear) {
    return (mask & where_set) | (~mask & where_clear);
}

static __m128i load_row(const char *body, int row, int columns) {
    return _mm_loadu_si128((const __m128i *)(body + row * (columns + 1) + 1));
}

static unsigned bits_of(__m128i mask) {
    return (unsigned)_mm_movemask_epi8(mask);
}

// Copies the walls. Returns the cells that are neither wall nor floor, as in packed.h, or none if
// the frame around them is wrong.
static uint64_t copy_rows(const char *body, int rows, int columns, tl_board *board) {
    const __m128i places = _mm_set_epi64x(0x0F0E0D0C0B0A0908, 0x0706050403020100);
    const __m128i walls = _mm_set1_epi8('#'), floors = _mm_set1_epi8('.');
    __m128i last = _mm_set1_epi8((char)(columns - 1));
    __m128i pattern = combination(_mm_cmpeq_epi8(places, last), _mm_set1_epi8('\n'), walls);
    __m128i inside = _mm_cmplt_epi8(places, _mm_set1_epi8((char)(columns - 2)));
    __m128i framed = _mm_cmpeq_epi8(load_row(body, 0, columns), pattern);
    uint64_t pieces = 0;
    memset(board->cells, '#', sizeof board->cells);
    for (int row = 1; row < rows - 1; row++) {
        __m128i text = load_row(body, row, columns), matches = _mm_cmpeq_epi8(text, pattern);
        __m128i plain = matches | _mm_cmpeq_epi8(text, floors);
        framed &= matches | inside;
        pieces |= (uint64_t)bits_of(~plain & inside) << 8 * (row - 1);
        _mm_storel_epi64((__m128i *)&board->cells[row][1],
                         combination(inside & ~matches, floors, walls));
    }
    // What follows the bottom row's line feed is not of this board.
    unsigned bottom = bits_of(_mm_cmpeq_epi8(load_row(body, rows - 1, columns), pattern));
    unsigned wrong = ~(bits_of(framed) & (bottom | 1U << columns)) & ((2U << columns) - 1);
    return wrong || body[0] != '#' ? 0 : pieces;
}

// With no branch on the order of the pieces, which no processor can guess.
static bool take_pieces(const char *body, int stride, uint64_t pieces, tl_board *board) {
    enum { OTHER, RED, BLUE, HOLE };
    static const uint8_t KIND[256] = {['R'] = RED, ['B'] = BLUE, ['O'] = HOLE};
    unsigned kinds = 0, places = 0; // A bit and a byte for each kind.
    for (int i = 0; i < 3 && pieces; i++, pieces &= pieces - 1) {
        unsigned place = (unsigned)__builtin_ctzll(pieces);
        tl_cell cell = unpacked_cell(place);
        unsigned kind = KIND[(unsigned char)body[cell.row * stride + cell.column]];
        kinds |= 1U << kind;
        places |= place << 8 * kind;
    }
    board->red = unpacked_cell(places >> 8 * RED & 63);
    board->blue = unpacked_cell(places >> 8 * BLUE & 63);
    board->hole = unpacked_cell(places >> 8 * HOLE & 63);
    board->cells[board->hole.row][board->hole.column] = 'O';
    return !pieces && kinds == (1U << RED | 1U << BLUE | 1U << HOLE);
}

bool tl_marble_read_quickly(tl_scanner *scanner, tl_board *board) {
    tl_span raw = tl_scan_peek(scanner);
    const char *body = raw.data;
    int rows = take_side(&body, ' '), columns = take_side(&body, '\n');
    size_t length = (size_t)(body - raw.data) + (size_t)(rows * (columns + 1));
    if (!rows || !columns || length > raw.length ||
        !take_pieces(body, columns + 1, copy_rows(body, rows, columns, board), board))
        return false;
    board->rows = (uint8_t)rows;
    board->columns = (uint8_t)columns;
    tl_scan_skip(scanner, length, rows + 1);
    return true;
}

#else

bool tl_marble_read_quickly(tl_scanner *scanner, tl_board *board) {
    (void)scanner;
    (void)board;
    return false;
}

#endif
