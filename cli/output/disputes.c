#include "cli/output/disputes.h"

#include "base/translation.h"
#include "cli/output/stories.h"
#include "cli/output/table.h"

json_object *solver_result_of(const char *name, const options *given, uint64_t seed, uint64_t cases,
                              double seconds) {
    json_object *result = search_result_of(name, given->builtin->problem->id, seed, cases, seconds);
    if (given->inject)
        json_put_string(result, KEY_INJECT, given->inject);
    return result;
}

void put_solver_names(json_object *result, const solver_list *solvers) {
    json_object *names = json_put_array(result, KEY_SOLVERS);
    for (size_t i = 0; i < solvers->count; i++)
        json_put_string(names, NULL, solvers->solvers[i]->name);
}

bool record_solver_finding(const options *given, const solver_list *solvers,
                           const solver_finding *finding, json_object *result, tl_error *error) {
    if (!finding->input)
        return true;
    const tl_problem *problem = given->builtin->problem;
    g_auto(test_case) item = {.answered = true};
    problem->write(finding->input, &item.input);
    tl_answer_write(problem, &finding->expected, &item.expected);
    json_put_span(result, KEY_INPUT, tl_text_span(&item.input));
    json_put_string(result, KEY_REASON, tl_text_string(&finding->reason));
    json_object *answers = json_put_array(result, KEY_SOLVER_ANSWERS);
    for (size_t i = 0; i < solvers->count; i++) {
        json_object *entry = json_put_object(answers, NULL);
        json_put_string(entry, KEY_SOLVER, solvers->solvers[i]->name);
        json_put_string(entry, KEY_ANSWER, finding->answers.items[i]);
    }
    add_missing_stories(result);
    finding_files files = {problem->id, &item, .before = own_command("check", NULL)};
    list_add(&files.before, problem->id);
    if (given->inject) {
        list_add(&files.before, "--inject");
        list_add(&files.before, given->inject);
    }
    list_add(&files.before, "--case");
    return save_finding(given, &files, result, error);
}

void print_solver_finding(const json_object *result) {
    if (!json_member(result, KEY_INPUT))
        return;
    printf(_("%sFinding:%s "), colour(BAD), colour(PLAIN));
    puts(json_string(result, KEY_REASON));
    print_block(_("Input"), json_span(result, KEY_INPUT));
    json_object *answers = json_member(result, KEY_SOLVER_ANSWERS);
    table grid = {.alignment = "ll"};
    for (size_t i = 0; i < json_length(answers); i++) {
        table_add(&grid, "%s", json_string(json_item(answers, i), KEY_SOLVER));
        table_add(&grid, "%s", json_string(json_item(answers, i), KEY_ANSWER));
    }
    printf("\n%s", json_string(result, KEY_LOG));
    table_print(&grid, "");
    print_whereabouts(result);
}
