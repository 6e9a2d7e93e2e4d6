// What the user sees: results on standard output, messages and progress on standard error.
#ifndef CLI_OUTPUT_TERMINAL_H
#define CLI_OUTPUT_TERMINAL_H

#include "system/json.h"

#include <stdio.h>

typedef enum { PLAIN, BOLD, GOOD, BAD } ink;

// The escape sequence for standard output; empty unless that is a terminal that wants colour.
const char *colour(ink which);

// A line on standard error, with control characters escaped. It translates the format.
void say(const char *format, ...) TL_PRINTF(1, 2);
// The same for what a reader of the saved result should know too. The second adds no "note:".
void say_note(const char *format, ...) TL_PRINTF(1, 2);
void say_and_keep(const char *sentence);
void put_notes_said(json_object *result);

// These remember a failed write, for output_ok to report. Both free what they print.
void print_text(tl_text *text);
void print_json(json_object *value);
bool output_ok(tl_error *error); // Flushes first.

// These write to standard output or, with no colours, to another stream. They show untrusted text
// escaped. A block that is long is cut short, and says so.
const char *colour_on(const FILE *out, ink which);
void print_line(FILE *out, const char *label, const char *text);
void print_lines(FILE *out, const char *label, const json_object *lines); // Each with the label.
void print_block(FILE *out, const char *title, tl_span text);
void print_escaped(FILE *out, tl_span text, size_t most_bytes); // It ends the line, if need be.
bool fits_in_a_block(tl_span text);

void clear_screen(void); // Only of a terminal.

// A line that is rewritten in place, and only on a terminal.
void progress_start(const char *unit);
void progress_count(uint64_t done);
void progress_stage(const char *stage);
void progress_end(void);

#endif
