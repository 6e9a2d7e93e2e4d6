#include "cases/attempt.h"

// Byte order, but for the full stop: as the empty cell of most grids, it comes before any wall.
static int rank_of(char character) {
    return character == '.' ? 2 * ' ' + 1 : 2 * (unsigned char)character;
}

bool text_is_simpler(tl_span candidate, tl_span best) {
    if (candidate.length != best.length)
        return candidate.length < best.length;
    for (size_t i = 0; i < best.length; i++)
        if (candidate.data[i] != best.data[i])
            return rank_of(candidate.data[i]) < rank_of(best.data[i]);
    return false;
}
