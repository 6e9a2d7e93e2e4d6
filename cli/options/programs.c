#include "cli/options/programs.h"

#include "base/memory.h"
#include "problem/collections/collections.h"

#include "cli/output/terminal.h"
#include "judge/package/check.h"
#include "judge/package/time_limit.h"
#include "system/interrupt.h"
#include <string.h>

// Of `LANGUAGE=WORDS` or `LANGUAGE:WORDS`; zero for plain words.
static size_t label_length(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz+");
    return text[length] == '=' || text[length] == ':' ? length : 0;
}

static void finish(void *field, command_line *line) {
    program_options *given = field;
    given->command = line->command;
    for (size_t i = 0; i < given->all_flags.count; i++) {
        const char *text = given->all_flags.items[i];
        g_autofree char *label = g_strndup(text, label_length(text));
        tl_error unknown = {0};
        if (!*label)
            given->flags = text;
        else if (language_find(label, "", &unknown))
            list_add(&given->named_flags, text);
        else
            refuse(line, "--flags: %s", unknown.message);
    }
}

static void release(void *given) {
    list_free(&((program_options *)given)->named_flags);
}

#define AT(field) FIELD(testing_options, field)

const option_row TESTING_OPTIONS[] = {
    {"language", "NAME",
     N_("c, c++, python, pypy, java, javascript, typescript, rust, go, kotlin, c# or ruby "
        "(default: by extension)"),
     AT(program.language)},
    {"flags", "[LANGUAGE=]WORDS",
     N_("Compiler flags in place of the default, such as '-O0 -std=c++20' or 'python=-O'; may be "
        "repeated"),
     AT(program.all_flags), .may_be_empty = true},
    {"time-limit", "SECONDS",
     N_("CPU time for one case, in place of the problem's limit and the language's allowance"),
     AT(program.time_limit), .read = read_seconds},
    {"memory-limit", "MB", N_("In place of the problem's limit and the language's allowance"),
     AT(program.memory_limit), .most = 1 << 20},
    {"no-repair", NULL, N_("Do not try edits of a failing program to find the line at fault"),
     AT(no_repair)},
    {.finish = finish, .release = release, AT(program)},
    {.group = PROBLEM_OPTIONS, AT(problem)},
    {.group = BUDGET_OPTIONS, AT(budget)},
    {.group = OUTPUT_OPTIONS, AT(output)},
    {0}};

static bool settle_time_limit(testing_options *given, tl_error *error) {
    problem_model *problem = &given->problem.model;
    if (!problem->package || !problem->package->lacks_time_limit || given->program.time_limit > 0)
        return true;
    if (!time_limit_recall(problem)) {
        if (!prepare_problem(&given->problem, NEEDS_FIXED | NEEDS_ONLY_JUDGES, given->budget.jobs,
                             error))
            return false;
        progress_start("");
        progress_stage(_("timing the package's solutions, for its time limit"));
        package_find_time_limit(problem, given->budget.jobs);
        progress_end();
    }
    if (problem->package->lacks_time_limit)
        say_note("the package states no time limit, and has no solution to time, so it is %g s",
                 problem->seconds);
    else
        say_note("the package states no time limit; by its solutions' times here it is %g s",
                 problem->seconds);
    return !interrupted();
}

problem_model *open_for_testing(testing_options *given, tl_error *error) {
    given->problem.options.use.time_limit = given->program.time_limit;
    bool is_open = require_sandbox_for(&given->problem, &given->problem.files, error) &&
                   open_problem(&given->problem, error) && settle_time_limit(given, error);
    return is_open ? &given->problem.model : NULL;
}

bool names_programs(const testing_options *given) {
    return given->problem.files.count || given->program.command;
}

bool names_one_program(const testing_options *given) {
    return given->problem.files.count + (given->program.command != NULL) == 1;
}

bool require_no_program_options(const testing_options *given, tl_error *error) {
    const comparison *compared = &given->problem.options.compared;
    const struct {
        const char *name;
        bool is_given;
    } rows[] = {{"--language", given->program.language != NULL},
                {"--flags", given->program.all_flags.count > 0},
                {"--time-limit", given->program.time_limit > 0},
                {"--memory-limit", given->program.memory_limit > 0},
                {"--include", given->problem.includes.count > 0},
                {"--tolerance", compared->tolerance > 0},
                {"--verbose", given->output.verbose},
                {"--tokens", given->problem.tokens},
                {"--exact", given->problem.exact},
                {"--ignore-case", compared->ignores_case},
                {"--any-order", compared->any_order}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].is_given)
            return TL_FAIL(error, TL_BAD_INPUT, "%s needs the source file of a program",
                           rows[i].name);
    return true;
}

// The last that were given for it, or NULL.
static const char *flags_named_for(const program_options *given, const language *row) {
    const char *found = NULL;
    for (size_t i = 0; i < given->named_flags.count; i++) {
        const char *text = given->named_flags.items[i];
        if (tl_span_equal((tl_span){text, label_length(text)}, string_span(row->name)))
            found = text + label_length(text) + 1;
    }
    return found;
}

// No other language's tool takes any of these.
static bool are_for_gcc(const char *flags) {
    static const char *const starts[] = {"-std=",   "-O0",    "-O1",   "-O2",     "-O3",
                                         "-Os",     "-Ofast", "-Wall", "-Wextra", "-Wl",
                                         "-static", "-fsan",  "-fno-", "-lm",     "-march"};
    for (tl_span rest = string_span(flags), word; (word = tl_span_word(&rest)).length;) {
        for (size_t i = 0; i < COUNT_OF(starts); i++)
            if (span_starts_with(word, starts[i]))
                return true;
        if (word.length > 2 && span_starts_with(word, "-D") && word.data[2] >= 'A' &&
            word.data[2] <= 'Z')
            return true;
    }
    return false;
}

static const language *language_of(const program_request *request) {
    return request->path ? language_find(request->language, request->path, &(tl_error){0}) : NULL;
}

static bool is_mixed(const program_request *requests, size_t count) {
    const language *first = NULL;
    for (size_t i = 0; i < count; i++) {
        const language *row = language_of(&requests[i]);
        if (first && row && row != first)
            return true;
        first = first ? first : row;
    }
    return false;
}

void assign_flags(const program_options *given, program_request *requests, size_t count) {
    bool only_for_c = given->flags && (is_mixed(requests, count) || are_for_gcc(given->flags));
    const language *left_out = NULL;
    for (size_t i = 0; i < count; i++) {
        const language *row = language_of(&requests[i]);
        requests[i].flags = row ? flags_named_for(given, row) : NULL;
        if (row && !requests[i].flags && (row->has_headers || !only_for_c))
            requests[i].flags = given->flags;
        else if (row && !requests[i].flags)
            left_out = row;
        requests[i].users_flags = requests[i].flags;
    }
    if (left_out)
        say_note("these --flags go to C and C++ only; another language gets its own by name, as "
                 "in --flags '%s=WORDS'",
                 left_out->name);
}

program_request request_of(const testing_options *given, const char *path) {
    program_request request = problem_request(&given->problem.model, path);
    request.command = given->program.command;
    request.language = given->program.language ? given->program.language : request.language;
    if (path && !request.confined.landlock_version && collections_hold(path))
        request.confined.landlock_version = landlock_to_use(&given->problem);
    if (!request.include_folders)
        request.include_folders = given->problem.includes.items;
    request.exact_seconds = given->program.time_limit;
    request.exact_megabytes = given->program.memory_limit;
    return request;
}

program_request only_request_of(const testing_options *given) {
    program_request request =
        request_of(given, given->program.command ? NULL : given->problem.files.items[0]);
    request.is_shown_by_path = true;
    assign_flags(&given->program, &request, 1);
    return request;
}

void program_set_hide(program_set *set, const char *path) {
    if (path)
        list_add(&set->hidden, path);
}

static bool find_submissions(program_set *set, const testing_options *given, char *const *paths,
                             tl_error *error) {
    const problem_options *problem = &given->problem.options;
    const char *const named[] = {given->problem.model.place, problem->reference,
                                 problem->validator,         problem->checker,
                                 problem->interactor,        problem->spec,
                                 problem->samples,           out_folder(&given->output)};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        program_set_hide(set, named[i]);
    list_add_all(&set->hidden, problem->generators);
    g_auto(string_list) teachers = {0};
    list_add_all(&teachers, set->hidden.items);
    list_add_all(&teachers, problem->includes);
    list_add_all(&teachers, (char *[]){(char *)given->problem.model.kind.grader, NULL});
    class_request request = {paths,
                             given->program.command,
                             given->program.language,
                             teachers.items,
                             set->known,
                             set->known_count,
                             given->problem.model.is_function || given->problem.model.kind.grader};
    bool gathered = submissions_gather(&request, &set->handed_in, error);
    for (size_t i = 0; i < set->handed_in.notes.count; i++)
        say_note("%s", set->handed_in.notes.items[i]);
    return gathered;
}

bool program_set_gather(program_set *set, const testing_options *given, char *const *paths,
                        confining which, tl_error *error) {
    if ((given->program.language && !language_find(given->program.language, "", error)) ||
        !find_submissions(set, given, paths, error))
        return false;
    submissions_add_places(&set->handed_in, &set->hidden);
    set->requests = tl_allocate(set->handed_in.count, sizeof *set->requests);
    for (size_t i = 0; i < set->handed_in.count; i++) {
        submission *entry = &set->handed_in.items[i];
        program_request *request = &set->requests[i];
        *request = request_of(given, entry->command.count ? NULL : entry->path);
        request->command = entry->command.items;
        request->language = entry->language ? entry->language : request->language;
        request->more_sources =
            entry->more_sources.count ? entry->more_sources.items : request->more_sources;
        if (entry->header_folders.count) {
            list_add_all(&entry->header_folders, request->include_folders);
            request->include_folders = entry->header_folders.items;
        }
        // A package's own solution is confined already, and may read its package.
        if ((which != CONFINE_ALL && !entry->student) ||
            package_program_at(given->problem.model.package, request->path))
            continue;
        if (!require_sandbox(&given->problem, error))
            return false;
        request->confined = (confinement){.landlock_version = landlock_to_use(&given->problem),
                                          .hidden = set->hidden.items,
                                          .home = entry->home,
                                          .never_preloaded = true};
    }
    assign_flags(&given->program, set->requests, set->handed_in.count);
    return true;
}

void program_set_free(program_set *set) {
    submissions_free(&set->handed_in);
    free(set->requests);
    list_free(&set->hidden);
}
