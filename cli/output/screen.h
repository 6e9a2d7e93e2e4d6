// Text that is measured and cut to the rows of a terminal with 80 columns.
#ifndef CLI_OUTPUT_SCREEN_H
#define CLI_OUTPUT_SCREEN_H

#include "tiltlab/text.h"

enum { SCREEN_COLUMNS = 80, SCREEN_ROWS = 24 };

// That it takes once the terminal has wrapped its long lines.
size_t screen_rows(tl_span text);

// These append whole lines, safe to print, in at most so many rows. "..." shows where they cut.
// Sentences are wrapped at blanks, and a line that is indented, as quoted code is, is cut instead.
void screen_add_prose(tl_text *out, const char *text, size_t most_rows);
void screen_add_code(tl_text *out, tl_span line); // One row.
// A text that fits stays as it is, to be pasted. Of another the start is shown, or else the end.
bool screen_add_start(tl_text *out, tl_span text, size_t most_rows); // Whether it is whole.
void screen_add_end(tl_text *out, tl_span text, size_t most_rows);

#endif
