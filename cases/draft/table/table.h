// What the samples hold, column by column. Rules are looked for in this, whatever it was read from.
//
// A group is the rows of one list in all the samples, one after another, and each row knows the
// row of the parent in which it lies. The first group has a row for each sample.
#ifndef CASES_DRAFT_TABLE_TABLE_H
#define CASES_DRAFT_TABLE_TABLE_H

#include "system/strings.h"

enum { MOST_FIELDS = 96, MOST_GROUPS = 64, MOST_SUBSCRIPTS = 4 };

typedef struct field field;
typedef struct group group;

typedef enum {
    GROUP_BLOCK,      // The input, tests or queries. They add no subscript.
    GROUP_LIST,       // One more subscript.
    GROUP_ALTERNATIVE // At most one row in each of its parent's.
} group_kind;

struct group {
    group_kind kind;
    group *parent;
    field *counter; // NULL, or the value on which its length depends.
    int offset;     // If `is_counted_plainly`, its length is that value plus this.
    bool is_counted_plainly;
    bool is_of_lines;    // Each row has a line to itself.
    bool starts_at_zero; // Its first subscript.
    size_t count;
    size_t *owners;
};

typedef enum {
    FIELD_INTEGER,
    FIELD_LENGTH, // Of a word or of a function's list: `|S|`.
    FIELD_REAL,
    FIELD_LONG_NUMBER,
    FIELD_WORD,
    FIELD_LINE,
} field_type;

typedef struct {
    int64_t value;
    bool is_sure; // The validator has shown it.
} field_bound;

struct field {
    char *name; // A length has that of what it measures.
    field_type type;
    int column; // If not zero, one more subscript, which is this number.
    group *group;
    size_t line;      // Fields with the same one stand side by side.
    size_t count;     // In the end, that of its group.
    tl_span *texts;   // NULL for a length.
    int64_t *numbers; // Reals are times ten to the power of `decimals`; words have a signature.
    size_t decimals;
    int64_t least, most;
    size_t different;        // How many of its values.
    bool has_fewer_decimals; // Somewhere.
    bool is_doubtful; // It may count something by chance, so it is safest with the value it has.
    bool is_size;     // Something's length or range depends on it.

    // What the draft says of it, beside its rules.
    field_bound low, high;
    bool has_no_range;    // A rule gives its values.
    bool follows_ceiling; // Its high bound is only another field.
    bool form_is_sure;
    char *form; // NULL, or the rule on how it is written: `S in [a-z]`.
};

typedef struct {
    field fields[MOST_FIELDS]; // In the order of the input. A word's length comes just after it.
    group groups[MOST_GROUPS];
    size_t field_count, group_count;
    bool is_of_calls;    // Then a later value may bound an earlier one.
    string_list strings; // Texts that lie in no sample.
} table;

table *table_new(void);
void table_free(table *data); // Accepts NULL.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(table, table_free)

// These are NULL when the table is full. A word gets its length as the next field.
group *table_add_group(table *data, group_kind kind, group *parent);
field *table_add_field(table *data, field_type type, group *rows, size_t line);

// Adds a row to the last one of the parent.
void group_add_row(group *rows);
void field_add_text(field *column, tl_span text);
void field_add_number(field *column, int64_t number);

// Once all is added: makes numbers of the texts, measures the words, and counts the values.
void table_finish(table *data);

// The first row after `row` that lies in another row of the parent.
size_t group_run_end(const group *rows, size_t row);

// Whether `other` has one value for each of the field's: it lies in that group or around it.
bool field_sees(const field *column, const field *other);
// That value.
int64_t field_seen_from(const field *other, const group *rows, size_t row);

typedef struct {
    bool less, equal, greater;
} comparisons;

// How the field's values compare with those that it sees of the other, times `factor`.
comparisons fields_compare(const field *column, const field *other, int factor);

static inline bool field_is_whole(const field *column) {
    return column->type == FIELD_INTEGER || column->type == FIELD_LENGTH;
}

static inline bool field_is_text(const field *column) {
    return column->type == FIELD_WORD || column->type == FIELD_LINE;
}

size_t group_subscripts(const group *rows);
void field_rename(field *column, const char *name); // And its length.

// For one printf call: field_item(...).text.
typedef struct {
    char text[160];
} field_label;

// The letter that stands for every subscript at this depth, from zero. No field has its name.
field_label table_letter(const table *data, size_t depth);
// Such as `A_{i,j}` and `|S_i|`. Unless `last` is NULL it replaces the last letter.
field_label field_item(const table *data, const field *column, const char *last);
// The list in which the item lies: `A` or `A_i`.
field_label field_list(const table *data, const field *column);
// A name and its subscripts, which have commas between them.
field_label subscripted(const char *name, const char *subscripts);

// Appends it as a string of the language.
void text_add_quoted(tl_text *out, tl_span text);

#endif
