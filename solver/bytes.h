// Eight characters in one word, with the first in the lowest byte on any machine.
#ifndef SOLVER_BYTES_H
#define SOLVER_BYTES_H

#include <stdint.h>
#include <string.h>

static const uint64_t LOW_BITS = 0x0101010101010101;

// The same word seen as a square of 8x8 bits, a byte to a row.
static const uint64_t FIRST_COLUMN = 0x0101010101010101, LAST_COLUMN = 0x8080808080808080;

static inline uint64_t low_byte_first(uint64_t word) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

static inline uint64_t load_eight(const char *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return low_byte_first(word);
}

static inline void store_eight(char *bytes, uint64_t word) {
    word = low_byte_first(word);
    memcpy(bytes, &word, sizeof word);
}

// Bit 0 of each byte, as one byte. The product lines them up at the top:
//
//     .......h .......g  ...  .......b .......a   ->   hgfedcba
static inline uint64_t gather_low_bits(uint64_t word) {
    return (word & LOW_BITS) * 0x0102040810204080 >> 56;
}

// The reverse: copies the low byte eight times, keeps a different bit of each, and makes that 0
// or 1.
static inline uint64_t scatter_low_bits(uint64_t bits) {
    return (((bits & 0xFF) * LOW_BITS & 0x8040201008040201) + 0x7F * LOW_BITS) >> 7 & LOW_BITS;
}

#endif
