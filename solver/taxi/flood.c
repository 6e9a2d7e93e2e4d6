// Bit-parallel flood fill. The whole map is seven words of three rows, each with a blank bit after
// it:
//
//     | 0 | 0 row 2: 20 bits | 0 row 1: 20 bits | 0 row 0: 20 bits |
//
// One step grows everything reached by a cell in all four directions. Bits rise with the row and
// then the column, so among the passengers that a step reaches, the lowest bit is the one to take.
#include "base/translation.h"
#include "solver/taxi/parts.h"

enum { STRIDE = TL_TAXI_SIDE + 1, ROWS_A_WORD = 3, WORDS = 7, NOWHERE = -1 };

typedef struct {
    uint64_t words[WORDS];
} cell_set;

static int position_of(int row, int column) {
    return row / ROWS_A_WORD * 64 + row % ROWS_A_WORD * STRIDE + column;
}

static int position(tl_cell cell) {
    return position_of(cell.row, cell.column);
}

static void flip(cell_set *set, int place) {
    set->words[place / 64] ^= 1ULL << (place % 64);
}

// Returns the steps to the first cell of `wanted` and moves `place` there, or returns NOWHERE.
static int flood(const cell_set *open, const cell_set *wanted, int *place) {
    uint64_t reached[WORDS], hits = wanted->words[*place / 64] & 1ULL << (*place % 64);
    for (int i = 0; i < WORDS; i++)
        reached[i] = (uint64_t)(i == *place / 64) << (*place % 64);
    int steps = 0;
    for (; !hits; steps++) {
        uint64_t above = 0, grown = 0;
        for (int i = 0; i < WORDS; i++) {
            uint64_t own = reached[i], below = i + 1 < WORDS ? reached[i + 1] : 0;
            reached[i] = (own | own << 1 | own >> 1 | own << STRIDE | own >> STRIDE |
                          above >> 2 * STRIDE | below << 2 * STRIDE) &
                         open->words[i];
            grown |= reached[i] ^ own;
            hits |= reached[i] & wanted->words[i];
            above = own;
        }
        if (!grown)
            return NOWHERE;
    }
    for (int i = WORDS - 1; i >= 0; i--)
        if (reached[i] & wanted->words[i])
            *place = 64 * i + __builtin_ctzll(reached[i] & wanted->words[i]);
    return steps;
}

static int drive(const tl_taxi_case *city) {
    cell_set open = {{0}}, waiting = {{0}}, goal = {{0}};
    int16_t destinations[64 * WORDS];
    for (int row = 0; row < city->side; row++) {
        uint64_t bits = 0;
        for (int column = 0; column < city->side; column++)
            bits |= (uint64_t)!city->walls[row][column] << column;
        open.words[row / ROWS_A_WORD] |= bits << position_of(row, 0) % 64;
    }
    for (int i = 0; i < city->passenger_count; i++) {
        flip(&waiting, position(city->passengers[i].start));
        destinations[position(city->passengers[i].start)] =
            (int16_t)position(city->passengers[i].destination);
    }
    int here = position(city->taxi), fuel = city->fuel;
    for (int trip = 0; trip < city->passenger_count; trip++) {
        int approach = flood(&open, &waiting, &here);
        if (approach == NOWHERE)
            return TL_NO_WAY;
        flip(&waiting, here);
        flip(&goal, destinations[here]);
        int ride = flood(&open, &goal, &here);
        if (ride == NOWHERE || approach + ride > fuel)
            return TL_NO_WAY;
        flip(&goal, here);
        fuel += ride - approach;
    }
    return fuel;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    (void)call;
    tl_answer_set(answer, drive(input));
}

const tl_solver tl_taxi_flood = {
    .name = "flood",
    .summary = N_("bit-parallel flood fill of the whole map in seven words"),
    .solve = solve,
};
