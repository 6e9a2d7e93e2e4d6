// The reading half of values.h. Like the other it calls the system by number, since a user may have
// a variable called `read` or `dup`.
#include "runner/support/functions/values.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static char *next;

// Before the user's constructors, which may tamper with the streams.
__attribute__((constructor(101))) static void read_input(void) {
    static char *input;
    long size = syscall(SYS_lseek, 0, 0L, SEEK_END);
    syscall(SYS_lseek, 0, 0L, SEEK_SET);
    size_t length = 0, capacity = (size > 0 ? (size_t)size : 0) + 64;
    for (ssize_t count = 1; count > 0; length += count > 0 ? (size_t)count : 0) {
        if (!input || length + 1 == capacity) {
            capacity *= input ? 2 : 1;
            char *larger = realloc(input, capacity);
            if (!larger)
                abort();
            input = larger;
        }
        count = syscall(SYS_read, 0, input + length, capacity - 1 - length);
    }
    input[length] = '\0';
    next = input;
}

static void skip_to_value(void) {
    while (*next == ',' || *next == ']' || *next == '#' || (*next > 0 && *next <= ' '))
        next++;
}

double tiltlab_read_real(void) {
    skip_to_value();
    return strtod(next, &next);
}

static unsigned take_code(void) {
    char digits[] = {next[2], next[3], next[4], next[5], '\0'};
    next += strlen("\\u0000");
    return (unsigned)strtoul(digits, NULL, 16);
}

// As UTF-8, which is never longer than the escape. Two surrogates make one character.
static char *decode_code(char *end) {
    unsigned code = take_code();
    if ((code & 0xFC00) == 0xD800 && next[0] == '\\' && next[1] == 'u')
        code = 0x10000 + ((code & 0x3FF) << 10 | (take_code() & 0x3FF));
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *end++ = (char)((more ? 0xFF80U >> more : 0) | code >> 6 * more);
    while (more--)
        *end++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return end;
}

const char *tiltlab_read_string(unsigned long *length) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    skip_to_value();
    char *start = next += *next == '"', *end = start;
    while (*next && *next != '"') {
        if (*next != '\\') {
            *end++ = *next++;
        } else if (next[1] == 'u') {
            end = decode_code(end);
        } else {
            const char *letter = strchr(letters, next[1]);
            *end++ = *(letter ? &meanings[letter - letters] : &next[1]);
            next += 2;
        }
    }
    next += *next == '"';
    *length = (unsigned long)(end - start);
    return start;
}

long long tiltlab_read_whole(void) {
    skip_to_value();
    if (*next == '"')
        return *tiltlab_read_string(&(unsigned long){0});
    if (*next == 't' || *next == 'f') {
        bool is_true = *next == 't';
        next += strlen(is_true ? "true" : "false");
        return is_true;
    }
    bool is_negative = *next == '-';
    uint64_t size = 0;
    for (next += is_negative; *next >= '0' && *next <= '9'; next++)
        size = 10 * size + (uint64_t)(*next - '0');
    return (long long)(is_negative ? 0 - size : size);
}

unsigned long tiltlab_read_opening(void) {
    skip_to_value();
    next += *next == '[';
    const char *place = next + strspn(next, " \t\r");
    unsigned long count = *place != ']';
    for (int depth = 1; depth && *place; place++) {
        if (*place == '"')
            for (place++; *place != '"'; place++)
                place += *place == '\\';
        depth += (*place == '[') - (*place == ']');
        count += *place == ',' && depth == 1;
    }
    return count;
}

// Of just the right size, so that a sanitizer sees a step beyond it.
static void *allocate(size_t bytes) {
    void *block = malloc(bytes + !bytes);
    if (!block)
        abort();
    return block;
}

static void store_single(void *place, char kind, int bytes) {
    if (kind != 'r') {
        long long whole = tiltlab_read_whole();
        size_t skipped = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof whole - (size_t)bytes : 0;
        memcpy(place, (char *)&whole + skipped, (size_t)bytes);
    } else if (bytes == sizeof(float)) {
        *(float *)place = (float)tiltlab_read_real();
    } else if (bytes == sizeof(double)) {
        *(double *)place = tiltlab_read_real();
    } else {
        *(long double *)place = tiltlab_read_real();
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the type.
static void *read_pointer(int depth, char kind, int bytes, int *length, int **row_lengths) {
    unsigned long count = 0;
    if (depth == 0) {
        const char *text = tiltlab_read_string(&count);
        char *copy = memcpy(allocate(count + 1), text, count);
        copy[count] = '\0';
        return copy;
    }
    *length = (int)(count = tiltlab_read_opening());
    bool holds_pointers = depth > 1 || kind == 's';
    char *items = allocate(count * (holds_pointers ? sizeof(void *) : (size_t)bytes));
    int *lengths =
        row_lengths &&depth > 1 &&count ? *row_lengths = allocate(count * sizeof(int)) : NULL;
    for (unsigned long i = 0; i < count; i++) {
        if (holds_pointers)
            ((void **)items)[i] =
                read_pointer(depth - 1, kind, bytes, lengths ? &lengths[i] : &(int){0}, NULL);
        else
            store_single(items + i * (size_t)bytes, kind, bytes);
    }
    return items;
}

tiltlab_array tiltlab_read_array(int depth, char kind, int bytes) {
    static int no_rows;
    tiltlab_array array = {.row_lengths = &no_rows};
    array.items = read_pointer(depth, kind, bytes, &array.length, &array.row_lengths);
    return array;
}
