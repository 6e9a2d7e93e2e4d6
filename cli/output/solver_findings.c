#include "cli/output/solver_findings.h"

#include "base/translation.h"
#include "cli/output/table.h"

bool solver_run_open(solver_run *run, tl_error *error) {
    return solvers_with_fault(run->builtin, run->inject, &run->solvers, error);
}

void solver_run_close(solver_run *run) {
    solvers_free(&run->solvers);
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
    for (size_t i = 0; i < solvers->count; i++)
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
    json_object *answers = json_put_array(result, KEY_SOLVER_ANSWERS);
    for (size_t i = 0; i < run->solvers.count; i++) {
        json_object *entry = json_put_object(answers, NULL);
        json_put_string(entry, KEY_SOLVER, run->solvers.solvers[i]->name);
        json_put_string(entry, KEY_ANSWER, finding->answers.items[i]);
    }
    put_story_of(result, KEY_STORY, problem, tl_text_span(&item.input));
    finding_files files = {problem->id, &item, .before = own_command("check", NULL)};
    list_add(&files.before, problem->id);
    if (run->inject) {
        list_add(&files.before, "--inject");
        list_add(&files.before, run->inject);
    }
    list_add(&files.before, "--case");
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
    table_print(&grid, "");
    print_whereabouts(result);
}
