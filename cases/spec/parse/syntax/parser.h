// What every step of parsing shares: memory that lasts as long as the description, and the error.
//
// Only the first error is kept. A step that fails still returns something harmless, so callers ask
// `has_failed` where they loop or finish, not after each call.
#ifndef CASES_SPEC_PARSE_SYNTAX_PARSER_H
#define CASES_SPEC_PARSE_SYNTAX_PARSER_H

#include "base/translation.h"
#include "system/strings.h"

// A line, or a part of one, as far as it has been rewritten.
typedef struct {
    const char *text;
    const int *columns;  // Where each byte, and the end, came from.
    const char *written; // The whole line as the user has it.
    const char *shown;   // What a message calls the rule.
    int number;          // Zero for one from --where.
} source_line;

typedef struct {
    const source_line *line; // NULL for the description as a whole.
    int column;
} position;

// Starts as `{0}`, and lives in the parser's memory.
typedef struct {
    void **items;
    size_t count;
} pointers;

typedef struct {
    const char *name;
    GPtrArray *memory;
    size_t work; // Bytes and steps so far.
    string_list *notes;
    tl_error *error;
    bool has_failed;
    int stray_line; // One that looks like a subscript which a browser set apart, or zero.
} parser;

void *parser_allocate(parser *p, size_t count, size_t size) __attribute__((returns_nonnull));
#define NEW(p, ...) ((void *)parser_copy(p, (const char *)&(__VA_ARGS__), sizeof(__VA_ARGS__)))
char *parser_format(parser *p, const char *format, ...) TL_PRINTF(2, 3);
char *parser_copy(parser *p, const char *bytes, size_t length);
void pointers_add(parser *p, pointers *list, const void *item);
bool pointers_hold_text(const pointers *texts, const char *text);

// Counts work that takes no memory. False once anything has failed, as too much work does.
bool parser_spend(parser *p, size_t steps);

// Both take a format that has been translated. The first is always false.
bool parser_fail(parser *p, position at, const char *format, ...) TL_PRINTF(3, 4);
void parser_note(parser *p, position at, const char *format, ...) TL_PRINTF(3, 4);

static inline position start_of(const source_line *line) {
    return (position){line, line->columns[0]};
}

// Quoted bytes are kept as these private characters, which no rewriting touches.
enum { SHIELDED_BYTES = 0xE000 };
char *parser_unshield(parser *p, const char *bytes, size_t length);

#endif
