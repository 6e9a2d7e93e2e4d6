#include "cli/findings/stress_result.h"

#include "base/random.h"
#include "base/translation.h"

#include "cli/findings/counterexample.h"
#include "runner/build/version.h"
#include <string.h>

// Two files of one name in different folders are two programs, and so are two commands.
static void put_program_id(json_object *result, const problem_model *problem,
                           const program_request *request) {
    g_auto(tl_text) identity = {0};
    g_autofree char *place = realpath(request->path ? request->path : ".", NULL);
    tl_text_format(&identity, "%s\n%s\n", problem->place ? problem->place : "", place ? place : "");
    text_add_command(&identity, request->path ? NULL : request->command);
    json_put_format(result, KEY_PROGRAM_ID, "%08x",
                    (unsigned)signature_of(tl_text_span(&identity)));
}

static void add_option(string_list *words, const char *name, const char *value) {
    if (value)
        list_adopt(words, string_format("%s=%s", name, value));
}

static void add_path(string_list *words, const char *path) {
    if (path)
        list_adopt(words, string_format("%s%s", path[0] == '-' ? "./" : "", path));
}

// Beside --case, --reference would leave the program's own folder unread, so it follows the
// program.
static void add_problem_and_program(string_list *words, const problem_model *problem,
                                    const char *path) {
    const char *reference = NULL;
    for (size_t i = 0; i < problem->words.count; i++) {
        const char *word = problem->words.items[i];
        if (problem->lies_beside_program && g_str_has_prefix(word, "--reference=") &&
            path_is_source(word))
            reference = strchr(word, '=') + 1;
        else
            list_add(words, word);
    }
    add_path(words, path);
    add_path(words, reference);
}

// Without the command, where the program is one.
static string_list words_before_command(const char *name, const char *given_language,
                                        const problem_model *problem,
                                        const program_request *request) {
    string_list words = own_command(name, NULL);
    add_problem_and_program(&words, problem, request->path);
    add_option(&words, "--language", given_language);
    add_option(&words, "--flags", request->flags);
    if (request->exact_seconds > 0)
        list_add_format(&words, "--time-limit=%g", request->exact_seconds);
    if (request->exact_megabytes)
        list_add_format(&words, "--memory-limit=%d", request->exact_megabytes);
    return words;
}

static void add_command(string_list *words, const program_request *request) {
    if (!request->path) {
        list_add(words, "--");
        list_add_all(words, request->command);
    }
}

void put_next_command(json_object *result, const char *name, const output_options *given,
                      const char *given_language, const problem_model *problem,
                      const program *tested) {
    g_auto(string_list) words =
        words_before_command(name, given_language, problem, &tested->request);
    add_option(&words, "--out", given->out);
    add_command(&words, &tested->request);
    g_auto(tl_text) line = {0};
    text_add_command(&line, words.items);
    json_put_string(result, KEY_NEXT, line.data);
}

static void save_whole_text(const json_object *result, tl_error *error) {
    const char *input = json_string(result, KEY_SAVED);
    g_autofree char *stem = g_strndup(input, strlen(input) - strlen(".in")), *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    print_counterexample(out, result);
    print_whole_cause(out, result);
    fclose(out);
    case_part_save(stem, ".log", (tl_span){text, length}, error);
}

static void save_files(const output_options *given, const char *given_language,
                       const problem_model *problem, const program *tested,
                       const stress_result *outcome, json_object *result, tl_error *error) {
    const failure *found = &outcome->search.found;
    tl_span got = output_to_keep(&found->result);
    finding_files files = {
        problem->storage,
        &found->item,
        &got,
        words_before_command("stress", given_language, problem, &tested->request),
        .owner = json_string(result, KEY_PROGRAM_ID),
        .errors = json_span(result, KEY_STDERR),
        .dialogue = json_span(result, KEY_DIALOGUE)};
    bool is_unstable = explanation_has(&outcome->why, OBSERVED_UNSTABLE);
    if (is_unstable && program_varies(tested))
        list_add_format(&files.before, "--seed=%u", found->result.variation);
    list_add(&files.before, "--case");
    add_command(&files.after, &tested->request);
    if (!save_finding(given, &files, result, error))
        return;
    // `test` runs a case once, and with no sanitizers, so these might pass there unmended.
    if (is_unstable ||
        (explanation_has(&outcome->why, OBSERVED_SANITIZER) && !problem_can_answer(problem)))
        json_put_string(result, KEY_NEXT, json_string(result, KEY_REPEAT));
    else if (json_member(result, KEY_DRAFT_COMMAND))
        json_put_string(result, KEY_NEXT, json_string(result, KEY_DRAFT_COMMAND));
    else
        put_next_command(result, "test", given, given_language, problem, tested);
    save_whole_text(result, error);
}

static void put_tally(json_object *result, const search_result *search) {
    const search_tally *tally = &search->tally;
    json_put_count(result, KEY_KNOWN_CASES, MIN(tally->stored, tally->cases));
    json_put_count(result, KEY_LARGE_CASES, tally->large);
    json_put_count(result, KEY_QUICK_CASES, tally->quick);
    json_put_count(result, KEY_REPEATED_CASES, tally->repeats);
    json_put_count(result, KEY_DISTINCT_CASES,
                   tally->cases > tally->duplicates ? tally->cases - tally->duplicates
                                                    : tally->cases > 0);
    json_put_count(result, KEY_LARGEST_CHECKED_BYTES, tally->largest_checked);
    json_put_count(result, KEY_UNCHECKED_CASES, tally->unchecked);
    json_put_count(result, KEY_SKIPPED_CASES, tally->skipped);
    json_put_count(result, KEY_UNFINISHED_CASES, tally->unfinished);
    if (tally->skipped)
        json_put_string(result, KEY_FIRST_SKIP, tl_text_string(&search->first_skip));
    json_put_real(result, KEY_WORST_SECONDS, tally->worst_seconds);
    json_put_count(result, KEY_PEAK_BYTES, (uint64_t)tally->peak_bytes);
}

// It names the problem's folder and samples, which are all that a draft is made from.
static void put_draft_command(json_object *result, const problem_model *problem) {
    g_auto(string_list) words = own_command("draft", NULL);
    const char *folder = problem->folder ? problem->folder : ".";
    bool is_here = strcmp(folder, ".") == 0;
    // A folder may be named like a built-in problem.
    g_autofree char *path = string_format("%s%s", strchr("./", *folder) ? "" : "./", folder);
    if (!is_here)
        list_add(&words, path);
    for (char *const *word = problem->words.items; word && *word; word++)
        if (g_str_has_prefix(*word, "--samples=") || g_str_has_prefix(*word, "--function=") ||
            (problem->is_function && g_str_has_prefix(*word, "--reference=")))
            list_add(&words, *word);
    list_add(&words, "--out");
    list_adopt(&words,
               is_here ? string_format("input.spec") : string_format("%s/input.spec", path));
    g_auto(tl_text) line = {0};
    text_add_command(&line, words.items);
    json_put_string(result, KEY_DRAFT_COMMAND, line.data);
}

void put_stress_verdict(json_object *result, const problem_model *problem,
                        const stress_result *outcome) {
    const failure *found = &outcome->search.found;
    const char *name = verdict_name(found->result.verdict);
    bool differs = failure_exists(found) && outcome->doubt != CASE_IS_SURE;
    json_put_string(result, KEY_VERDICT,
                    differs                 ? VERDICT_DIFFERS
                    : outcome->is_unchecked ? VERDICT_UNCHECKED
                                            : name);
    if (differs)
        json_put_string(result, KEY_FAILURE, name);
    if (outcome->doubt == CASE_IS_SURE)
        json_put(result, KEY_ASSUMED, NULL);
    else
        json_put_strings(result, KEY_ASSUMED, outcome->assumed.items);
    if (outcome->doubt == CASE_IS_DRAFTED)
        put_draft_command(result, problem);
}

void put_tested_program(json_object *result, const problem_model *problem, const program *tested) {
    put_problem(result, problem);

    json_put_string(result, KEY_PROGRAM, program_name(&tested->request));
    put_program_id(result, problem, &tested->request);
    json_put_real(result, KEY_TIME_LIMIT, tested->limits.cpu_seconds);
    json_put_int(result, KEY_MEMORY_LIMIT, tested->megabytes);
    if (tested->language) {
        g_autofree char *version = toolchain_version(tested);
        json_put_string(result, KEY_SOURCE, program_source_shown(tested));
        json_put_string(result, KEY_BUILD, tl_text_string(&tested->build_command));
        json_put_string(result, KEY_TOOLCHAIN, version);
    }
    if (!tested->built) {
        json_put_string(result, KEY_VERDICT, verdict_name(COMPILE_ERROR));
        json_put_string(result, KEY_DETAIL, tl_text_string(&tested->build_log));
    }
    json_put_strings(result, KEY_NOTES, tested->notes.items);
}

json_object *stress_result_record(const output_options *given, const char *given_language,
                                  const stress_job *job, const program *tested,
                                  const stress_result *outcome, tl_error *error) {
    const search_result *search = &outcome->search;
    json_object *result = search_result_of("stress", job->problem->id, job->seed,
                                           search->tally.cases, search->seconds);
    put_tested_program(result, job->problem, tested);
    if (tested->built)
        put_stress_verdict(result, job->problem, outcome);
    put_tally(result, search);
    json_put_count(result, KEY_GUIDED_CASES, outcome->guided.cases);
    if (search->quick_misled)
        json_put_string(
            json_member(result, KEY_NOTES), NULL,
            _("It behaved differently in a reused runtime, so every case got a fresh process."));
    json_put_string(result, KEY_EXHAUSTED,
                    outcome->all_tried.length ? outcome->all_tried.data : NULL);
    json_put_bool(result, KEY_NOTHING_LEFT, outcome->is_exhausted);
    if (outcome->is_unchecked)
        json_put_count(result, KEY_SANITIZED_CASES, outcome->sanitized_cases);
    json_put_string(result, KEY_STDERR, NULL);
    if (failure_exists(&search->found))
        put_counterexample(result, job->problem, tested, outcome);
    put_explanation(result, job->problem, outcome);
    if (failure_exists(&search->found)) {
        put_drawings(result, job->problem, &search->found.item);
        save_files(given, given_language, job->problem, tested, outcome, result, error);
    }
    return result;
}
