// Small input formats with strict validators, for the unit tests of shrinking and growing.
#ifndef TESTS_PROBLEMS_SHRINKING_FORMATS_H
#define TESTS_PROBLEMS_SHRINKING_FORMATS_H

#include "base/memory.h"
#include "tiltlab/text.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

// Reads a case and keeps what it read: `values` has every number and letter, counts included.
typedef struct {
    const char *place;
    bool legal;
    int64_t *values;
    size_t count;
    tl_text *complaint; // NULL for a validator that refuses in silence.
} reader;

typedef void format(reader *in);

static inline void insist(reader *in, bool condition) {
    in->legal = in->legal && condition;
}

static inline int64_t read_number(reader *in, int64_t low, int64_t high, char separator) {
    const char *digits = in->place + (*in->place == '-');
    insist(in, *digits >= '0' && *digits <= '9');
    if (!in->legal)
        return low;
    char *end;
    errno = 0;
    int64_t value = strtoll(in->place, &end, 10);
    insist(in, !errno && *end == separator && (*digits != '0' || end == in->place + 1));
    if (in->legal && in->complaint && (value < low || value > high))
        tl_text_format(in->complaint, "FAIL %lld violates the range [%lld, %lld] (line 7)",
                       (long long)value, (long long)low, (long long)high);
    insist(in, value >= low && value <= high);
    if (!in->legal)
        return low;
    in->place = end + 1;
    return in->values[in->count++] = value;
}

static inline void read_row(reader *in, int64_t count, int64_t low, int64_t high) {
    for (int64_t i = 1; i <= count && in->legal; i++)
        read_number(in, low, high, i < count ? ' ' : '\n');
}

static inline void read_word(reader *in, const char *letters, int64_t shortest, int64_t longest) {
    int64_t length = (int64_t)strspn(in->place, letters);
    insist(in, length >= shortest && length <= longest && in->place[length] == '\n');
    for (int64_t i = 0; i < length && in->legal; i++)
        in->values[in->count++] = (unsigned char)*in->place++;
    in->place += in->legal;
}

// The caller frees `values`.
static inline reader read_case(format *read, tl_span text, tl_text *complaint) {
    tl_text ended = {0};
    tl_text_append(&ended, text.data, text.length);
    reader in = {tl_text_string(&ended), true, tl_allocate(text.length + 8, sizeof(int64_t)), 0,
                 complaint};
    read(&in);
    insist(&in, !*in.place);
    in.place = NULL;
    tl_text_free(&ended);
    return in;
}

enum { BILLION = 1000000000, LONGEST = 20000 };

static inline void array_format(reader *in) {
    read_row(in, read_number(in, 1, LONGEST, '\n'), -BILLION, BILLION);
}

static inline void two_arrays_format(reader *in) {
    int64_t count = read_number(in, 1, LONGEST, '\n');
    read_row(in, count, 1, 1234567);
    read_row(in, count, -INT64_MAX / 2, INT64_MAX / 2);
}

static inline void knapsack_format(reader *in) {
    int64_t count = read_number(in, 1, 100, ' ');
    read_number(in, 1, 100000, '\n');
    for (; count > 0; count--)
        read_row(in, 2, 1, 1000);
}

static inline void maze_format(reader *in) {
    int64_t rows = read_number(in, 1, 300, ' '), columns = read_number(in, 1, 200, '\n');
    for (; rows > 0; rows--)
        read_word(in, ".#S", columns, columns);
    size_t starts = 0;
    for (size_t i = 2; i < in->count; i++)
        starts += in->values[i] == 'S';
    insist(in, starts == 1);
}

// The columns come first.
static inline void table_format(reader *in) {
    int64_t columns = read_number(in, 2, 100, ' '), rows = read_number(in, 2, 100, '\n');
    for (; rows > 0; rows--)
        read_row(in, columns, -1, 9);
}

static inline void distances_format(reader *in) {
    int64_t side = read_number(in, 1, 150, '\n');
    for (int64_t row = 0; row < side; row++)
        read_row(in, side, 0, 1000);
    for (int64_t cell = 0; in->legal && cell < side * side; cell++) {
        int64_t row = cell / side, column = cell % side, value = in->values[1 + cell];
        insist(in, value == in->values[1 + column * side + row] && !value == (row == column));
    }
}

static inline void tests_format(reader *in) {
    for (int64_t tests = read_number(in, 1, 500, '\n'); tests > 0 && in->legal; tests--) {
        int64_t count = read_number(in, 1, 1000, ' '), queries = read_number(in, 0, 1000, '\n');
        read_row(in, count, 1, 99);
        for (; queries > 0; queries--)
            read_row(in, 2, 1, count);
    }
}

static inline void ended_tests_format(reader *in) {
    for (int64_t count; (count = read_number(in, 0, 50, '\n'));)
        for (; count > 0; count--)
            read_row(in, 2, 1, 99);
    insist(in, in->count > 1);
}

// Connected, with no loops and no edge twice.
static inline void read_edges(reader *in, int64_t vertices, int64_t edges) {
    int64_t *leader = tl_allocate((size_t)vertices + 1, sizeof *leader), parts = vertices;
    bool *seen = edges >= vertices ? tl_allocate((size_t)(vertices * vertices), 1) : NULL;
    for (; edges > 0 && in->legal; edges--) {
        int64_t from = read_number(in, 1, vertices, ' '), to = read_number(in, 1, vertices, '\n');
        insist(in, from != to && !(seen && seen[(from - 1) * vertices + to - 1]));
        if (seen)
            seen[(from - 1) * vertices + to - 1] = seen[(to - 1) * vertices + from - 1] = true;
        while (leader[from])
            from = leader[from];
        while (leader[to])
            to = leader[to];
        if (from != to) {
            leader[from < to ? to : from] = from < to ? from : to;
            parts--;
        }
    }
    insist(in, parts == 1);
    free(leader);
    free(seen);
}

// A weight for each vertex, and then the edges.
static inline void tree_format(reader *in) {
    int64_t vertices = read_number(in, 2, LONGEST, '\n');
    read_row(in, vertices, 1, 1000);
    read_edges(in, vertices, vertices - 1);
}

static inline void graph_format(reader *in) {
    int64_t vertices = read_number(in, 2, 1000, ' ');
    read_edges(in, vertices, read_number(in, 1, 5000, '\n'));
}

static inline void permutation_format(reader *in) {
    int64_t count = read_number(in, 1, LONGEST, '\n');
    read_row(in, count, 1, count);
    bool *seen = tl_allocate((size_t)count + 1, 1);
    for (size_t i = 1; i < in->count; i++) {
        insist(in, !seen[in->values[i]]);
        seen[in->values[i]] = true;
    }
    free(seen);
}

static inline void rising_format(reader *in) {
    array_format(in);
    for (size_t i = 2; i < in->count; i++)
        insist(in, in->values[i - 1] < in->values[i]);
}

static inline void ranges_format(reader *in) {
    int64_t count = read_number(in, 1, 5000, '\n');
    read_row(in, count, 1, BILLION);
    for (int64_t queries = read_number(in, 1, 3000, '\n'); queries > 0; queries--)
        read_number(in, read_number(in, 1, count, ' '), count, '\n');
}

static inline void counted_word_format(reader *in) {
    int64_t length = read_number(in, 1, LONGEST, '\n');
    read_word(in, "abcdefghijklmnopqrstuvwxyz", length, length);
}

static inline void word_format(reader *in) {
    read_word(in, "abcdefghijklmnopqrstuvwxyz", 1, LONGEST);
}

// A case that is written with '/' for the ends of lines. The caller frees it.
static inline tl_text lines_of(const char *slashed) {
    tl_text text = {0};
    for (; *slashed; slashed++)
        tl_text_repeat(&text, (char)(*slashed == '/' ? '\n' : *slashed), 1);
    return text;
}

#endif
