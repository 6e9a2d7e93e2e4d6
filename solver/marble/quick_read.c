// Reads a board in the exact judge form without looking at one character at a time.
//
// The body of a board is at most 110 bytes, so one bit a byte fits in 128 bits. The body is right
// when its line feeds and its border fall on the expected bits, and exactly three bytes are neither
// wall, floor nor line feed. Whatever fails here is left to format.c, which can say why.
#include "solver/bytes.h"
#include "solver/marble/parts.h"

#if defined(__SSE2__) && defined(__SIZEOF_INT128__)

#include <emmintrin.h>
#include <string.h>

__extension__ typedef unsigned __int128 byte_set;

typedef struct {
    byte_set walls, floors, feeds;
} body_bytes;

static uint64_t find_in_64(const char *text, char wanted) {
    uint64_t found = 0;
    for (int offset = 0; offset < 64; offset += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(text + offset));
        found |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted)))
                 << offset;
    }
    return found;
}

static byte_set find(const char *text, char wanted) {
    return (byte_set)find_in_64(text + 64, wanted) << 64 | find_in_64(text, wanted);
}

static int lowest(byte_set set) {
    uint64_t low = (uint64_t)set;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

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

// The three bytes that should be pieces, or the empty set if the frame around them is wrong.
static byte_set find_pieces(const char *body, int rows, int columns) {
    int stride = columns + 1;
    byte_set whole = ((byte_set)1 << (rows * stride)) - 1;
    body_bytes bytes = {find(body, '#'), find(body, '.'), find(body, '\n') & whole};
    // A feed ends the first row, and from there on the feeds repeat with the stride.
    if (bytes.feeds != ((bytes.feeds << stride | (byte_set)1 << columns) & whole))
        return 0;
    byte_set top = ((byte_set)1 << columns) - 1;
    byte_set border = top | top << ((rows - 1) * stride) | bytes.feeds << 1 | bytes.feeds >> 1;
    if (border & whole & ~bytes.walls)
        return 0;
    return whole & ~(bytes.walls | bytes.floors | bytes.feeds);
}

static void copy_rows(const char *body, int rows, int columns, tl_board *board) {
    uint64_t inside = ~0ULL >> (8 * (TL_BOARD_SIDE - columns));
    memset(board->cells, '#', sizeof board->cells);
    for (int row = 1; row < rows - 1; row++) {
        uint64_t cells = load_eight(body + row * (columns + 1) + 1);
        store_eight(&board->cells[row][1], (cells & inside) | ('#' * LOW_BITS & ~inside));
    }
    board->rows = (uint8_t)rows;
    board->columns = (uint8_t)columns;
}

static bool take_piece(const char *body, byte_set pieces, char symbol, tl_board *board,
                       tl_cell *cell) {
    byte_set found = find(body, symbol) & pieces;
    if (!found)
        return false;
    unsigned offset = (unsigned)lowest(found), stride = board->columns + 1U;
    *cell = (tl_cell){(uint8_t)(offset / stride), (uint8_t)(offset % stride)};
    board->cells[cell->row][cell->column] = symbol == 'O' ? 'O' : '.';
    return true;
}

bool tl_marble_read_quickly(tl_scanner *scanner, tl_board *board) {
    tl_span raw = tl_scan_peek(scanner);
    const char *body = raw.data;
    int rows = take_side(&body, ' '), columns = take_side(&body, '\n');
    size_t length = (size_t)(body - raw.data) + (size_t)(rows * (columns + 1));
    if (!rows || !columns || length > raw.length)
        return false;
    byte_set pieces = find_pieces(body, rows, columns), beyond_three = pieces;
    for (int i = 0; i < 3; i++)
        beyond_three &= beyond_three - 1;
    if (beyond_three)
        return false;
    copy_rows(body, rows, columns, board);
    if (!take_piece(body, pieces, 'R', board, &board->red) ||
        !take_piece(body, pieces, 'B', board, &board->blue) ||
        !take_piece(body, pieces, 'O', board, &board->hole))
        return false;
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
