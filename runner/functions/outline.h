// The functions that a source defines, and whether it is a program besides.
#ifndef RUNNER_FUNCTIONS_OUTLINE_H
#define RUNNER_FUNCTIONS_OUTLINE_H

#include "runner/source/tokens.h"

#define USUAL_FUNCTION "solution"
#define USUAL_CLASS "Solution"

// At the top level, or in the class Solution. Spans point into the source.
typedef struct {
    tl_span name;
    tl_span before;     // From the start of its statement to its name.
    tl_span parameters; // Without the brackets.
    tl_span after;      // From there to its body.
    tl_span body;
    tl_span comments; // Between it and the statement before.
    bool is_method;
    bool is_hidden;     // It is private, or a member that is defined outside its class.
    bool is_expression; // Its body is what it returns.
} definition;

// By #define, typedef or using.
typedef struct {
    tl_span name, meaning;
    bool is_macro;
} type_alias;

typedef struct {
    tl_span source;
    const source_syntax *syntax;
    GArray *definitions, *aliases;
    bool has_class;
    bool runs;         // It does something when it is started as a program,
    bool runs_on_load; // and not only from a `main`.
    bool reads;        // Input, anywhere.
} source_outline;

source_outline outline_start(tl_span source, const source_syntax *syntax);
void outline_free(source_outline *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(source_outline, outline_free)

static inline const definition *outline_at(const source_outline *self, size_t place) {
    return &g_array_index(self->definitions, definition, place);
}

bool outline_defines(const source_outline *self, tl_span name);

// Each fills in an outline that has been started.
void outline_python(source_outline *self);
void outline_c(source_outline *self);
void outline_jvm(source_outline *self);
void outline_javascript(source_outline *self);

// For those, and for reading signatures:

static inline tl_span span_between(const char *start, const char *end) {
    return (tl_span){start, (size_t)(end - start)};
}

source_token token_peek(token_reader reader);

// After an opening bracket of any kind, takes all up to the closing one. Returns what lies between.
tl_span tokens_take_bracketed(token_reader *reader);

// Whether one of the names, which have blanks between them, is a token of the text.
bool tokens_mention(tl_span text, const source_syntax *syntax, const char *names);

// Whether the body has a `return` with a value, or a `yield`.
bool definition_returns(const definition *self, const source_syntax *syntax);

#endif
