// tiltlab stress
#include "fuzz/stress/stress.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/results.h"
#include "system/files.h"

#include <string.h>

enum { KEPT_OUTPUT = 1 << 16, LONGEST_DRAWN_ROUTE = 40 };
static const double DEFAULT_SECONDS = 10;

static tl_span span_at(const json_object *result, const char *key) {
    json_object *value = json_member(result, key);
    return (tl_span){json_string(result, key), (size_t)json_object_get_string_len(value)};
}

static void print_list(const json_object *result, const char *key, const char *label) {
    json_object *lines = json_member(result, key);
    for (size_t i = 0; i < json_length(lines); i++)
        printf("%s%s\n", label, json_object_get_string(json_item(lines, i)));
}

static void print_pass(const json_object *result) {
    printf("%spassed%s: %s cases in %.1f s (%.0f saved or known hard, the rest generated, %.0f of "
           "them large; seed %s).\n"
           "That is evidence, and no proof: a longer --time tries more.\n",
           colour(GOOD), colour(PLAIN), grouped((uint64_t)json_number(result, "cases")).digits,
           json_number(result, "seconds"), json_number(result, "known_cases"),
           json_number(result, "large_cases"), json_object_get_string(json_member(result, "seed")));
}

static void print_finding(const json_object *result) {
    uint64_t cases = (uint64_t)json_number(result, "cases");
    printf("%s%s%s after %s case%s: %s\n", colour(BAD), json_string(result, "verdict"),
           colour(PLAIN), grouped(cases).digits, plural((long long)cases),
           json_string(result, "detail"));
    print_block("Input", span_at(result, "input"));
    print_block("Expected", span_at(result, "expected"));
    print_block("Got", span_at(result, "got"));
    if (json_member(result, "your_route"))
        printf("\n%sYour route%s%s", colour(BOLD), colour(PLAIN),
               json_string(result, "your_route"));
    printf("\n%s", json_string(result, "explanation"));
    if (json_member(result, "hint"))
        printf("\n%sLikely mistake:%s %s\n", colour(BOLD), colour(PLAIN),
               json_string(result, "hint"));
    print_list(result, "remarks", "\n");
    print_whereabouts(result);
}

static void print(const json_object *result) {
    if (json_member(result, "input"))
        print_finding(result);
    else if (json_member(result, "detail"))
        printf("%scompile-error%s\n\n%s\n", colour(BAD), colour(PLAIN),
               json_string(result, "detail"));
    else
        print_pass(result);
    if (json_member(result, "build"))
        printf("Built:   %s\n", json_string(result, "build"));
    printf("Limits:  %g s of CPU time, %.0f MB\n", json_number(result, "time_limit"),
           json_number(result, "memory_limit"));
    print_list(result, "notes", "Note:    ");
}

static void put_story(json_object *result, const char *key, const tl_problem *problem,
                      const void *input, const char *route) {
    tl_story story = {0};
    tl_text text = {0};
    problem->explain(problem, input, route, &story);
    tl_story_write(&story, &text);
    json_put_string(result, key, tl_text_string(&text));
    tl_text_free(&text);
    tl_story_free(&story);
}

static void put_wrong_route(json_object *result, const tl_problem *problem, const failure *found) {
    tl_span rest = tl_text_span(&found->output);
    tl_span_word(&rest);
    tl_span route = tl_span_word(&rest);
    if (!problem->replay || found->kind != WRONG_ANSWER || route.length == 0 ||
        problem->replay(found->input, route, NULL))
        return;
    char *letters =
        string_format("%.*s", lesser((int)route.length, LONGEST_DRAWN_ROUTE), route.data);
    put_story(result, "your_route", problem, found->input, letters);
    free(letters);
}

static void put_hint(json_object *result, diagnosis hint) {
    json_put_string(result, "likely_fault", hint.likely ? hint.likely->solver.name : NULL);
    if (!hint.likely)
        return;
    tl_text text = {0};
    tl_text_format(&text, "%s.\n%s", hint.likely->solver.summary, hint.likely->advice);
    if (hint.twin)
        tl_text_format(&text, "\nOr, with the same effect: %s.\n%s", hint.twin->solver.summary,
                       hint.twin->advice);
    json_put_string(result, "hint", text.data);
    tl_text_free(&text);
}

static void add_option(string_list *words, const char *name, const char *value) {
    if (value)
        list_adopt(words, string_format("%s=%s", name, value));
}

static string_list stress_again(const options *given, const char *stem) {
    string_list words = repeat_command("stress", given);
    list_add_all(&words, given->files.items);
    add_option(&words, "--language", given->language);
    add_option(&words, "--flags", given->flags);
    if (given->time_limit > 0)
        list_adopt(&words, string_format("--time-limit=%g", given->time_limit));
    if (given->memory_limit)
        list_adopt(&words, string_format("--memory-limit=%d", given->memory_limit));
    list_add(&words, "--case");
    list_adopt(&words, string_format("%s.in", stem));
    if (given->command)
        list_add(&words, "--");
    list_add_all(&words, given->command);
    return words;
}

static void record_finding(const options *given, const stress_result *outcome, json_object *result,
                           tl_error *error) {
    const tl_problem *problem = given->subject->problem;
    const failure *found = &outcome->search.found;
    tl_answer expected;
    tl_solve_once(problem, found->input, &expected);
    tl_text input = {0}, answer = {0};
    problem->write(found->input, &input);
    tl_answer_write(problem, &expected, &answer);
    tl_span got = {tl_text_string(&found->output),
                   found->output.length < KEPT_OUTPUT ? found->output.length : KEPT_OUTPUT};
    json_put_string(result, "detail", tl_text_string(&found->detail));
    json_put_span(result, "input", tl_text_span(&input));
    json_put_span(result, "expected", tl_text_span(&answer));
    json_put_span(result, "got", got);
    json_put_bool(result, "unstable", outcome->unstable);
    put_hint(result, outcome->hint);
    put_story(result, "explanation", problem, found->input, NULL);
    put_wrong_route(result, problem, found);
    json_put_strings(result, "remarks", outcome->remarks.items);
    char *stem = finding_stem(given, tl_text_span(&input)), *path = string_format("%s.out", stem);
    if (file_write(path, got, error) && case_save(problem, found->input, &expected, stem, error)) {
        string_list words = stress_again(given, stem);
        save_repeat(&words, stem, result, error);
    }
    free(path);
    free(stem);
    tl_text_free(&answer);
    tl_text_free(&input);
}

static json_object *describe(const options *given, const stress_job *job, const program *subject,
                             const stress_result *outcome) {
    const search_result *search = &outcome->search;
    json_object *result =
        search_result_of("stress", given, job->seed, search->cases, search->seconds);
    json_put_string(result, "program", program_name(&subject->request));
    json_put_string(result, "verdict",
                    verdict_name(subject->built ? search->found.kind : COMPILE_ERROR));
    json_put_count(result, "known_cases",
                   outcome->known_cases < search->cases ? outcome->known_cases : search->cases);
    json_put_count(result, "large_cases", search->large_cases);
    json_put_count(result, "quick_cases", search->quick_cases);
    json_put_real(result, "time_limit", subject->limits.cpu_seconds);
    json_put_int(result, "memory_limit", subject->megabytes);
    if (subject->language)
        json_put_string(result, "build", tl_text_string(&subject->build_command));
    if (!subject->built)
        json_put_string(result, "detail", tl_text_string(&subject->build_log));
    json_object *notes = json_put_strings(result, "notes", subject->notes.items);
    if (search->quick_misled)
        json_put_string(
            notes, NULL,
            "It behaved differently in a reused runtime, so every case got a fresh process.");
    return result;
}

static int run(const options *given, tl_error *error) {
    if ((given->files.count == 1) == (given->command != NULL))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "stress needs one source file, or else a command after --");
    program_request request =
        program_request_of(given, given->command ? NULL : given->files.items[0]);
    char *findings = findings_folder(given);
    stress_job job = {given->subject,
                      choose_seed(given),
                      findings,
                      given->cases.items,
                      budget_of(given, DEFAULT_SECONDS),
                      progress_stage};
    program subject = {0};
    stress_result outcome = {0};
    progress_start("cases");
    progress_stage("building");
    bool ran = program_build(&subject, &request, error) && folder_make(out_folder(given), error);
    progress_start("cases");
    ran = ran && (!subject.built || stress_run(&job, &subject, &outcome, error));
    progress_end();
    bool passed = subject.built && !outcome.search.found.input;
    json_object *result = ran ? describe(given, &job, &subject, &outcome) : NULL;
    program_free(&subject);
    if (result && outcome.search.found.input)
        record_finding(given, &outcome, result, error);
    if (result)
        publish(given, result, path_last_part(program_name(&request)), print, error);
    stress_result_free(&outcome);
    free(findings);
    return passed ? ALL_IS_WELL : A_FINDING;
}

const command stress_command = {
    .name = "stress",
    .arguments = "PROBLEM FILE, or PROBLEM -- COMMAND...",
    .summary = "Find a small case that your program gets wrong, and why",
    .details =
        "Builds the file as a judge would, and tries cases until one fails or 10 seconds have "
        "passed. The finding is shrunk, explained and saved under --out (default: tiltlab-out), "
        "where the next run tries it first. This is no sandbox: the program runs with your rights.",
    .example = "tiltlab stress 13460 my.py",
    .option_names = " count time seed jobs time-limit memory-limit language flags case out json ",
    .most_files = 1,
    .run = run,
};
