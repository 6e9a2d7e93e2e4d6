// tiltlab list
#include "cli/commands.h"
#include "cli/results.h"
#include "cli/table.h"

static json_object *put_entry(json_object *list, const char *name, const char *summary) {
    json_object *entry = json_put_object(list, NULL);
    json_put_string(entry, "name", name);
    json_put_string(entry, "summary", summary);
    return entry;
}

static void describe(const puzzle *subject, json_object *entry) {
    const tl_problem *problem = subject->problem;
    json_put_string(entry, "id", problem->id);
    json_put_string(entry, "name", problem->name);
    json_put_string(entry, "title", problem->title);
    json_put_string(entry, "statement", problem->statement);
    json_put_string(entry, "corpus", subject->lab->folder);
    json_put_int(entry, "seconds", problem->seconds);
    json_put_int(entry, "megabytes", problem->megabytes);
    solver_list solvers = solvers_fit(subject), faults = faults_fit(subject);
    json_object *list = json_put_array(entry, "solvers");
    for (size_t i = 0; i < solvers.count; i++)
        put_entry(list, solvers.solvers[i]->name, solvers.solvers[i]->summary);
    list = json_put_array(entry, "families");
    for (const case_family *family = subject->lab->families; family->name; family++)
        put_entry(list, family->name, family->summary);
    list = json_put_array(entry, "faults");
    for (size_t i = 0; i < faults.count; i++)
        json_put_string(put_entry(list, faults.solvers[i]->name, faults.solvers[i]->summary),
                        "advice", ((const known_fault *)faults.solvers[i])->advice);
    list = json_put_array(entry, "workloads");
    for (const workload *load = subject->lab->workloads; load->name; load++)
        put_entry(list, load->name, load->summary);
}

static void print_problem(const json_object *entry) {
    static const char *const parts[] = {"solvers", "families", "faults", "workloads", NULL};
    printf("%s%s %s%s: %s (%.0f s, %.0f MB)\n", colour(BOLD), json_string(entry, "id"),
           json_string(entry, "name"), colour(PLAIN), json_string(entry, "title"),
           json_number(entry, "seconds"), json_number(entry, "megabytes"));
    for (const char *const *part = parts; *part; part++) {
        json_object *list = json_member(entry, *part);
        table grid = {.alignment = "ll"};
        for (size_t i = 0; i < json_length(list); i++) {
            table_add(&grid, "%s", json_string(json_item(list, i), "name"));
            table_add(&grid, "%s", json_string(json_item(list, i), "summary"));
        }
        printf("\n%s%s%s\n", colour(BOLD), *part, colour(PLAIN));
        table_print(&grid, "  ");
    }
}

static void print_problems(const json_object *problems) {
    table grid = {.alignment = "lllrrl"};
    table_add_row(&grid, "problem|name|title|families|faults|solvers");
    for (size_t i = 0; i < json_length(problems); i++) {
        const json_object *entry = json_item(problems, i), *solvers = json_member(entry, "solvers");
        table_add(&grid, "%s", json_string(entry, "id"));
        table_add(&grid, "%s", json_string(entry, "name"));
        table_add(&grid, "%s", json_string(entry, "title"));
        table_add(&grid, "%zu", json_length(json_member(entry, "families")));
        table_add(&grid, "%zu", json_length(json_member(entry, "faults")));
        tl_text names = {0};
        for (size_t j = 0; j < json_length(solvers); j++)
            tl_text_format(&names, "%s%s", j ? " " : "",
                           json_string(json_item(solvers, j), "name"));
        list_adopt(&grid.cells, names.data);
    }
    table_print(&grid, "");
    puts("\n`tiltlab list PROBLEM` describes its solvers, families and faults.");
}

static int run(const options *given, tl_error *error) {
    (void)error;
    json_object *result = json_result("list", NULL), *problems = json_put_array(result, "problems");
    for (const puzzle *subject = PUZZLES; subject->problem; subject++)
        if (!given->subject || subject == given->subject)
            describe(subject, json_put_object(problems, NULL));
    if (given->json)
        print_json(json_object_get(result));
    else if (given->subject)
        print_problem(json_item(problems, 0));
    else
        print_problems(problems);
    json_object_put(result);
    return ALL_IS_WELL;
}

const command list_command = {
    .name = "list",
    .arguments = "[PROBLEM]",
    .summary = "Show the problems, solvers, families and faults",
    .details = "A family is a generator of cases with a purpose. A fault is a deliberately wrong "
               "solver that models one mistake.",
    .example = "tiltlab list marble",
    .option_names = " json ",
    .run = run,
};
