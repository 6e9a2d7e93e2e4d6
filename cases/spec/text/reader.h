// What reading lines of tokens and reading lines of JSON share.
#ifndef CASES_SPEC_TEXT_READER_H
#define CASES_SPEC_TEXT_READER_H

#include "cases/spec/model/values.h"

enum { SPEC_MOST_SHOWN = 40 }; // Bytes of a value, in a message.

typedef struct {
    const char *start, *at, *end;
    bool is_exact;
    bool is_in_line;  // A token of this line has been read.
    size_t rows_left; // More rows than this cannot be in the text, whatever its counts say.
    spec_values *values;
    spec_place place;
    tl_text *why; // May be NULL.
} spec_reader;

// Says what is wrong at the line in hand, and is false. `format` has been translated; it takes the
// name, in the row in hand of `list`, and then what was found.
bool spec_reader_fail(spec_reader *in, const char *format, const char *name, const spec_list *list,
                      tl_span found);
void spec_say_line(tl_text *why, const char *start, const char *at);

// These take a token whole, into the row in hand.
bool spec_reader_value(spec_reader *in, const spec_variable *variable, tl_span token);
bool spec_reader_word(spec_reader *in, const spec_list *list, tl_span token);

// Gives the row in hand of the list's parent its rows, and takes the first.
spec_rows *spec_reader_open(spec_reader *in, const spec_list *list, size_t count);

// Makes room for one more row in the list in hand, whose count must not be stated, and takes it.
void spec_reader_add_row(spec_reader *in, const spec_list *list);

bool spec_read_json(spec_reader *in);

#endif
