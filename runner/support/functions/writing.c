// The writing half of values.h. Whatever else the program prints goes to standard error.
#include "runner/support/functions/values.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int answers;
static char pending[1 << 16];
static size_t pending_length;

__attribute__((constructor(101))) static void divert_prints(void) {
    answers = (int)syscall(SYS_dup, STDOUT_FILENO);
    syscall(SYS_dup3, STDERR_FILENO, STDOUT_FILENO, 0);
}

static void flush(void) {
    for (size_t done = 0; done < pending_length;) {
        ssize_t count = syscall(SYS_write, answers, pending + done, pending_length - done);
        if (count <= 0)
            _exit(EXIT_FAILURE);
        done += (size_t)count;
    }
    pending_length = 0;
}

static void put(char byte) {
    if (pending_length == sizeof pending)
        flush();
    pending[pending_length++] = byte;
}

void tiltlab_write_text(const char *text) {
    while (*text)
        put(*text++);
}

void tiltlab_write_whole(unsigned long long size, int is_negative) {
    char digits[24], *start = digits + sizeof digits;
    *--start = '\0';
    do
        *--start = (char)('0' + size % 10);
    while (size /= 10);
    if (is_negative)
        *--start = '-';
    tiltlab_write_text(start);
}

void tiltlab_write_real(double number) {
    if (!isfinite(number)) {
        tiltlab_write_text(isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity");
        return;
    }
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    if (strtod(digits, NULL) != number)
        snprintf(digits, sizeof digits, "%.17g", number);
    tiltlab_write_text(digits);
    tiltlab_write_text(strpbrk(digits, ".e") ? "" : ".0");
}

void tiltlab_write_string(const char *bytes, unsigned long length) {
    put('"');
    for (unsigned long i = 0; i < length; i++) {
        if ((unsigned char)bytes[i] < ' ') {
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)bytes[i]);
            tiltlab_write_text(escape);
            continue;
        }
        if (bytes[i] == '"' || bytes[i] == '\\')
            put('\\');
        put(bytes[i]);
    }
    put('"');
}

static long long whole_at(const void *place, int bytes) {
    switch (bytes) {
    case sizeof(int8_t):
        return *(const int8_t *)place;
    case sizeof(int16_t):
        return *(const int16_t *)place;
    case sizeof(int32_t):
        return *(const int32_t *)place;
    default:
        return *(const int64_t *)place;
    }
}

static void write_single(const void *place, char kind, int bytes) {
    if (kind == 'r') {
        tiltlab_write_real(bytes == sizeof(float)    ? *(const float *)place
                           : bytes == sizeof(double) ? *(const double *)place
                                                     : (double)*(const long double *)place);
    } else if (kind == 'b') {
        tiltlab_write_text(whole_at(place, bytes) ? "true" : "false");
    } else if (kind == 'c') {
        tiltlab_write_string(place, 1);
    } else {
        long long whole = whole_at(place, bytes);
        uint64_t bits = (uint64_t)whole;
        if (kind == 'u')
            tiltlab_write_whole(bits & UINT64_MAX >> (64 - 8 * bytes), 0);
        else
            tiltlab_write_whole(whole < 0 ? 0 - bits : bits, whole < 0);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the type.
void tiltlab_write_stored(const void *place, int depth, char kind, int bytes, int length,
                          const int *row_lengths) {
    if (depth == 0 && kind != 's') {
        write_single(place, kind, bytes);
        return;
    }
    const char *items = *(const char *const *)place;
    if (depth && length < 0)
        length = (int)tiltlab_read_whole();
    if (!items && (length || !depth)) {
        tiltlab_write_text("null");
        return;
    }
    if (depth == 0) {
        tiltlab_write_string(items, strlen(items));
        return;
    }
    size_t step = depth > 1 || kind == 's' ? sizeof(void *) : (size_t)bytes;
    put('[');
    for (int i = 0; i < length; i++) {
        tiltlab_write_text(i ? ", " : "");
        tiltlab_write_stored(items + (size_t)i * step, depth - 1, kind, bytes,
                             row_lengths ? row_lengths[i] : -1, NULL);
    }
    put(']');
}

int tiltlab_finish(void) {
    put('\n');
    flush();
    return 0;
}
