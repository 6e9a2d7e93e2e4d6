// A description of a problem's input, as the parser leaves it: a tree of lists, and rules on them.
//
// Everything that a case holds is a whole number in a row of a list. The whole input is a list of
// one row; a word is a list of characters; a grid is a list of words.
//
//     N K                input:  [ N | K | list A ]
//     A_1 ... A_N        A:      [ A ] [ A ] [ A ]
//
// A description never changes once it is made, so threads may share it.
#ifndef CASES_SPEC_MODEL_DESCRIPTION_H
#define CASES_SPEC_MODEL_DESCRIPTION_H

#include "tiltlab/text.h"

#include <stdint.h>

// Arithmetic is done in this, and stops at its ends. What a case holds fits 64 bits.
__extension__ typedef __int128 spec_number;

typedef struct spec_list spec_list;
typedef struct spec_expression spec_expression;

typedef enum {
    TYPE_INTEGER,
    TYPE_REAL,      // Times ten to the power of `decimals`. The parser scales the rules to match.
    TYPE_CHARACTER, // A code point.
    TYPE_TOKEN,     // A place in `tokens`. Booleans are "false" and "true".
} spec_type;

// A name that is laid out in two blocks or alternatives is two variables.
typedef struct {
    const char *name; // With no subscript. A character has the name of its word.
    size_t number;    // Its place in the description's list.
    spec_type type;
    int decimals;
    bool may_have_fewer_decimals; // When it is read.
    const char *const *tokens;
    size_t token_count;
    bool is_boolean;       // JSON has no quotes around its tokens.
    int64_t least, most;   // What follows from the rules. They may allow less.
    const spec_list *list; // Each of its rows has one value,
    size_t slot;           // in this cell.
} spec_variable;

typedef struct {
    enum { ITEM_VALUE, ITEM_LIST, ITEM_TOKEN, ITEM_LINE_END, ITEM_CHOICE } kind;
    const spec_variable *variable; // ITEM_VALUE; for ITEM_CHOICE, the alternative's number.
    const spec_list *list;         // ITEM_LIST.
    const char *token;             // ITEM_TOKEN.
    // ITEM_CHOICE: the chosen list has one row, and the others have none.
    const spec_list *const *alternatives;
    size_t alternative_count;
} spec_item;

typedef enum {
    LIST_PLAIN,       // Its rows have subscripts.
    LIST_BLOCK,       // The input, tests or queries: a name inside it needs no subscript.
    LIST_ALTERNATIVE, // Of an ITEM_CHOICE.
    LIST_WORD,        // One character in a row, and no blanks between them.
    LIST_LINE,        // The same, but it may hold blanks, and runs to the end of its line.
    // A number beyond 64 bits: its characters, with no leading zero and perhaps a minus. Rules only
    // compare it, with others and with numbers.
    LIST_LONG_NUMBER,
} spec_list_kind;

struct spec_list {
    const char *name; // Of its block, or its first variable.
    size_t number;    // Its place in the description's list.
    spec_list_kind kind;
    const spec_list *parent; // NULL for the input. Each of its rows has one such list,
    size_t slot;             // in this cell.
    int depth;               // The input's is zero.
    size_t width;            // Cells in a row.
    const spec_item *items;  // What a row is written as.
    size_t item_count;

    // Over earlier values. If it is NULL the text shows where the list ends, and rules on
    // EXPR_LENGTH bound it: words, a function's lists, and blocks that go on until something.
    const spec_expression *length;
    const char *last_line;              // NULL, or what follows the last row. No row may read so.
    const spec_expression *first_index; // The subscript of its first row.
    // What follows from the rules. A block that goes on until something may have INT64_MAX.
    int64_t least_length, most_length;
};

typedef enum {
    EXPR_NUMBER,      // `number`. So are a character, and a token of the variable beside it.
    EXPR_LONG_NUMBER, // `digits`, of which there are `number` with the sign.
    EXPR_INDEX,       // The subscript of the row in hand of `list`.
    // These have an operand for each list on the way from the input down to what they name: the
    // subscript of a row, or NULL for the row in hand. The first is for the list of depth one, and
    // the last for the variable's list, or for the parent of `list`.
    EXPR_VALUE,  // Of `variable`.
    EXPR_LENGTH, // Of `list`.
    EXPR_WHOLE,  // `list` itself, to be compared with another.
    EXPR_SUM,    // See `over`.
    EXPR_NEGATE,
    EXPR_ABSOLUTE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE, // Rounds down.
    EXPR_REMAINDER,
    EXPR_POWER,
    EXPR_MINIMUM,
    EXPR_MAXIMUM,
    // These give zero or one. A chain becomes a rule for each link, and `>` is turned round.
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_AMONG, // The first operand is in one of the ranges that the following pairs give.
    EXPR_PRIME,
    EXPR_AND,
    EXPR_OR,
} spec_operation;

struct spec_expression {
    spec_operation operation;
    spec_number number;
    const char *digits;
    const spec_variable *variable;
    const spec_list *list;
    // EXPR_SUM adds its operand at every row of this that lies below the row in hand of `list`.
    // `S has 1 "R"` is a sum of EXPR_EQUAL.
    const spec_list *over;
    const spec_expression *const *operands;
    size_t operand_count;
};

typedef struct spec_pattern spec_pattern; // In pattern.h.

enum { GRAPH_SIMPLE = 1, GRAPH_CONNECTED = 2, GRAPH_DIRECTED = 4, GRAPH_ACYCLIC = 8 };

typedef enum {
    // `condition`. Its scope is the list of the value that is read last, so `A_i < A_{i+1}` becomes
    // `A_{i-1} < A_i`. It holds where a subscript that is worked out from indices alone leaves its
    // list, or the list is empty; one that a value gives, as in `G_{r,c}`, must not leave it.
    RULE_CONDITION,
    // The rest are about `members`, taken side by side at every row of `over` below the scope's
    // row.
    RULE_DISTINCT,    // A member may be an EXPR_WHOLE.
    RULE_PERMUTATION, // Of `first` and the numbers after it.
    RULE_GRAPH,       // Two members; `vertices` of them from `first` on. A tree has three `traits`.
    RULE_SYMMETRIC,   // `over` and its parent are a matrix.
    RULE_BORDER,      // Likewise, and `condition` holds in its first and last rows and columns.
    RULE_BALANCED,    // `over` is a word of brackets.
    RULE_PATTERN,     // `over` is a word.
} spec_rule_kind;

typedef struct {
    spec_rule_kind kind;
    const spec_list *scope; // It holds at each row of this.
    const spec_expression *condition;
    const spec_list *over;
    const spec_expression *const *members;
    size_t member_count;
    const spec_expression *vertices;
    int64_t first;
    int traits;
    const spec_pattern *pattern;

    const char *text; // As the user wrote it; several rules may share it.
    int line;         // Zero for one from --where.
} spec_rule;

// One of a function's parameters: a list to some depth, of one type.
typedef struct {
    const char *name;
    int depth; // Zero for a single value, and -1 where the rules have to tell.
    enum {
        PARAMETER_UNKNOWN, // Likewise.
        PARAMETER_INT32,
        PARAMETER_INT64,
        PARAMETER_REAL,
        PARAMETER_BOOLEAN,
        PARAMETER_CHARACTER, // A string of one.
        PARAMETER_STRING,
    } type;
} spec_parameter;

typedef struct {
    const char *name;              // For messages, such as its path.
    const spec_list *const *lists; // In the order of the layout, so the first is the input.
    size_t list_count;
    const spec_variable *const *variables; // Likewise.
    size_t variable_count;
    const spec_rule *rules;
    size_t rule_count;
    bool is_json; // For a function: each of the input's items is a JSON value on a line.
} spec_description;

#endif
