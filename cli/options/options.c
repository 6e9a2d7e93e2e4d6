#include "cli/options/options.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cli/options/flags.h"
#include "cli/options/misuse.h"
#include "cli/options/problem.h"
#include "cli/options/usage.h"
#include "cli/options/values.h"
#include "cli/output/terminal.h"
#include "fuzz/catalogue.h"
#include "problem/formats/folder/layout.h"
#include "system/files.h"
#include "system/workers.h"

#include <string.h>

enum { USAGE_KEY = 256, FIRST_KEY, MOST_JOBS = 256 };

// Not translated: the options of every command that takes any problem.
static const char PART_OPTIONS[] = " reference generator validator checker tolerance tokens exact "
                                   "ignore-case any-order include no-sandbox ";

typedef struct {
    const char *name, *argument, *help;
    enum { FLAG, TEXT, LIST, SECONDS, POSITIVE, FLAGS, SPECIAL } kind;
    int most;      // For POSITIVE.
    size_t offset; // In `options`.
} option_row;

#define AT(field) .offset = offsetof(options, field)

static const option_row OPTIONS[] = {
    {"answer", "A", N_("Only cases whose answer (its first number) is A"), SPECIAL, AT(answer)},
    {"any-order", NULL, N_("The lines of an output may come in any order"), FLAG,
     AT(compared.any_order)},
    {"baseline", "OLD.json", N_("Compare with a saved run"), TEXT, AT(baseline)},
    {"by-symmetry", NULL, N_("Solve one board of each class of rotations and mirror images"), FLAG,
     AT(by_symmetry)},
    {"case", "FILE",
     N_("Try just the cases in this file, folder or zip, or for suite, include them; several may "
        "follow"),
     LIST, AT(cases)},
    {"checker", "FILE", N_("Says whether an output is right, where several can be"), TEXT,
     AT(checker)},
    {"corpus", "DIR", N_("Start from this folder's inputs too, and add new ones to it"), TEXT,
     AT(corpus)},
    {"count", "N", N_("How many cases"), SPECIAL, AT(count)},
    {"csv", NULL, N_("Print CSV in place of the text"), FLAG, AT(csv)},
    {"exact", NULL, N_("Compare outputs byte for byte"), FLAG, AT(exact)},
    {"explain", NULL, N_("Show how each answer comes about"), FLAG, AT(explain)},
    {"fail-above", "PERCENT",
     N_("With --baseline: exit with status 1 if anything slowed by more than this, beyond the "
        "noise"),
     SPECIAL, AT(fail_above)},
    {"family", "F", N_("Cases of this one family, not of all; see `tiltlab list PROBLEM`"), TEXT,
     AT(family)},
    {"feedback", "DIR", N_("Write one file for each student there, to hand over"), TEXT,
     AT(feedback)},
    {"filter", "REGEX", N_("Only benchmarks whose ID/SOLVER/WORKLOAD matches"), TEXT, AT(filter)},
    {"flags", "[LANGUAGE=]WORDS",
     N_("Compiler flags in place of the default, such as '-O0 -std=c++20' or 'python=-O'; may be "
        "repeated"),
     FLAGS, AT(flags)},
    {"force", NULL, N_("Go ahead where it would otherwise refuse"), FLAG, AT(force)},
    {"format", "NAME", N_("plain (the default), kattis or kattis-legacy"), TEXT, AT(format)},
    {"from", "FILE", N_("Start from this board too, which may be smaller; may be repeated"), LIST,
     AT(from)},
    {"generator", "FILE", N_("Prints a random case, given a seed; may be repeated"), LIST,
     AT(generators)},
    {"ignore-case", NULL, N_("Small and capital letters in an output are alike"), FLAG,
     AT(compared.ignores_case)},
    {"include", "DIR", N_("A folder of C and C++ headers, such as testlib.h; may be repeated"),
     LIST, AT(includes)},
    {"inject", "FAULT", N_("Add a deliberately wrong solver; see `tiltlab list PROBLEM`"), TEXT,
     AT(inject)},
    {"jobs", "J", N_("How many cores to use (default: all)"), POSITIVE, AT(jobs),
     .most = MOST_JOBS},
    {"json", NULL, N_("Print one JSON object in place of the text"), FLAG, AT(json)},
    {"language", "NAME",
     N_("c, c++, python, pypy, java, javascript, typescript, rust, go, kotlin, c# or ruby "
        "(default: "
        "by extension)"),
     TEXT, AT(language)},
    {"memory-limit", "MB", N_("In place of the problem's limit and the language's allowance"),
     POSITIVE, AT(memory_limit), .most = 1 << 20},
    {"merge", "DIR", N_("Do not fuzz: add to --corpus what is new in this folder; may be repeated"),
     LIST, AT(merge)},
    {"no-sandbox", NULL, N_("Let the programs of a class or a collection run with your rights"),
     FLAG, AT(no_sandbox)},
    {"no-seeds", NULL, N_("Start without the seed corpus"), FLAG, AT(no_seeds)},
    {"out", "DIR", N_("The folder to write to"), TEXT, AT(out)},
    {"reference", "FILE", N_("In place of PROBLEM: the program whose answers count as right"), TEXT,
     AT(reference)},
    {"reject", "FILE", N_("A wrong program that the test set must catch; may be repeated"), LIST,
     AT(rejected)},
    {"repetitions", "N", N_("Repetitions of each solver's benchmark (default: 15)"), POSITIVE,
     AT(repetitions), .most = 1000},
    {"score", "DIR", N_("Rate the test set in this folder, and write nothing"), TEXT, AT(score)},
    {"seed", "S", N_("Repeat a run (default: a new seed, which is printed)"), SPECIAL, AT(seed)},
    {"shard", "I/N", N_("Only part I of N"), SPECIAL, AT(shard)},
    {"show-tests", NULL, N_("With --feedback: quote failing tests that are no samples, too"), FLAG,
     AT(show_tests)},
    {"shrink", NULL, N_("With --case: shrink the case if the program fails on it"), FLAG,
     AT(shrink)},
    {"size", "RxC", N_("Rows by columns (for 6118, vertices by edges)"), SPECIAL, AT(size)},
    {"solver", "NAME", N_("Which solver; see `tiltlab list PROBLEM`"), LIST, AT(solvers)},
    {"strict", NULL, N_("Accept only one case a file, byte for byte in the judge's form"), FLAG,
     AT(strict)},
    {"suite", "DIR", N_("A folder, zip or cph .prob file of cases (default: a fresh suite)"), TEXT,
     AT(suite)},
    {"target", "NAME", N_("solvers (the default), or parser for raw bytes"), TEXT, AT(target)},
    {"time", "SECONDS", N_("How long to go on"), SECONDS, AT(time)},
    {"time-limit", "SECONDS",
     N_("CPU time for one case, in place of the problem's limit and the language's allowance"),
     SECONDS, AT(time_limit)},
    {"tokens", NULL, N_("Compare outputs token by token, whatever their blanks and line breaks"),
     FLAG, AT(tokens)},
    {"tolerance", "E", N_("Numbers are right within this absolute or relative error"), SPECIAL,
     AT(compared.tolerance)},
    {"validator", "FILE",
     N_("Says whether an input is legal; with it, cases are also grown and edited"), TEXT,
     AT(validator)},
};

bool takes_option(const command *chosen, const char *name) {
    g_autofree char *word = string_format(" %s ", name);
    return strstr(chosen->option_names, word) ||
           (chosen->takes_any_problem && strstr(PART_OPTIONS, word));
}

static const struct argp_option HELP_OPTIONS[] = {
    {"help", '?', .doc = N_("Give this help list")},
    {"usage", USAGE_KEY, .doc = N_("Give a short usage message")},
    {NULL, 'h', .flags = OPTION_HIDDEN}};

struct argp_option *options_of(const command *chosen) {
    struct argp_option *list = tl_allocate(COUNT_OF(OPTIONS) + COUNT_OF(HELP_OPTIONS) + 1,
                                           sizeof *list),
                       *next = list;
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (takes_option(chosen, OPTIONS[i].name))
            *next++ = (struct argp_option){
                OPTIONS[i].name, FIRST_KEY + (int)i, OPTIONS[i].argument, 0, OPTIONS[i].help, 0};
    }
    return list;
}

static struct argp_option *options_with_help(const command *chosen) {
    struct argp_option *list = options_of(chosen), *end = list;
    while (end->name)
        end++;
    memcpy(end, HELP_OPTIONS, sizeof HELP_OPTIONS);
    return list;
}

// Each of these returns NULL, or what the value should have been.
static const char *take_special(const option_row *row, const char *text, options *given) {
    if (row->offset == offsetof(options, answer)) {
        given->has_answer = true;
        return value_integer(text, -1, INT32_MAX, &given->answer)
                   ? NULL
                   : _("-1 or a whole number up to 2147483647");
    }
    if (row->offset == offsetof(options, count)) {
        given->has_count = true;
        return value_count(text, &given->count) && given->count > 0 &&
                       given->count <= 1000000000000000
                   ? NULL
                   : _("a whole number from 1 to 1000000000000000");
    }
    if (row->offset == offsetof(options, seed)) {
        given->has_seed = true;
        return value_count(text, &given->seed) ? NULL
                                               : _("a whole number from 0 to 18446744073709551615");
    }
    if (row->offset == offsetof(options, fail_above)) {
        given->has_fail_above = true;
        return value_percentage(text, &given->fail_above)
                   ? NULL
                   : _("a percentage from 0 to 1000000, such as 15");
    }
    if (row->offset == offsetof(options, compared.tolerance))
        return value_fraction(text, &given->compared.tolerance)
                   ? NULL
                   : _("a number from 0 to 1, such as 1e-6");
    int first = 0, second = 0;
    if (row->offset == offsetof(options, size)) {
        bool valid = value_pair(text, "xX", &first, &second) && first > 0 && second > 0;
        given->size = (tl_size){first, second};
        return valid ? NULL : _("rows and columns, such as 10x10");
    }
    if (!value_pair(text, "/", &first, &second) || second == 0 || first > second)
        return _("a part and the number of parts, such as 1/8");
    given->shard = (uint64_t)(first % second); // Counting from 0 or from 1 covers the same parts.
    given->shard_count = (uint64_t)second;
    return NULL;
}

// What was typed may hold anything, and argp would print it as it is.
TL_PRINTF(2, 3) static void refuse(const struct argp_state *state, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *complaint = string_format_list(_(format), arguments);
    va_end(arguments);
    say("%s: %s", state->name, complaint);
    say("Try `%s --help` for more.", state->name);
    exit(BAD_USAGE);
}

static void give_up(const char *name, const tl_error *error) {
    say("%s: %s", name, error->message);
    exit(BAD_USAGE);
}

static void take_flags(const char *text, options *given, const struct argp_state *state) {
    tl_error error = {0};
    if (!flags_take(text, given, &error))
        refuse(state, "--flags: %s", error.message);
}

static void take_option(const option_row *row, const char *text, options *given,
                        const struct argp_state *state) {
    void *field = (char *)given + row->offset;
    char range[100]; // Not on the heap, since a refusal does not return.
    snprintf(range, sizeof range, _("a whole number from 1 to %d"), row->most);
    const char *wanted = NULL;
    if (row->kind == FLAG)
        *(bool *)field = true;
    else if (row->kind == FLAGS)
        take_flags(text, given, state);
    else if (!*text)
        wanted = _("a value that is not empty");
    else if (row->kind == TEXT)
        *(const char **)field = text;
    else if (row->kind == LIST)
        list_add(field, text);
    else if (row->kind == SECONDS)
        wanted =
            value_seconds(text, field) ? NULL : _("a number of seconds above 0, up to 10000000");
    else if (row->kind == POSITIVE)
        wanted = value_integer(text, 1, row->most, field) ? NULL : range;
    else
        wanted = take_special(row, text, given);
    if (wanted)
        refuse(state, "--%s needs %s, not '%s'", row->name, wanted, text);
}

typedef struct {
    const command *chosen;
    options *given;
    char **words; // The arguments that are no options, from the first that is not yet taken.
    size_t word_count;
} parse;

static bool names_parts(const options *given) {
    return given->reference || given->generators.count || given->validator || given->checker;
}

// --reference stands for the problem. So do the other parts, unless a problem comes first.
static bool starts_with_problem(const parse *context) {
    const options *given = context->given;
    if (!strstr(context->chosen->arguments, "PROBLEM") || context->word_count == 0)
        return false;
    const char *first = context->words[0];
    if (given->reference)
        return path_is_folder(first);
    bool is_file = strcmp(first, "-") == 0 || (path_exists(first) && !path_is_folder(first));
    return !names_parts(given) || !is_file;
}

static void take_problem(parse *context, const struct argp_state *state) {
    options *given = context->given;
    tl_error error = {0};
    if (starts_with_problem(context)) {
        size_t taken =
            problem_take(context->chosen, context->words, context->word_count, given, &error);
        context->words += taken;
        context->word_count -= taken;
    } else if (string_starts_with(context->chosen->arguments, "PROBLEM") && !names_parts(given)) {
        refuse(state, "which problem? `tiltlab list` shows them");
    }
    bool has_builtin = given->builtin || (context->word_count && !path_exists(context->words[0]) &&
                                          builtin_find(context->words[0], &(tl_error){0}));
    if (has_builtin && names_parts(given))
        tl_error_set(&error, TL_BAD_INPUT,
                     "a built-in problem has its own reference, generators, validator and checker");
    if (error.kind != TL_NO_ERROR)
        give_up(state->name, &error);
}

// `--case *.in` leaves all its files but one among the arguments. The program is the source among
// those, or else the first.
static void take_further_cases(parse *context) {
    options *given = context->given;
    size_t wanted = given->command ? 0 : context->chosen->most_files, kept = 0;
    if (given->cases.count == 0 || context->word_count <= wanted)
        return;
    size_t sources = 0;
    for (size_t i = 0; i < context->word_count; i++)
        sources += path_is_source(context->words[i]);
    for (size_t i = 0; i < context->word_count; i++) {
        char *word = context->words[i];
        if (path_is_source(word) || (sources == 0 && kept < wanted))
            context->words[kept++] = word;
        else
            list_add(&given->cases, word);
    }
    context->word_count = kept;
}

static void choose_comparison(options *given, const struct argp_state *state) {
    comparison *how = &given->compared;
    how->rule = given->tokens ? COMPARE_TOKENS : COMPARE_AS_USUAL;
    if (given->exact &&
        (given->tokens || how->ignores_case || how->any_order || how->tolerance > 0))
        refuse(state, "--exact compares byte for byte, and so goes with none of --tokens, "
                      "--ignore-case, --any-order and --tolerance");
    if (given->exact)
        how->rule = COMPARE_BYTES;
}

// The options have all been seen by now.
static void take_words(parse *context, const struct argp_state *state) {
    const command *chosen = context->chosen;
    choose_comparison(context->given, state);
    take_problem(context, state);
    take_further_cases(context);
    if (context->word_count > chosen->most_files)
        refuse(state, "unexpected argument '%s'; it takes %s", context->words[chosen->most_files],
               _(chosen->arguments));
    if (context->word_count < chosen->least_files)
        refuse(state, "an argument is missing; it takes %s", _(chosen->arguments));
    for (size_t i = 0; i < context->word_count; i++)
        list_add(&context->given->files, context->words[i]);
}

static error_t take(int key, char *text, struct argp_state *state) {
    parse *context = state->input;
    if (key == '?' || key == 'h' || key == USAGE_KEY) {
        (key == USAGE_KEY ? print_command_usage : print_command_help)(context->chosen,
                                                                      state->root_argp->options);
        exit(0);
    }
    if (key >= FIRST_KEY && key < FIRST_KEY + (int)COUNT_OF(OPTIONS))
        take_option(&OPTIONS[key - FIRST_KEY], text, context->given, state);
    else if (key == ARGP_KEY_ARG)
        context->words[context->word_count++] = text;
    else if (key == ARGP_KEY_END)
        take_words(context, state);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

void options_parse(const command *chosen, int count, char **arguments, options *given) {
    static char name[32];
    static struct argp parser; // Static, since argp may exit while these are in use.
    static struct argp_option *known;
    static char **words;
    *given = (options){.jobs = workers_available(), .shard_count = 1};
    for (int i = 1; i < count && strstr(chosen->arguments, " -- "); i++) {
        if (strcmp(arguments[i], "--") == 0) {
            given->command = i + 1 < count ? arguments + i + 1 : NULL;
            count = i;
        }
    }
    snprintf(name, sizeof name, "tiltlab %s", chosen->name);
    arguments[0] = name;
    known = options_with_help(chosen);
    tl_error error = {0};
    if (!options_are_well_used(known, count, arguments, &error))
        give_up(name, &error);
    parser = (struct argp){.options = known, .parser = take};
    argp_err_exit_status = BAD_USAGE;
    words = tl_allocate((size_t)count, sizeof *words);
    argp_parse(&parser, count, arguments, ARGP_IN_ORDER | ARGP_NO_HELP, NULL,
               &(parse){chosen, given, words});
    free(words);
    free(known);
}

void options_free(options *given) {
    free(given->folder);
    list_free(&given->generators);
    list_free(&given->includes);
    list_free(&given->files);
    list_free(&given->solvers);
    list_free(&given->cases);
    list_free(&given->merge);
    list_free(&given->from);
    list_free(&given->rejected);
    list_free(&given->language_flags);
}

char *const *files_or_standard_input(const options *given) {
    static char *const standard_input[] = {"-", NULL};
    return given->files.count ? given->files.items : standard_input;
}
