#include "cli/options/help.h"

#include "base/characters.h"
#include "cli/options/problem.h"
#include "fuzz/catalogue.h"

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

static void add_option_name(tl_text *text, const option_row *option) {
    tl_text_format(text, "--%s%s%s", option->name, option->value ? "=" : "",
                   option->value ? option->value : "");
}

static const option_row *first_of(const GArray *options) {
    return &g_array_index(options, option_row, 0);
}

static GArray *options_with_help(const command *chosen) {
    static const option_row helps[] = {{"help", .help = N_("Give this help list")},
                                       {"usage", .help = N_("Give a short usage message")}};
    return g_array_append_vals(options_of(chosen), helps, G_N_ELEMENTS(helps));
}

static void add_usage(tl_text *text, const command *chosen, const char *option_words) {
    g_autofree char *words =
        string_format("tiltlab %s %s %s", chosen->name, option_words, _(chosen->arguments));
    tl_text_add(text, _("Usage: "));
    add_wrapped(text, words, width_of_last_line(text));
}

void print_command_help(const command *chosen) {
    g_autoptr(GArray) known = options_with_help(chosen);
    tl_text text = {0};
    add_usage(&text, chosen, "[OPTION...]");
    tl_text_format(&text, "%s.\n\n", _(chosen->summary));
    for (const option_row *option = first_of(known); option->name; option++) {
        tl_text_add(&text, "  ");
        add_option_name(&text, option);
        tl_text_add(&text, width_of_last_line(&text) + 2 > HELP_COLUMN ? "\n" : "");
        add_wrapped(&text, _(option->help), HELP_COLUMN);
    }
    tl_text_add(&text, "\n");
    add_wrapped(&text, _(chosen->details), 0);
    tl_text_format(&text, _("\nExample:\n  %s\n"), chosen->example);
    print_text(&text);
}

void print_command_usage(const command *chosen) {
    g_autoptr(GArray) known = options_with_help(chosen);
    g_auto(tl_text) text = {0}, names = {0};
    for (const option_row *option = first_of(known); option->name; option++) {
        tl_text_add(&names, " [");
        add_option_name(&names, option);
        tl_text_add(&names, "]");
    }
    add_usage(&text, chosen, tl_text_string(&names));
    print_text(&text);
}

static const char PURPOSE[] = N_("find a small case that a solution gets wrong");

static const char STATUSES[] = N_("0 all is well; 1 a finding; 2 bad usage or unusable input;\n"
                                  "3 tiltlab or its surroundings failed; 130 and 143 interrupted.");

void print_overview(const command *const *all, FILE *stream) {
    fprintf(stream, _("tiltlab: %s\nUsage: tiltlab COMMAND [PROBLEM] [FILE] [OPTION...]\n"),
            _(PURPOSE));
    for (; *all; all++) {
        if ((*all)->heading)
            fprintf(stream, "\n%s:\n", _((*all)->heading));
        fprintf(stream, "  %-9s %s\n", (*all)->name, _((*all)->summary));
    }
    fprintf(stream,
            _("\nPROBLEM is a number from `tiltlab list` or a collection, a folder, or a package.\n"
              "Without it, the problem is what lies beside FILE. Try:\n"
              "  tiltlab test my.cpp\n  tiltlab stress 13460 my.py\n  tiltlab COMMAND "
              "--help\n\nExit status: %s\n"),
            _(STATUSES));
}

static void print_roff(const char *before, const char *text, const char *after) {
    g_auto(tl_text) escaped = {0};
    tl_text_add(&escaped, text);
    text_replace(&escaped, "-", "\\-");
    text_replace(&escaped, "'", "\\(aq");
    text_replace(&escaped, "`", "\\(ga");
    printf("%s%s%s", before, tl_text_string(&escaped), after);
}

void print_manual_page(const command *const *all) {
    // Not translated: the manual is in English.
    printf(".TH TILTLAB 1 \"\" \"tiltlab %s\"\n.SH NAME\ntiltlab \\- %s\n.SH SYNOPSIS\n.B tiltlab\n"
           ".I COMMAND PROBLEM\n.RI [ OPTION ...]\n.SH PROBLEMS\n",
           TILTLAB_VERSION, PURPOSE);
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        printf(".TP\n.B %s", builtin->problem->id);
        print_roff(", ", builtin->problem->name, "\n");
        print_roff("", builtin->problem->title, "\n");
    }
    puts(".SH COMMANDS");
    for (const command *const *entry = all; *entry; entry++) {
        printf(".SS \"%s ", (*entry)->name);
        print_roff("", (*entry)->arguments, "\"\n");
        print_roff("", (*entry)->summary, ".\n");
        print_roff("", (*entry)->details, "\n");
        g_autoptr(GArray) known = options_of(*entry);
        for (const option_row *option = first_of(known); option->name; option++) {
            print_roff(".TP\n\\fB\\-\\-", option->name, "\\fR");
            print_roff(" \\fI", option->value ? option->value : "", "\\fR\n");
            print_roff("", option->help, "\n");
        }
        print_roff(".PP\nExample:\n.B ", (*entry)->example, "\n");
    }
    // Not translated: the manual is in English.
    printf(
        ".SH EXIT STATUS\n%s\n.SH ENVIRONMENT\n"
        ".TP\n.B TILTLAB_LANG\nThe language of messages, ko or en, in place of the locale's.\n"
        ".TP\n.B NO_COLOR\nTurns colour off.\n"
        ".TP\n.B TMPDIR\nWhere programs are built and run.\n"
        ".TP\n.B TILTLAB_PROBLEMS\nMore collections of problems, separated by colons.\n"
        ".TP\n.B XDG_CACHE_HOME, XDG_DATA_HOME\nWhere builds and collections are kept.\n"
        ".TP\n.B TILTLAB_NO_AVX2, TILTLAB_NO_AVX512\nMakes the solvers that need those step "
        "aside.\n"
        ".SH SECURITY\nPrograms that are judged, and those of a class or a collection, are "
        "confined with Landlock and seccomp, unless --no-sandbox is given. All others run with the "
        "rights of the user. confinement.md says what that does not stop.\n",
        STATUSES);
}

static void complete_option(const command *chosen, size_t count, char **words) {
    g_autoptr(GArray) known = options_of(chosen);
    for (const option_row *option = first_of(known); option->name; option++) {
        g_autofree char *name = string_format("--%s", option->name);
        if (words[count - 1][0] == '-')
            puts(name);
        else if (option->choices && strcmp(name, words[count - 2]) == 0)
            puts(option->choices);
        else if (option->complete && strcmp(name, words[count - 2]) == 0 &&
                 builtin_named_by(words + 1, count - 2))
            option->complete(builtin_named_by(words + 1, count - 2));
    }
}

void print_completions(const command *const *all, int count, char **words) {
    const command *chosen = NULL;
    for (; *all; all++)
        if (count <= 1)
            puts((*all)->name);
        else if (strcmp((*all)->name, words[0]) == 0)
            chosen = *all;
    if (!chosen)
        return;
    if (count > 2 || words[1][0] == '-')
        complete_option(chosen, (size_t)count, words);
    else if (chosen->choices)
        puts(chosen->choices);
    else if (strstr(chosen->arguments, "PROBLEM"))
        for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++)
            printf("%s\n%s\n", builtin->problem->id, builtin->problem->name);
}
