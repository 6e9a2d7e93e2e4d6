// The overview, the manual page and shell completion, all made from the tables of commands.
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/options/problem.h"
#include "fuzz/catalogue.h"

#include <stdlib.h>
#include <string.h>

static const char PURPOSE[] = N_("find a small case that a solution gets wrong");

static const char STATUSES[] = N_("0 all is well; 1 a finding; 2 bad usage or unusable input;\n"
                                  "3 tiltlab or its surroundings failed; 130 and 143 interrupted.");

void print_overview(FILE *stream) {
    fprintf(stream, _("tiltlab: %s\n\nUsage: tiltlab COMMAND PROBLEM [OPTION...]\n\n"), _(PURPOSE));
    for (const command *const *entry = COMMANDS; *entry; entry++)
        fprintf(stream, "  %-9s %s\n", (*entry)->name, _((*entry)->summary));
    fprintf(
        stream,
        _("\nPROBLEM is a number or a name from `tiltlab list`, a problem folder, or a number in "
          "a\ncollection. Try:\n  %s\n  tiltlab stress my.cpp --reference brute.py --generator "
          "gen.py\n  tiltlab COMMAND "
          "--help\n\n"
          "Exit status: %s\n"),
        stress_command.example, _(STATUSES));
}

static void print_roff(const char *before, const char *text, const char *after) {
    g_auto(tl_text) escaped = {0};
    tl_text_add(&escaped, text);
    text_replace(&escaped, "-", "\\-");
    text_replace(&escaped, "'", "\\(aq");
    text_replace(&escaped, "`", "\\(ga");
    printf("%s%s%s", before, tl_text_string(&escaped), after);
}

void print_manual_page(void) {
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
    for (const command *const *entry = COMMANDS; *entry; entry++) {
        printf(".SS \"%s ", (*entry)->name);
        print_roff("", (*entry)->arguments, "\"\n");
        print_roff("", (*entry)->summary, ".\n");
        print_roff("", (*entry)->details, "\n");
        struct argp_option *known = options_of(*entry);
        for (const struct argp_option *option = known; option->name; option++) {
            print_roff(".TP\n\\fB\\-\\-", option->name, "\\fR");
            print_roff(" \\fI", option->arg ? option->arg : "", "\\fR\n");
            print_roff("", option->doc, "\n");
        }
        free(known);
        print_roff(".PP\nExample:\n.B ", (*entry)->example, "\n");
    }
    // Not translated: the manual is in English.
    printf(".SH EXIT STATUS\n%s\n.SH ENVIRONMENT\n.TP\n.B TILTLAB_LANG\nThe language of messages, "
           "ko or en, in place of the locale's.\n.TP\n.B NO_COLOR\nTurns colour off.\n.TP\n.B "
           "TMPDIR\n"
           "Where programs are built and run.\n.TP\n.B TILTLAB_PROBLEMS\nMore collections of "
           "problems, separated by colons.\n.TP\n.B XDG_CACHE_HOME, XDG_DATA_HOME\nWhere builds "
           "and collections are kept.\n.TP\n.B TILTLAB_NO_AVX2\nMakes the AVX2 solvers step "
           "aside.\n"
           ".SH SECURITY\nPrograms that are judged, and those of a class or a collection, are "
           "confined "
           "with Landlock and seccomp where the kernel allows it. All others run with the rights "
           "of the user. judging.md says what confinement does not stop.\n",
           STATUSES);
}

static void print_solver_names(solver_list list) {
    for (size_t i = 0; i < list.count; i++)
        puts(list.solvers[i]->name);
    solvers_free(&list);
}

static void complete_value(const char *option, const builtin_problem *builtin) {
    if (strcmp(option, "--format") == 0)
        puts("plain\nkattis\nkattis-legacy");
    if (strcmp(option, "--target") == 0)
        puts("solvers\nparser");
    if (builtin && strcmp(option, "--solver") == 0)
        print_solver_names(solvers_fit(builtin));
    if (builtin && strcmp(option, "--inject") == 0)
        print_solver_names(faults_fit(builtin));
    if (builtin && strcmp(option, "--family") == 0)
        for (const case_family *family = builtin->lab->families; family->name; family++)
            puts(family->name);
}

// `words` ends with the one being typed. The shell picks what matches, and else offers files.
void print_completions(int count, char **words) {
    const command *chosen = NULL;
    for (const command *const *entry = COMMANDS; *entry; entry++)
        if (count <= 1)
            puts((*entry)->name);
        else if (strcmp((*entry)->name, words[0]) == 0)
            chosen = *entry;
    if (!chosen)
        return;
    if (words[count - 1][0] == '-') {
        struct argp_option *known = options_of(chosen);
        for (const struct argp_option *option = known; option->name; option++)
            printf("--%s\n", option->name);
        free(known);
    } else if (chosen == &problems_command && count == 2) {
        puts("add\nlist\nupdate\nremove");
    } else if (count > 2) {
        complete_value(words[count - 2], builtin_named_by(words + 1, (size_t)count - 2));
    } else if (strstr(chosen->arguments, "PROBLEM")) {
        for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++)
            printf("%s\n%s\n", builtin->problem->id, builtin->problem->name);
    }
}
