#include "cli/options/problem.h"

#include "base/memory.h"
#include "fuzz/catalogue.h"
#include "problem/collections/collections.h"
#include "problem/tests/case_store.h"
#include "system/files.h"
#include "system/hangul.h"

#include "cli/options/own_folder.h"
#include "problem/formats/formats.h"
#include "system/folders/zip.h"
#include <math.h>
#include <stdatomic.h>
#include <string.h>

static void explain_unknown(const char *name, const tl_error *not_built_in, tl_error *error) {
    g_auto(string_list) roots = {0};
    collections_list(&roots);
    if (path_exists(name))
        tl_error_set(error, TL_BAD_INPUT,
                     "%s is a file, and no problem. Name the problem or its folder first, or give "
                     "--reference and --spec",
                     name);
    else if (name[0] == '.' || name[0] == '/')
        tl_error_set(error, TL_BAD_INPUT, "%s: there is no such folder", name);
    else if (roots.count)
        tl_error_set(error, TL_BAD_INPUT,
                     "%s\nNor is it a folder, or one problem of your collections: `tiltlab "
                     "problems list WORD` searches them, and `tiltlab problems add` adds another.",
                     not_built_in->message);
    else
        tl_error_set(error, TL_BAD_INPUT,
                     "%s\nFor thousands more, add a collection:\n  tiltlab problems add %s",
                     not_built_in->message, PUBLIC_COLLECTION);
}

static bool is_number(const char *word) {
    return *word && !word[strspn(word, "0123456789")] && !path_exists(word);
}

// A title may come without quotes, and the longest wins, since one is the start of three others. A
// number after it belongs to the name, which is then no title. Returns how many words it joined.
static size_t join_title(char *const *words, size_t count, tl_text *title) {
    size_t taken = 1, length = strlen(words[0]);
    bool is_title = false;
    for (size_t i = 0; i < count; i++) {
        bool goes_on = is_title && is_number(words[i]);
        tl_text_format(title, "%s%s", i ? " " : "", words[i]);
        is_title = builtin_titled(tl_text_string(title)) != NULL;
        if (is_title || goes_on) {
            taken = i + 1;
            length = title->length;
        }
    }
    tl_text_truncate(title, length);
    return taken;
}

const builtin_problem *builtin_named_by(char *const *words, size_t count) {
    g_auto(tl_text) title = {0};
    join_title(words, count, &title);
    const builtin_problem *titled = builtin_titled(tl_text_string(&title));
    return titled ? titled : builtin_find(words[0], &(tl_error){0});
}

// No title is suggested as the nearest: one that is a digit away is another problem.
static void list_titles(const char *name, tl_error *error) {
    g_auto(tl_text) all = {0};
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++)
        tl_text_format(&all, "\n  %-5s  %s", builtin->problem->id, builtin->korean_title);
    tl_error_set(error, TL_BAD_INPUT, "no problem '%s'; type one of these numbers or titles:%s",
                 name, tl_text_string(&all));
}

static bool holds_files(const char *path) {
    return path_is_folder(path) || (path_is_zip(path) && path_exists(path));
}

// Takes a built-in number or name; else a folder or a zip; else a problem in a collection; else a
// Korean title, which may be several words. Returns NULL for a folder, whose path the caller frees.
static const builtin_problem *find_problem(command_line *line, bool only_builtin, char **folder) {
    char *const *words = (char *const *)line->words->pdata;
    const char *name = words[0];
    const builtin_problem *builtin = builtin_find(name, &(tl_error){0});
    g_auto(tl_text) title = {0};
    size_t taken = builtin ? 1 : join_title(words, line->words->len, &title);
    const builtin_problem *titled = builtin ? NULL : builtin_titled(tl_text_string(&title));
    if (!builtin && !(only_builtin && titled))
        *folder = holds_files(name) ? tl_duplicate(name) : collections_find(name);
    g_ptr_array_remove_range(line->words, 0, *folder ? 1 : (guint)taken);
    if (*folder && only_builtin)
        tl_error_set(&line->misuse, TL_BAD_INPUT,
                     "%s is for the built-in problems, and %s is none of them", line->chosen->name,
                     name);
    if (builtin || *folder || titled)
        return *folder || builtin ? builtin : titled;
    tl_error not_built_in = {0};
    if (hangul_occurs_in(tl_text_string(&title)))
        list_titles(tl_text_string(&title), &not_built_in);
    else
        builtin_find(tl_text_string(&title), &not_built_in);
    if (only_builtin)
        line->misuse = not_built_in;
    else
        explain_unknown(tl_text_string(&title), &not_built_in, &line->misuse);
    return NULL;
}

static void refuse_absence(command_line *line) {
    if (g_str_has_prefix(line->chosen->arguments, "PROBLEM") || line->chosen->may_lack_problem)
        refuse(line, "which problem? `tiltlab list` shows them");
}

void take_builtin(void *builtin, command_line *line) {
    g_autofree char *folder = NULL;
    g_auto(string_list) none = {0};
    if (line->words->len)
        *(const builtin_problem **)builtin = find_problem(line, true, &folder);
    else
        refuse_absence(line);
    take_files(&none, line);
}

static const char *first_word(const command_line *line) {
    return line->words->len ? line->words->pdata[0] : NULL;
}

// --reference stands for the problem. So do its other programs, unless a problem comes first.
static void take_problem(problem_arguments *given, command_line *line) {
    problem_options *options = &given->options;
    const char *first = first_word(line);
    bool names_roles = options->reference || options->generators || options->validator ||
                       options->checker || options->interactor || options->spec || options->samples;
    bool is_zipped = first && path_is_zip(first) && path_is_package(first);
    bool is_file = first && (strcmp(first, "-") == 0 ||
                             (path_exists(first) && !is_zipped && !path_is_folder(first)));
    if (first &&
        (options->reference ? path_is_folder(first) || is_zipped : !names_roles || !is_file)) {
        options->builtin = find_problem(line, false, &given->folder);
        options->folder = given->folder;
        options->name = first;
    } else if (!names_roles) {
        refuse_absence(line);
    }
    const char *next = first_word(line);
    if (names_roles &&
        (options->builtin || (next && !path_exists(next) && builtin_find(next, &(tl_error){0}))))
        tl_error_set(&line->misuse, TL_BAD_INPUT,
                     "a built-in problem has its own reference, generators, validator and checker");
}

// `--case *.in` leaves all its files but one among the arguments. The program is the source among
// those, or else the first.
static void take_further_cases(problem_arguments *given, command_line *line) {
    GPtrArray *words = line->words;
    size_t wanted = line->command ? 0 : line->chosen->most_files, sources = 0;
    if (given->cases.count == 0 || words->len <= wanted)
        return;
    for (guint i = 0; i < words->len; i++)
        sources += path_is_source(words->pdata[i]);
    for (guint kept = 0; kept < words->len;)
        if (path_is_source(words->pdata[kept]) || (sources == 0 && kept < wanted))
            kept++;
        else
            list_add(&given->cases, g_ptr_array_remove_index(words, kept));
}

static void finish(void *field, command_line *line) {
    problem_arguments *given = field;
    given->folder = take_own_folder(&given->options, &given->generators, given->cases.count, line);
    given->options.name = given->options.folder = given->folder;
    given->options.can_do_without_reference = line->chosen->may_lack_problem;
    given->options.generators = given->generators.items;
    given->options.includes = given->includes.items;
    given->options.where = given->where.items;
    comparison *how = &given->options.compared;
    how->rule = given->exact ? COMPARE_BYTES : given->tokens ? COMPARE_TOKENS : COMPARE_AS_USUAL;
    if (given->exact &&
        (given->tokens || how->ignores_case || how->any_order || how->tolerance > 0))
        refuse(line, "--exact compares byte for byte, and so goes with none of --tokens, "
                     "--ignore-case, --any-order and --tolerance");
    bool has_package = given->suite && path_is_package(given->suite);
    const char *first = first_word(line);
    // Such a suite is a whole problem, so none need come before the programs.
    if (has_package && !given->options.reference &&
        (!first || (path_is_source(first) && !holds_files(first)))) {
        given->options.name = given->options.folder = given->folder = tl_duplicate(given->suite);
    } else if (!given->folder) {
        take_problem(given, line);
    }
    given->options.suite_package = has_package ? given->suite : NULL;
    take_further_cases(given, line);
}

void note_if_cases_were_cut_short(problem_model *problem) {
    if (atomic_exchange(&problem->ran_out_of_time, false))
        say_note("the time for growing a case ran out, so this seed may give other cases next "
                 "time");
}

static void release(void *field) {
    problem_arguments *given = field;
    note_if_cases_were_cut_short(&given->model);
    problem_close(&given->model);
    problem_close(&given->lender);
    free(given->folder);
}

static const char *read_tolerance(const char *text, void *tolerance) {
    char *end = NULL;
    double value = *(double *)tolerance = strtod(text, &end);
    return !*end && value >= 0 && value <= 1 ? NULL : _("a number from 0 to 1, such as 1e-6");
}

#define AT(field) FIELD(problem_arguments, field)

const option_row PROBLEM_OPTIONS[] = {
    {"reference", "FILE", N_("In place of PROBLEM: the program whose answers count as right"),
     AT(options.reference)},
    {"spec", "FILE", N_("The input's layout and bounds, as the statement gives them"),
     AT(options.spec)},
    {"where", "RULE", N_("One more rule for the input, such as 'N <= 8'; may be repeated"),
     AT(where)},
    {"samples", "DIR", N_("The statement's samples: a folder, or a text file of pasted ones"),
     AT(options.samples)},
    {"generator", "FILE", N_("Prints a random case, given a seed; may be repeated"),
     AT(generators)},
    {"generator-args", "WORDS", N_("What a generator is given, such as '5 100 {seed}'"),
     AT(options.generator_args), .may_be_empty = true},
    {"validator", "FILE",
     N_("Says whether an input is legal; with it, cases are also grown and edited"),
     AT(options.validator)},
    {"checker", "FILE",
     N_("Says whether an output is right, where several can be; `none` for no checker"),
     AT(options.checker)},
    {"function", "NAME", N_("Solutions are functions of this name, and not programs"),
     AT(options.kind.function)},
    {"input-file", "NAME", N_("Solutions read this file, and not standard input"),
     AT(options.kind.input_file)},
    {"output-file", "NAME", N_("Solutions write this file, and not standard output"),
     AT(options.kind.output_file)},
    {"grader", "FILE", N_("The source that is built with a solution, and calls it"),
     AT(options.kind.grader)},
    {"interactor", "FILE", N_("Talks with a solution, and says whether it did well"),
     AT(options.interactor)},
    {"tokens", NULL, N_("Compare outputs token by token, whatever their blanks and line breaks"),
     AT(tokens)},
    {"exact", NULL, N_("Compare outputs byte for byte"), AT(exact)},
    {"ignore-case", NULL, N_("Small and capital letters in an output are alike"),
     AT(options.compared.ignores_case)},
    {"any-order", NULL, N_("The lines of an output may come in any order"),
     AT(options.compared.any_order)},
    {"tolerance", "E", N_("Numbers are right within this absolute or relative error"),
     AT(options.compared.tolerance), .read = read_tolerance},
    {"include", "DIR", N_("A folder of C and C++ headers, such as testlib.h; may be repeated"),
     AT(includes)},
    {"no-sandbox", NULL,
     N_("Let the programs of a class, a package or a collection run with your rights"),
     AT(no_sandbox)},
    {.finish = finish, .release = release},
    {.finish = take_files, AT(files)},
    {0}};

static const char *read_answer(const char *text, void *field) {
    problem_options *options = field;
    options->has_answer = text_to_int(text, -1, INT32_MAX, &options->answer);
    return options->has_answer ? NULL : _("-1 or a whole number up to 2147483647");
}

static void complete_family(const builtin_problem *builtin) {
    for (const case_family *family = builtin->lab->families; family->name; family++)
        puts(family->name);
}

const option_row CASE_OPTIONS[] = {
    {"case", "FILE",
     N_("Try just the cases in this file, folder or zip, or for suite, include them; several may "
        "follow"),
     AT(cases)},
    {"family", "F", N_("Cases of this one family, not of all; see `tiltlab list PROBLEM`"),
     AT(options.family), .complete = complete_family},
    {"answer", "A", N_("Only cases whose answer (its first number) is A"), AT(options),
     .read = read_answer},
    {"no-fixed", NULL, N_("Leave out the fixed cases, if others can be generated"), AT(no_fixed)},
    {.group = SIZE_OPTION, AT(options.size)},
    {0}};

int landlock_to_use(const problem_arguments *given) {
    return given->no_sandbox ? 0 : confinement_version();
}

bool require_sandbox(const problem_arguments *given, tl_error *error) {
    return given->no_sandbox || confinement_version() > 0 ||
           TL_FAIL(error, TL_FAILURE,
                   "this kernel offers no Landlock, so other people's programs cannot be confined. "
                   "If you trust them, --no-sandbox runs them with your rights");
}

bool require_sandbox_for(const problem_arguments *given, const string_list *paths,
                         tl_error *error) {
    for (size_t i = 0; i < paths->count; i++)
        if (collections_hold(paths->items[i]))
            return require_sandbox(given, error);
    return true;
}

problem_model *open_problem(problem_arguments *given, tl_error *error) {
    problem_options *options = &given->options;
    options->use.tested = given->files.count == 1 ? given->files.items[0] : NULL;
    options->tested = given->files.items;
    options->landlock_version = landlock_to_use(given);
    if (!problem_open(&given->model, options, error) ||
        (given->model.is_a_strangers && !require_sandbox(given, error)))
        return NULL;
    // Tests that are listed anyway need no word, unless a program judges them.
    bool is_plain = options->needs_only_tests && !problem_program(&given->model, ROLE_CHECKER) &&
                    !problem_is_interactive(&given->model);
    if (options->lies_beside_program && !is_plain)
        say_what_lies_beside(&given->model);
    if (given->no_sandbox)
        list_add(&given->model.words, "--no-sandbox");
    return &given->model;
}

// Whoever reads the cases reports what is wrong with them.
static void note_unused_cases(const problem_arguments *given, problem_model *problem) {
    for (size_t i = 0; i < given->cases.count; i++) {
        g_auto(case_store) store = {0};
        case_store_open(&store, given->cases.items[i], &(tl_error){0});
        for (size_t j = 0; j < store.files.unused.count; j++) {
            g_autofree char *path = case_store_path(&store, store.files.unused.items[j]);
            list_adopt(&problem->notes, case_file_unused_note(path));
        }
    }
}

bool prepare_problem(problem_arguments *given, int needs, int jobs, tl_error *error) {
    problem_model *problem = &given->model;
    bool builds = !problem_solvers(problem);
    note_unused_cases(given, problem);
    if (builds) {
        progress_start("");
        progress_stage(_("building"));
    }
    bool ready = problem_prepare(problem, needs, jobs, error);
    if (given->no_fixed && problem->generates)
        problem->fixed_count = problem->costly_count = 0;
    if (builds)
        progress_end();
    for (size_t i = 0; i < problem->notes.count; i++)
        say_note("%s", problem->notes.items[i]);
    list_free(&problem->notes);
    return ready;
}

stress_job search_of(problem_arguments *given, const budget_options *budget,
                     double default_seconds) {
    bool generates = given->model.generates;
    return (stress_job){.problem = &given->model,
                        .seed = generates && !given->cases.count ? choose_seed(budget)
                                                                 : budget->seed.value,
                        .files = given->cases.items,
                        .budget = budget_of(budget, generates ? default_seconds : INFINITY),
                        .announce = progress_stage};
}

int needs_of_search(const problem_arguments *given) {
    return given->cases.count ? NEEDS_VALIDATION | NEEDS_ANSWERS : NEEDS_ALL;
}

char *const *files_or_standard_input(const problem_arguments *given) {
    static char *const standard_input[] = {"-", NULL};
    return given->files.count ? given->files.items : standard_input;
}
