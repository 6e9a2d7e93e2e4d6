// The tree that layout and rules are parsed into.
#ifndef CASES_SPEC_PARSE_SYNTAX_NODE_H
#define CASES_SPEC_PARSE_SYNTAX_NODE_H

#include "cases/spec/model/description.h"
#include "cases/spec/parse/syntax/parser.h"

typedef enum {
    NODE_NUMBER, // `number`, with `decimals`. `text` has its digits if the user wrote it.
    NODE_NAME,   // `text`, and its subscripts. An index that nobody wrote starts with '#'.
    NODE_STRING, // `text`. In a layout, that very token.
    NODE_CLASS,  // `text`, from between square brackets.
    NODE_ELLIPSIS,
    NODE_TUPLE,
    NODE_OPERATION, // `operation`, on its parts.
    NODE_BARS,      // An absolute value or a length.
    NODE_LENGTH,
    NODE_SUM,      // Its term, then conditions on its indices.
    NODE_ROW,      // The subscript of the row in hand of `list`.
    NODE_SET,      // A value, then the two ends of each range.
    NODE_ALPHABET, // A value, then strings and classes.
    NODE_GUARDED,  // A claim, then the conditions under which it holds.

    // Claims on their first part that are no conditions.
    NODE_DISTINCT,
    NODE_PERMUTATION, // From `number` on, or -1 where the bounds have to tell.
    NODE_GRAPH,       // With traits in `number`. A second part is the count of vertices.
    NODE_SYMMETRIC,
    NODE_BORDER, // Its part is a condition.
    NODE_BALANCED,
    NODE_PATTERN, // `text`.
    NODE_IS_LINE,
    NODE_IS_WORD,
    NODE_IS_INTEGER,
    NODE_IS_REAL, // With `decimals`, or -1.

    NODE_LINE,   // Of a layout.
    NODE_LINES,  // Several.
    NODE_RUN,    // A line or lines with the index `text`, then its first and last values.
    NODE_CHOICE, // Between lines.
    NODE_UNTIL,  // A block's name. `text` is the closing line, or NULL.
} node_kind;

enum {
    IS_BRACKETED = 1,    // A name with subscripts as in `a[i]`.
    IS_GLUED = 2,        // A term with no blank before it, or a run of such terms.
    MAY_BE_GLUED = 4,    // A run whose ellipsis is.
    IS_OVER_ALL = 8,     // A sum over all test cases.
    IS_PLURAL = 16,      // "are distinct", which is about the things named, not what each holds.
    IS_AT_MOST = 32,     // So many decimals.
    IS_ROUNDED = 64,     // A quotient inside floor or ceil.
    IS_WHOLE = 128,      // A name that stands for a word or a list, not for one of its values.
    IS_COUNTED = 256,    // The set of one value that "has" counts.
    IS_FROM_FIRST = 512, // A name whose fixed subscripts count from its lists' first rows.
};

typedef struct node node;
struct node {
    node_kind kind;
    spec_operation operation;
    const char *text;
    spec_number number;
    int decimals;
    int flags;
    const char *packed; // A name's subscript, if it is two letters or digits as in `a_{11}`.
    node **parts;
    size_t count;
    int height, size; // Of what lies below it. Parts may be shared, and count each time.
    position at;
    struct symbol *symbol; // Once a name is known to be laid out.
    struct outline *list;
};

enum { NODE_MOST_HEIGHT = 100, NODE_MOST_SIZE = 20000 };

// The parts end at the first NULL.
node *node_make(parser *p, node_kind kind, position at, node *first, node *second);
node *node_operation(parser *p, spec_operation operation, node *first, node *second);
node *node_number(parser *p, position at, spec_number number);
node *node_text(parser *p, node_kind kind, position at, const char *text);
void node_add(parser *p, node *to, node *part);
node *node_copy(parser *p, const node *original, size_t part_count); // With its first parts.

bool node_is(const node *tree, spec_operation operation);
bool node_is_bare(const node *tree); // A name with no subscript.
bool node_is_comparison(const node *tree);
bool node_equal(const node *one, const node *other);
bool node_holds(const node *tree, const node *part);
bool node_holds_kind(const node *tree, node_kind kind);
bool node_has_subscript(const node *tree, const node *letter); // Anywhere inside one.

// These leave their arguments as they are.
node *node_replaced(parser *p, node *tree, const node *from, node *to);
node *node_negated(parser *p, node *condition);
node *node_with_index(parser *p, const node *name, int shift); // One more subscript, for every row.

// Adds each such node, parents first.
void node_collect(parser *p, node *tree, node_kind kind, pointers *found);

#endif
