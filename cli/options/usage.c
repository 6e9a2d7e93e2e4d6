#include "cli/options/usage.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cli/output/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 79, HELP_COLUMN = 26 };

static size_t width_of_last_line(const tl_text *text) {
    const char *all = tl_text_string(text), *feed = strrchr(all, '\n');
    return tl_span_width(string_span(feed ? feed + 1 : all));
}

// Goes on with the last line, and starts further ones at `column`.
static void add_wrapped(tl_text *text, const char *words, size_t column) {
    for (tl_span rest = string_span(words), word; (word = tl_span_word(&rest)).length;) {
        size_t width = width_of_last_line(text);
        bool is_first = word.data == words;
        if (width > column && (is_first || width + 1 + tl_span_width(word) > LINE_WIDTH)) {
            tl_text_add(text, "\n");
            width = 0;
        }
        tl_text_repeat(text, ' ', width < column || is_first ? column - width : width > 0);
        tl_text_append(text, word.data, word.length);
    }
    tl_text_add(text, "\n");
}

static void add_option_name(tl_text *text, const struct argp_option *option) {
    tl_text_format(text, "--%s%s%s", option->name, option->arg ? "=" : "",
                   option->arg ? option->arg : "");
}

static void add_usage(tl_text *text, const command *chosen, const char *option_words) {
    g_autofree char *words =
        string_format("tiltlab %s %s %s", chosen->name, option_words, _(chosen->arguments));
    tl_text_add(text, _("Usage: "));
    add_wrapped(text, words, width_of_last_line(text));
}

void print_command_help(const command *chosen, const struct argp_option *known) {
    tl_text text = {0};
    add_usage(&text, chosen, "[OPTION...]");
    tl_text_format(&text, "%s.\n\n", _(chosen->summary));
    for (const struct argp_option *option = known; option->name; option++) {
        tl_text_add(&text, "  ");
        add_option_name(&text, option);
        tl_text_add(&text, width_of_last_line(&text) + 2 > HELP_COLUMN ? "\n" : "");
        add_wrapped(&text, _(option->doc), HELP_COLUMN);
    }
    tl_text_add(&text, "\n");
    add_wrapped(&text, _(chosen->details), 0);
    tl_text_format(&text, _("\nExample:\n  %s\n"), chosen->example);
    print_text(&text);
}

void print_command_usage(const command *chosen, const struct argp_option *known) {
    tl_text text = {0}, names = {0};
    for (const struct argp_option *option = known; option->name; option++) {
        tl_text_add(&names, " [");
        add_option_name(&names, option);
        tl_text_add(&names, "]");
    }
    add_usage(&text, chosen, tl_text_string(&names));
    tl_text_free(&names);
    print_text(&text);
}
