// What the tokenizer has to know of each language.
#ifndef RUNNER_SOURCE_SYNTAX_H
#define RUNNER_SOURCE_SYNTAX_H

enum {
    ESCAPES = 1,     // A backslash keeps the next character from closing it.
    SPANS_LINES = 2, // Otherwise the end of the line closes it too, so a misreading ends there.
    IS_COMMENT = 4,
    NOT_AFTER_OPERAND = 8, // A pattern between slashes, which after an operand would divide.
    NOT_BEFORE_NAME = 16,  // Rust's 'a is a lifetime, though 'a' is a character.
};

// A kind of comment or literal.
typedef struct {
    const char *opening, *closing; // With no `closing`, it runs to the end of the line.
    int flags;
} enclosure;

enum { MOST_ENCLOSURES = 8 };

typedef struct source_syntax {
    enclosure enclosures[MOST_ENCLOSURES]; // The first that opens counts.
    enum {
        HAS_TEMPLATES = 1,        // Types between < and >.
        HAS_DIRECTIVES = 2,       // Lines that start with #.
        HAS_DIGIT_SEPARATORS = 4, // 1'000
    } features;
} source_syntax;

// The first serves C++ too.
extern const source_syntax C_SYNTAX, CSHARP_SYNTAX, GO_SYNTAX, JAVA_SYNTAX, JAVASCRIPT_SYNTAX,
    KOTLIN_SYNTAX, PYTHON_SYNTAX, RUBY_SYNTAX, RUST_SYNTAX, TYPESCRIPT_SYNTAX;

#endif
