#include "tiltlab/scanner.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "solver/source.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { BUFFER_SIZE = 4 * TL_LONGEST_LINE };

struct tl_scanner {
    text_source source;
    const char *name;
    tl_error *error;
    bool source_ended;
    bool after_return; // The last line ended in CR, so a LF that comes next is part of it.
    bool line_waiting; // tl_scan_more found the current line and nobody has taken it yet.
    bool saw_text;
    long long line_number;
    const char *line_start, *cursor, *line_end;
    size_t next, filled, capacity;
    char buffer[];
};

static tl_scanner *open_scanner(text_source source, size_t capacity, const char *name,
                                tl_error *error) {
    tl_scanner *scanner = tl_allocate(1, sizeof *scanner + capacity + TL_PEEK_SLACK);
    scanner->source = source;
    scanner->capacity = capacity;
    scanner->name = name;
    scanner->error = error;
    scanner->line_start = scanner->cursor = scanner->line_end = scanner->buffer;
    return scanner;
}

tl_scanner *tl_scanner_of_file(int descriptor, const char *name, tl_error *error) {
    return open_scanner((text_source){.descriptor = descriptor}, BUFFER_SIZE, name, error);
}

void tl_scanner_close(tl_scanner *scanner) {
    free(scanner);
}

static bool refill(tl_scanner *scanner) {
    size_t kept = scanner->filled - scanner->next;
    memmove(scanner->buffer, scanner->buffer + scanner->next, kept);
    scanner->next = 0;
    scanner->filled = kept;
    ssize_t count =
        tl_source_read(&scanner->source, scanner->buffer + kept, scanner->capacity - kept);
    scanner->source_ended = count <= 0;
    if (count < 0) {
        scanner->filled = 0;
        return TL_FAIL(scanner->error, errno == EISDIR ? TL_BAD_INPUT : TL_FAILURE,
                       "%s: cannot read: %s", scanner->name, tl_cause(errno));
    }
    scanner->filled += (size_t)count;
    return true;
}

tl_scanner *tl_scanner_of_memory(tl_span bytes, const char *name, tl_error *error) {
    size_t enough = 2 * bytes.length + 2 * (size_t)SOURCE_LEAST_ROOM;
    tl_scanner *scanner = open_scanner((text_source){.descriptor = -1, .memory = bytes},
                                       enough < BUFFER_SIZE ? enough : BUFFER_SIZE, name, error);
    // A parser's fast path needs the text in hand, and the first read only tells the encoding.
    refill(scanner);
    refill(scanner);
    return scanner;
}

// The length of the next line, or all that is in hand if its end is not.
static size_t measure_line(const tl_scanner *scanner) {
    enum { STRIDE = 2048 }; // Bounds the search for a line feed in text that has only returns.
    const char *start = scanner->buffer + scanner->next;
    size_t available = scanner->filled - scanner->next;
    for (size_t done = 0; done < available; done += STRIDE) {
        size_t length = available - done < STRIDE ? available - done : STRIDE;
        const char *feed = memchr(start + done, '\n', length);
        const char *ret = memchr(start + done, '\r', feed ? (size_t)(feed - start) - done : length);
        if (ret || feed)
            return (size_t)((ret ? ret : feed) - start);
    }
    return available;
}

static bool is_wide_blank(uint32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000 ||
           code == 0xFEFF;
}

// Turns every kind of blank into one space, so that columns still count characters.
static size_t simplify_blanks(char *line, size_t length) {
    unsigned char unusual = 0;
    for (size_t i = 0; i < length; i++)
        unusual |= (unsigned char)((unsigned char)(line[i] - ' ') >= 0x60);
    if (!unusual)
        return length;
    size_t kept = 0;
    for (size_t i = 0; i < length;) {
        uint32_t code = 0;
        size_t size = tl_character_decode((tl_span){line + i, length - i}, &code);
        size += size == 0; // A lone 0xA0 is the no-break space of Windows code pages.
        if (code == '\t' || code == '\f' || code == '\v' || is_wide_blank(code)) {
            if (code != 0xFEFF || i > 0)
                line[kept++] = ' ';
        } else {
            memmove(line + kept, line + i, size);
            kept += size;
        }
        i += size;
    }
    return kept;
}

static void take_line(tl_scanner *scanner, size_t length) {
    char *line = scanner->buffer + scanner->next;
    bool has_ending = scanner->next + length < scanner->filled;
    scanner->after_return = has_ending && line[length] == '\r';
    scanner->next += length + has_ending;
    scanner->line_number++;
    if (!has_ending && length && line[length - 1] == 0x1A)
        length--; // The end-of-file mark of DOS.
    scanner->line_start = scanner->cursor = line;
    scanner->line_end = line + simplify_blanks(line, length);
    while (scanner->cursor < scanner->line_end && *scanner->cursor == ' ')
        scanner->cursor++;
    while (scanner->cursor < scanner->line_end && scanner->line_end[-1] == ' ')
        scanner->line_end--;
}

static bool load_line(tl_scanner *scanner) {
    for (;;) {
        if (scanner->after_return && scanner->next < scanner->filled) {
            scanner->next += scanner->buffer[scanner->next] == '\n';
            scanner->after_return = false;
        }
        size_t length = measure_line(scanner);
        if (length > TL_LONGEST_LINE) {
            bool binary = memchr(scanner->buffer + scanner->next, 0, length) != NULL;
            return TL_FAIL(
                scanner->error, TL_BAD_INPUT,
                binary ? _("%s:%lld:1: the line is longer than %d bytes (binary data, not text)")
                       : _("%s:%lld:1: the line is longer than %d bytes"),
                scanner->name, scanner->line_number + 1, TL_LONGEST_LINE);
        }
        if (scanner->next + length < scanner->filled || (scanner->source_ended && length)) {
            take_line(scanner, length);
            return true;
        }
        if (scanner->source_ended || !refill(scanner))
            return false;
    }
}

bool tl_scan_more(tl_scanner *scanner) {
    if (scanner->line_waiting)
        return true;
    // A digit settles it, and leaves the line raw for a parser's fast path.
    char first = scanner->buffer[scanner->next];
    if (scanner->next < scanner->filled && first >= '0' && first <= '9')
        return true;
    while (!scanner->line_waiting && load_line(scanner))
        scanner->line_waiting = scanner->cursor < scanner->line_end;
    return scanner->line_waiting;
}

bool tl_scan_drained(const tl_scanner *scanner) {
    for (size_t i = scanner->next; i < scanner->filled; i++)
        if ((unsigned char)scanner->buffer[i] > ' ')
            return false;
    return !scanner->line_waiting;
}

bool tl_scan_line(tl_scanner *scanner, const char *format, ...) {
    if (tl_scan_more(scanner) && (scanner->line_waiting || load_line(scanner))) {
        scanner->line_waiting = false;
        scanner->saw_text = true;
        return true;
    }
    char expected[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, _(format), arguments);
    va_end(arguments);
    if (!scanner->saw_text)
        return TL_FAIL(scanner->error, TL_BAD_INPUT, "%s:1:1: the input is empty; expected %s",
                       scanner->name, expected);
    return TL_FAIL(scanner->error, TL_BAD_INPUT, "%s:%lld:1: the input ends here; expected %s",
                   scanner->name, scanner->line_number + 1, expected);
}

tl_span tl_scan_whole_line(const tl_scanner *scanner) {
    const char *start = scanner->line_start;
    while (start < scanner->cursor && *start == ' ')
        start++;
    return (tl_span){start, (size_t)(scanner->line_end - start)};
}

tl_span tl_scan_rest(const tl_scanner *scanner) {
    return (tl_span){scanner->cursor, (size_t)(scanner->line_end - scanner->cursor)};
}

bool tl_scan_number(tl_scanner *scanner, const char *what, int least, int most, int *number) {
    const char *start = scanner->cursor, *end = scanner->line_end;
    if (start == end)
        return tl_scan_fail(scanner, start, "the line ends here; expected %s", _(what));
    const char *digits = start + (*start == '-' && start + 1 < end), *place = digits;
    long long value = 0;
    for (; place < end && *place >= '0' && *place <= '9'; place++)
        value = value > most ? value : value * 10 + (*place - '0');
    if (place == digits || (place < end && *place != ' ')) {
        char expectation[160];
        snprintf(expectation, sizeof expectation, _("expected %s, a whole number"), _(what));
        return tl_scan_unexpected(scanner, place, expectation);
    }
    value = digits == start ? value : -value;
    if (value < least || value > most) {
        bool cut = place - start > 24;
        return tl_scan_fail(scanner, start, "%s is %.*s%s; it must be from %d to %d", _(what),
                            cut ? 24 : (int)(place - start), start, cut ? "..." : "", least, most);
    }
    while (place < end && *place == ' ')
        place++;
    scanner->cursor = place;
    *number = (int)value;
    return true;
}

bool tl_scan_line_end(tl_scanner *scanner, const char *what) {
    if (scanner->cursor == scanner->line_end)
        return true;
    char expectation[160];
    snprintf(expectation, sizeof expectation, _("the line should end after %s"), _(what));
    return tl_scan_unexpected(scanner, scanner->cursor, expectation);
}

bool tl_scan_fail(tl_scanner *scanner, const char *place, const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, _(format), arguments);
    va_end(arguments);
    return TL_FAIL(scanner->error, TL_BAD_INPUT, "%s:%lld:%td: %s", scanner->name,
                   scanner->line_number, place - scanner->line_start + 1, cause);
}

bool tl_scan_unexpected(tl_scanner *scanner, const char *place, const char *expectation) {
    tl_text found = {0};
    tl_character_describe((tl_span){place, (size_t)(scanner->line_end - place)}, &found);
    tl_scan_fail(scanner, place, "found %s; %s", tl_text_string(&found), _(expectation));
    tl_text_free(&found);
    return false;
}

void tl_scan_remark(tl_scanner *scanner, const char *format, ...) {
    char *message = scanner->error->message;
    size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof scanner->error->message - used, _(format), arguments);
    va_end(arguments);
}

tl_span tl_scan_peek(const tl_scanner *scanner) {
    size_t length = scanner->line_waiting ? 0 : scanner->filled - scanner->next;
    return (tl_span){scanner->buffer + scanner->next, length};
}

void tl_scan_skip(tl_scanner *scanner, size_t bytes, int lines) {
    scanner->next += bytes;
    scanner->line_number += lines;
    scanner->after_return = false;
    scanner->saw_text = true;
}
