// The two searches of the `simd` solver, and what they share.
#ifndef SOLVER_MARBLE_SIMD_PARTS_H
#define SOLVER_MARBLE_SIMD_PARTS_H

#include "solver/avx2.h"
#include "solver/marble/packed.h"
#include "solver/marble/parts.h"

#ifdef __x86_64__

enum { BATCH = 32, SCRATCH_SIZE = 152 << 10 };

// Answers from 1 to BATCH boards.
typedef void batch_search(const tl_call *call, const void *const *inputs, size_t count,
                          tl_answer *answers);

AVX2 batch_search tl_marble_search_capped;   // For the limit TL_MARBLE_CAP, with or without routes.
AVX2 batch_search tl_marble_search_frontier; // For any limit, without routes.

// One byte a cell: rows 0 to 3, and rows 4 to 7.
typedef struct {
    __m256i top, bottom;
} byte_board;

AVX2 static inline __m256i load_four_rows(const tl_board *board, int first) {
    __m128i rows[4];
    for (int i = 0; i < 4; i++)
        rows[i] = _mm_loadl_epi64((const __m128i *)&board->cells[first + i + 1][1]);
    return _mm256_set_m128i(_mm_unpacklo_epi64(rows[2], rows[3]),
                            _mm_unpacklo_epi64(rows[0], rows[1]));
}

#endif

#endif
