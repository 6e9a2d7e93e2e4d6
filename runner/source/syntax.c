#include "runner/source/syntax.h"

// clang-format off
#define C_COMMENTS {"//", 0, IS_COMMENT}, {"/*", "*/", IS_COMMENT | SPANS_LINES}
#define QUOTES {"\"", "\"", ESCAPES}, {"'", "'", ESCAPES}
#define TRIPLE(quotes, flags) {quotes, quotes, SPANS_LINES | (flags)}
#define PATTERNS {"/", "/", ESCAPES | NOT_AFTER_OPERAND}
#define JAVASCRIPT {C_COMMENTS, QUOTES, {"`", "`", ESCAPES | SPANS_LINES}, PATTERNS}

const source_syntax C_SYNTAX = {{C_COMMENTS, {"R\"(", ")\"", SPANS_LINES}, QUOTES},
                                HAS_TEMPLATES | HAS_DIRECTIVES | HAS_DIGIT_SEPARATORS};
const source_syntax CSHARP_SYNTAX = {{C_COMMENTS, {"@\"", "\"", SPANS_LINES}, QUOTES},
                                     HAS_TEMPLATES | HAS_DIRECTIVES};
const source_syntax GO_SYNTAX = {{C_COMMENTS, {"`", "`", SPANS_LINES}, QUOTES}};
const source_syntax JAVA_SYNTAX = {{C_COMMENTS, TRIPLE("\"\"\"", ESCAPES), QUOTES}, HAS_TEMPLATES};
const source_syntax JAVASCRIPT_SYNTAX = {JAVASCRIPT};
const source_syntax KOTLIN_SYNTAX = {{C_COMMENTS, TRIPLE("\"\"\"", 0), QUOTES}, HAS_TEMPLATES};
const source_syntax PYTHON_SYNTAX = {{{"#", 0, IS_COMMENT}, TRIPLE("\"\"\"", ESCAPES),
                                      TRIPLE("'''", ESCAPES), QUOTES}};
const source_syntax RUBY_SYNTAX = {{{"#", 0, IS_COMMENT}, QUOTES, PATTERNS}};
const source_syntax RUST_SYNTAX = {{C_COMMENTS, {"r#\"", "\"#", SPANS_LINES},
                                    {"r\"", "\"", SPANS_LINES}, {"\"", "\"", ESCAPES | SPANS_LINES},
                                    {"'", "'", ESCAPES | NOT_BEFORE_NAME}},
                                   HAS_TEMPLATES | HAS_DIRECTIVES};
const source_syntax TYPESCRIPT_SYNTAX = {JAVASCRIPT, HAS_TEMPLATES};
// clang-format on
