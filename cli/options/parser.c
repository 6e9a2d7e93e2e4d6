#include "cli/options/parser.h"

#include "base/memory.h"
#include "system/spelling.h"

#include <errno.h>
#include <getopt.h>
#include <string.h>

// What getopt_long returns for an option is FIRST_KEY and its place in the list.
enum { PLAIN_WORD = 1, FIRST_KEY = 256, LARGEST_OF_A_PAIR = 1000000 };

bool text_to_count(const char *text, uint64_t *count) {
    return g_ascii_string_to_unsigned(text, 10, 0, UINT64_MAX, count, NULL);
}

bool text_to_int(const char *text, int least, int most, int *number) {
    uint64_t size = 0;
    if (!text_to_count(text + (*text == '-'), &size) || size > INT32_MAX)
        return false;
    *number = *text == '-' ? -(int)size : (int)size;
    return *number >= least && *number <= most;
}

bool text_to_pair(const char *text, const char *separators, int *first, int *second) {
    g_auto(GStrv) parts = g_strsplit_set(text, separators, 2);
    return g_strv_length(parts) == 2 && text_to_int(parts[0], 0, LARGEST_OF_A_PAIR, first) &&
           text_to_int(parts[1], 0, LARGEST_OF_A_PAIR, second);
}

static option_row *row_at(const GArray *rows, size_t place) {
    return &g_array_index(rows, option_row, place);
}

static bool is_left_out(const option_row *row, const char *without) {
    g_autofree char *word = string_format("--%s ", row->name);
    return strstr(without, word) != NULL;
}

// Adds the options or else the last steps, with offsets from the start of the command's struct.
static void gather(GArray *rows, const option_row *table, bool steps) { // NOLINT(misc-no-recursion)
    for (; table->name || table->group || table->finish; table++) {
        if (!table->group) {
            if (steps == !table->name)
                g_array_append_vals(rows, table, 1);
            continue;
        }
        guint first = rows->len;
        gather(rows, table->group, steps);
        g_autofree char *without = string_format("%s ", table->without ? table->without : "");
        for (guint i = rows->len; i-- > first;) {
            row_at(rows, i)->offset += table->offset;
            if (!steps && is_left_out(row_at(rows, i), without))
                g_array_remove_index(rows, i);
        }
    }
}

static int by_name(const void *first, const void *second) {
    return strcmp(((const option_row *)first)->name, ((const option_row *)second)->name);
}

GArray *options_of(const command *chosen) {
    GArray *rows = g_array_new(true, true, sizeof(option_row));
    gather(rows, chosen->options, false);
    g_array_sort(rows, by_name);
    return rows;
}

void refuse(command_line *line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *complaint = string_format_list(_(format), arguments);
    va_end(arguments);
    line->suggests_help |= line->misuse.kind == TL_NO_ERROR;
    tl_error_set(&line->misuse, TL_BAD_INPUT, "%s", complaint);
}

static void *field_of(const command_line *line, const option_row *row) {
    return (char *)line->values + row->offset;
}

static void take_option(command_line *line, const option_row *row, const char *text) {
    void *field = field_of(line, row);
    g_autofree char *range = string_format(_("a whole number from 1 to %d"), row->most);
    const char *wanted = NULL;
    if (row->kind == FLAG_FIELD)
        *(bool *)field = true;
    else if (!*text && !row->may_be_empty)
        wanted = _("a value that is not empty");
    else if (row->kind == TEXT_FIELD)
        *(const char **)field = text;
    else if (row->kind == LIST_FIELD)
        list_add(field, text);
    else if (row->kind == NUMBER_FIELD)
        wanted = text_to_int(text, 1, row->most, field) ? NULL : range;
    else
        wanted = row->read(text, field);
    if (wanted)
        refuse(line, "--%s needs %s, not '%s'", row->name, wanted, text);
}

// Says what the user may have meant by an option that getopt_long does not know.
static void refuse_unknown(command_line *line, const struct option *known, const char *word) {
    g_autofree char *typed = g_strndup(word, strcspn(word, "="));
    g_auto(string_list) names = {0};
    g_auto(tl_text) fitting = {0}, owners = {0};
    for (; known->name; known++) {
        list_adopt(&names, string_format("--%s", known->name));
        if (typed[1] == '-' && g_str_has_prefix(known->name, typed + 2))
            tl_text_format(&fitting, "%s--%s", fitting.length ? ", " : "", known->name);
    }
    for (const command *const *other = line->all; *other && typed[1] == '-'; other++) {
        g_autoptr(GArray) theirs = options_of(*other);
        if (g_array_binary_search(theirs, &(option_row){typed + 2}, by_name, NULL))
            tl_text_format(&owners, "%s%s", owners.length ? ", " : "", (*other)->name);
    }
    if (fitting.length)
        tl_error_set(&line->misuse, TL_BAD_INPUT, "'%s' could be any of %s", typed, fitting.data);
    else if (owners.length)
        tl_error_set(&line->misuse, TL_BAD_INPUT, "no option '%s' here; it belongs to %s", typed,
                     owners.data);
    else
        spelling_fail(N_("option"), typed, &names, &line->misuse);
}

static bool goes_on(const command_line *line) {
    return line->misuse.kind == TL_NO_ERROR && !line->wants_help && !line->wants_usage;
}

static void read_options(command_line *line, int count, char **arguments) {
    int own = (int)line->options->len, help = FIRST_KEY + own, usage = help + 1;
    g_autofree struct option *known = tl_allocate(line->options->len + 3, sizeof *known);
    for (int i = 0; i < own; i++) {
        const option_row *row = row_at(line->options, (size_t)i);
        known[i] = (struct option){row->name, row->value != NULL, NULL, FIRST_KEY + i};
    }
    known[own] = (struct option){"help", no_argument, NULL, help};
    known[own + 1] = (struct option){"usage", no_argument, NULL, usage};
    while (goes_on(line)) {
        char *word = arguments[optind];
        // "-" keeps the order. With ":" it leaves complaints to us: its own are in English.
        int key = getopt_long(count, arguments, "-:", known, NULL);
        if (key == -1)
            break;
        if (key == PLAIN_WORD)
            g_ptr_array_add(line->words, word);
        else if (key == help || strcmp(word, "-h") == 0 || strcmp(word, "-?") == 0)
            line->wants_help = true;
        else if (key == usage)
            line->wants_usage = true;
        else if (key >= FIRST_KEY)
            take_option(line, row_at(line->options, (size_t)(key - FIRST_KEY)), optarg);
        else if (key == ':')
            tl_error_set(&line->misuse, TL_BAD_INPUT, "--%s needs a value: %s",
                         known[optopt - FIRST_KEY].name,
                         row_at(line->options, (size_t)(optopt - FIRST_KEY))->value);
        else if (optopt >= FIRST_KEY)
            tl_error_set(&line->misuse, TL_BAD_INPUT, "--%s takes no value",
                         known[optopt - FIRST_KEY].name);
        else
            refuse_unknown(line, known, word);
    }
    while (optind < count) // After "--".
        g_ptr_array_add(line->words, arguments[optind++]);
}

bool command_line_parse(command_line *line, int count, char **arguments) {
    line->values = tl_allocate(1, line->chosen->options_size);
    line->options = options_of(line->chosen);
    line->steps = g_array_new(false, false, sizeof(option_row));
    gather(line->steps, line->chosen->options, true);
    line->words = g_ptr_array_new();
    for (int i = 1; i < count && strstr(line->chosen->arguments, " -- "); i++) {
        if (strcmp(arguments[i], "--") == 0) {
            line->command = i + 1 < count ? arguments + i + 1 : NULL;
            count = i;
        }
    }
    read_options(line, count, arguments);
    for (size_t i = 0; i < line->steps->len && goes_on(line); i++)
        row_at(line->steps, i)->finish(field_of(line, row_at(line->steps, i)), line);
    return goes_on(line);
}

void take_files(void *files, command_line *line) {
    const command *chosen = line->chosen;
    if (line->words->len > chosen->most_files)
        refuse(line, "unexpected argument '%s'; it takes %s",
               (const char *)line->words->pdata[chosen->most_files], _(chosen->arguments));
    if (line->words->len < chosen->least_files)
        refuse(line, "an argument is missing; it takes %s", _(chosen->arguments));
    for (size_t i = 0; i < line->words->len; i++)
        list_add(files, line->words->pdata[i]);
}

// The steps come first, since what they hold may borrow from the lists.
void command_line_free(command_line *line) {
    g_array_append_vals(line->steps, line->options->data, line->options->len);
    for (size_t i = 0; i < line->steps->len; i++) {
        const option_row *row = row_at(line->steps, i);
        if (row->release)
            row->release(field_of(line, row));
        if (row->kind == LIST_FIELD)
            list_free(field_of(line, row));
    }
    g_array_unref(line->steps);
    g_array_unref(line->options);
    g_ptr_array_unref(line->words);
    free(line->values);
}
