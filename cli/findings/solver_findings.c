#include "cli/findings/solver_findings.h"

#include "base/translation.h"
#include "cli/findings/counterexample.h"
#include "cli/output/table.h"
#include "runner/process/verdict.h"

static void print_faulty_file(const json_object *result) {
    printf("%s%s%s", colour(BAD), verdict_shown(result), colour(PLAIN));
    print_line(stdout, ": ", json_string(result, KEY_PROGRAM));
    print_line(stdout, "\n", json_string(result, KEY_DETAIL));
}

bool solver_run_open(solver_run *run, const char *command, tl_error *error) {
    const outside_solvers *outside = &run->outside;
    run->outside.reserved_name = run->inject;
    bool opened = outside_open(&run->outside, run->builtin, run->added, error);
    for (size_t i = 0; i < outside->notes.count; i++)
        say_note("%s", outside->notes.items[i]);
    if (outside->faulty_path) {
        json_object *result = json_result(command, run->builtin->problem->id);
        json_put_string(result, KEY_PROGRAM, outside->faulty_path);
        json_put_string(result, KEY_VERDICT,
                        verdict_name(outside->is_compile_error ? COMPILE_ERROR : RUNTIME_ERROR));
        json_put_string(result, KEY_DETAIL, tl_text_string(&outside->complaint));
        show_result(run->output, result, print_faulty_file);
    }
    return opened && solvers_with_fault(run->builtin, run->inject, &run->solvers, error);
}

int solver_run_status(const solver_run *run) {
    return run->outside.faulty_path ? A_FINDING : ALL_IS_WELL;
}

const char *solver_run_label(const solver_run *run) {
    for (size_t i = 0; i < run->solvers.count && !run->inject; i++)
        if (solver_is_added(run->solvers.solvers[i]))
            return run->solvers.solvers[i]->name;
    return run->inject;
}

bool require_no_added_solvers(const string_list *added, tl_error *error) {
    return added->count == 0 || TL_FAIL(error, TL_BAD_INPUT,
                                        "--add-solver is for the solvers of a built-in problem, "
                                        "and not for a problem folder or beside a program");
}

void solver_run_close(solver_run *run) {
    solvers_free(&run->solvers);
    outside_close(&run->outside);
}

json_object *solver_result_of(const solver_run *run, const char *name, uint64_t seed,
                              uint64_t cases, double seconds) {
    json_object *result = search_result_of(name, run->builtin->problem->id, seed, cases, seconds);
    if (run->inject)
        json_put_string(result, KEY_INJECT, run->inject);
    return result;
}

void put_solver_names(json_object *result, const solver_list *solvers) {
    json_object *names = json_put_array(result, KEY_SOLVERS);
    for (size_t i = 0; i < solvers->count; i++) {
        const char *name = solvers->solvers[i]->name;
        const guarded_solver *guarded = as_guarded(solvers->solvers[i]);
        if (guarded && guarded->has_declined && !guarded->has_answered)
            say_note("%s declined every case, so it was not checked", name);
        else
            json_put_string(names, NULL, name);
    }
    put_outside_names(result, solvers);
}

void put_outside_names(json_object *result, const solver_list *solvers) {
    json_object *names =
        solvers_are_guarded(solvers) ? json_put_array(result, KEY_OUTSIDE_SOLVERS) : NULL;
    for (size_t i = 0; i < solvers->count; i++)
        if (as_guarded(solvers->solvers[i]))
            json_put_string(names, NULL, solvers->solvers[i]->name);
}

void put_story_of(json_object *result, const char *key, const tl_problem *problem, tl_span text) {
    g_autofree void *input = tl_case_new(problem);
    if (!tl_case_parse(problem, text, key, input, &(tl_error){0}))
        return;
    g_auto(tl_story) story = {0};
    problem->explain(problem, input, NULL, &story);
    put_story(result, key, &story);
}

string_list repeat_command(const solver_run *run, const char *command) {
    string_list words = own_command(command, NULL);
    list_add(&words, run->builtin->problem->id);
    for (size_t i = 0; i < run->added->count; i++)
        list_add_all(&words, (char *[]){"--add-solver", run->added->items[i], NULL});
    if (run->inject) {
        list_add(&words, "--inject");
        list_add(&words, run->inject);
    }
    list_add(&words, "--case");
    return words;
}

void record_solver_finding(const solver_run *run, const solver_finding *finding,
                           json_object *result, tl_error *error) {
    if (!finding->input)
        return;
    const tl_problem *problem = run->builtin->problem;
    g_auto(test_case) item = {.answered = true};
    problem->write(finding->input, &item.input);
    tl_answer_write(problem, &finding->expected, &item.expected);
    json_put_span(result, KEY_INPUT, tl_text_span(&item.input));
    json_put_string(result, KEY_REASON, tl_text_string(&finding->reason));
    if (finding->log.length)
        json_put_string(result, KEY_LOG, finding->log.data);
    if (finding->hint.length)
        json_put_string(result, KEY_HINT, finding->hint.data);
    json_object *answers = json_put_array(result, KEY_SOLVER_ANSWERS);
    for (size_t i = 0; i < run->solvers.count; i++) {
        json_object *entry = json_put_object(answers, NULL);
        json_put_string(entry, KEY_SOLVER, run->solvers.solvers[i]->name);
        json_put_string(entry, KEY_ANSWER, finding->answers.items[i]);
    }
    put_story_of(result, KEY_STORY, problem, tl_text_span(&item.input));
    finding_files files = {problem->id, &item, .before = repeat_command(run, "check")};
    save_finding(run->output, &files, result, error);
}

void print_solver_finding(const json_object *result) {
    if (!json_member(result, KEY_INPUT))
        return;
    printf(_("%sFinding:%s "), colour(BAD), colour(PLAIN));
    puts(json_string(result, KEY_REASON));
    print_block(stdout, _("Input"), json_span(result, KEY_INPUT));
    table grid = {.alignment = "ll"};
    JSON_EACH (answer, json_member(result, KEY_SOLVER_ANSWERS)) {
        table_add(&grid, "%s", json_string(answer, KEY_SOLVER));
        table_add(&grid, "%s", json_string(answer, KEY_ANSWER));
    }
    printf("\n%s", json_string(result, KEY_LOG));
    if (json_member(result, KEY_LOG) && grid.cells.count)
        putchar('\n');
    table_print(&grid, "");
    print_hint(stdout, result);
    print_whereabouts(stdout, result);
}
