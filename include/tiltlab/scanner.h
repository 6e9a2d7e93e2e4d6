// Streams lines of text as people save them, and words errors with file, line and column.
//
// The scanner absorbs byte-order marks, UTF-16, CRLF and CR, blank lines, a missing last newline,
// and any kind of blank around a line. A parser sees trimmed lines with plain spaces.
// It translates the formats, names and expectations that it is given.
#ifndef TILTLAB_SCANNER_H
#define TILTLAB_SCANNER_H

#include "tiltlab/text.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TL_LONGEST_LINE = 65536, TL_PEEK_SLACK = 128 };

typedef struct tl_scanner tl_scanner;

// The source, the name and the error are borrowed until tl_scanner_close.
tl_scanner *tl_scanner_of_file(int descriptor, const char *name, tl_error *error);
tl_scanner *tl_scanner_of_memory(tl_span bytes, const char *name, tl_error *error);
void tl_scanner_close(tl_scanner *scanner);

// Whether another line that is not blank follows. False after a read error, too.
bool tl_scan_more(tl_scanner *scanner);

// Whether tl_scan_more would have to wait for the source first.
bool tl_scan_drained(const tl_scanner *scanner);

// Moves to the next line that is not blank. The format says what is expected there.
bool tl_scan_line(tl_scanner *scanner, const char *format, ...) TL_PRINTF(2, 3);

// The current line, and what is left of it. Valid until the scanner moves to another line.
tl_span tl_scan_whole_line(const tl_scanner *scanner);
tl_span tl_scan_rest(const tl_scanner *scanner);

// Takes a whole number from the current line. `what` names it in errors.
bool tl_scan_number(tl_scanner *scanner, const char *what, int least, int most, int *number);

// Requires that nothing is left of the current line, whose last field was `what`.
bool tl_scan_line_end(tl_scanner *scanner, const char *what);

// Records bad input at a place in the current line and returns false.
bool tl_scan_fail(tl_scanner *scanner, const char *place, const char *format, ...) TL_PRINTF(3, 4);

// Records "found <the character at place>; <expectation>" and returns false.
bool tl_scan_unexpected(tl_scanner *scanner, const char *place, const char *expectation);

// Adds a remark to the error already recorded.
void tl_scan_remark(tl_scanner *scanner, const char *format, ...) TL_PRINTF(2, 3);

// For parsers with a fast path: the raw bytes in hand after the current line. TL_PEEK_SLACK bytes
// beyond them may be read, and mean nothing. tl_scan_skip consumes whole lines of them.
tl_span tl_scan_peek(const tl_scanner *scanner);
void tl_scan_skip(tl_scanner *scanner, size_t bytes, int lines);

#ifdef __cplusplus
}
#endif

#endif
