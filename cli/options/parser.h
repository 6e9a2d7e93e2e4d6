// Commands and their options as tables, and the parser that fills a command's own struct from them.
#ifndef CLI_OPTIONS_PARSER_H
#define CLI_OPTIONS_PARSER_H

#include "base/translation.h"
#include "fuzz/lab.h"
#include "system/strings.h"

typedef struct command_line command_line;

// A row of a table, which ends with `{0}`. It is an option, a group or a last step.
typedef struct option_row {
    const char *name, *value, *help; // `value` as the help shows it, or NULL if it takes none.
    size_t offset;                   // These two come from FIELD.
    enum { OTHER_FIELD, FLAG_FIELD, TEXT_FIELD, LIST_FIELD, NUMBER_FIELD } kind;
    int most; // For a number, of which the least is 1.
    // For any other field. Returns NULL, or what the value should have been.
    const char *(*read)(const char *text, void *field);
    bool may_be_empty;
    // For the shell's completion: values, one a line, or what prints those of a problem.
    const char *choices;
    void (*complete)(const builtin_problem *builtin);

    const struct option_row *group; // A table that commands share, whose struct is the field,
    const char *without;            // less options such as "--count --time".

    void (*finish)(void *field, command_line *line); // When all options have been read.
    void (*release)(void *field);                    // When the command is over. May be NULL.
} option_row;

// Where the value goes. The field's type says how it is read.
#define FIELD(type, field)                                                                         \
    .offset = offsetof(type, field),                                                               \
    .kind = _Generic(((type *)0)->field, bool: FLAG_FIELD, const char *: TEXT_FIELD, string_list: LIST_FIELD, int: NUMBER_FIELD, default: OTHER_FIELD)

typedef struct {
    const char *name;
    const char *arguments; // As in the usage line. PROBLEM and "--" are taken from it.
    const char *summary, *details, *example;
    const char *heading; // In the overview, of the first command of a group.
    const option_row *options;
    size_t options_size; // Of the struct that they fill, which starts as zeros.
    size_t least_files, most_files;
    bool may_lack_problem; // Its one file is a program, and the problem may be what lies beside it.
    const char *choices;   // NULL, or its first arguments, one a line.
    int (*run)(void *options, tl_error *error); // Returns 0 or 1, unless it sets the error.
} command;

// Starts with the first two.
struct command_line {
    const command *chosen;
    const command *const *all; // Ends with NULL.
    void *values;              // The command's struct.
    GArray *options, *steps;   // Of option_row.
    GPtrArray *words;          // The arguments that are no options, and that no step has taken.
    char *const *command;      // What follows "--", or NULL.
    bool wants_help, wants_usage;
    tl_error misuse;
    bool suggests_help;
};

// The first argument is the command's name. False if it is misused, or help is wanted.
bool command_line_parse(command_line *line, int count, char **arguments);
void command_line_free(command_line *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(command_line, command_line_free)

// Records a misuse that the command's help would clear up. It translates the format.
void refuse(command_line *line, const char *format, ...) TL_PRINTF(2, 3);

// A last step for a string_list: takes the words, if the command takes so many.
void take_files(void *files, command_line *line);

// A command's options in the order of their names, as option_row, and after them an empty row.
GArray *options_of(const command *chosen);

// These accept the whole text or nothing.
bool text_to_count(const char *text, uint64_t *count);
bool text_to_int(const char *text, int least, int most, int *number);
// Two numbers from 0 to a million, with one of `separators` between them.
bool text_to_pair(const char *text, const char *separators, int *first, int *second);

#endif
