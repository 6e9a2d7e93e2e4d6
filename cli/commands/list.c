// tiltlab list
#include "base/memory.h"
#include "cli/options/problem.h"
#include "cli/output/table.h"
#include "fuzz/catalogue.h"
#include "fuzz/finding.h"
#include "solver/statement.h"

typedef struct {
    const builtin_problem *builtin;
    output_options output;
} list_options;

static json_object *put_entry(json_object *list, const char *name, const char *summary) {
    json_object *entry = json_put_object(list, NULL);
    json_put_string(entry, KEY_NAME, name);
    json_put_string(entry, KEY_SUMMARY, _(summary));
    return entry;
}

static void describe(const builtin_problem *builtin, json_object *entry) {
    const tl_problem *problem = builtin->problem;
    json_put_string(entry, KEY_ID, problem->id);
    json_put_string(entry, KEY_NAME, problem->name);
    json_put_string(entry, KEY_TITLE, _(problem->title));
    g_auto(tl_text) statement = {0};
    tl_statement_write(problem, &statement);
    json_put_string(entry, KEY_STATEMENT, tl_text_string(&statement));
    json_put_string(entry, KEY_CORPUS, builtin->lab->folder);
    json_put_int(entry, KEY_SECONDS, problem->seconds);
    json_put_int(entry, KEY_MEGABYTES, problem->megabytes);
    g_auto(solver_list) solvers = solvers_fit(builtin), faults = faults_fit(builtin);
    json_object *list = json_put_array(entry, KEY_SOLVERS);
    for (size_t i = 0; i < solvers.count; i++)
        put_entry(list, solvers.solvers[i]->name, solvers.solvers[i]->summary);
    list = json_put_array(entry, KEY_FAMILIES);
    for (const case_family *family = builtin->lab->families; family->name; family++)
        put_entry(list, family->name, family->summary);
    list = json_put_array(entry, KEY_FAULTS);
    for (size_t i = 0; i < faults.count; i++)
        json_put_string(put_entry(list, faults.solvers[i]->name, faults.solvers[i]->summary),
                        KEY_ADVICE, _(((const known_fault *)faults.solvers[i])->advice));
    list = json_put_array(entry, KEY_WORKLOADS);
    for (const workload *load = builtin->lab->workloads; load->name; load++)
        put_entry(list, load->name, load->summary);
}

static void print_problem(const json_object *entry) {
    const struct {
        const char *key, *heading;
    } parts[] = {{KEY_SOLVERS, _("solvers")},
                 {KEY_FAMILIES, _("families")},
                 {KEY_FAULTS, _("faults")},
                 {KEY_WORKLOADS, _("workloads")}};
    printf(_("%s%s %s%s: %s (%.0f s, %.0f MB)\n"), colour(BOLD), json_string(entry, KEY_ID),
           json_string(entry, KEY_NAME), colour(PLAIN), json_string(entry, KEY_TITLE),
           json_number(entry, KEY_SECONDS), json_number(entry, KEY_MEGABYTES));
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        table grid = {.alignment = "ll"};
        JSON_EACH (item, json_member(entry, parts[part].key)) {
            table_add(&grid, "%s", json_string(item, KEY_NAME));
            table_add(&grid, "%s", json_string(item, KEY_SUMMARY));
        }
        printf("\n%s%s%s\n", colour(BOLD), parts[part].heading, colour(PLAIN));
        table_print(&grid, "  ");
    }
}

static void print_problems(const json_object *problems) {
    table grid = {.alignment = "lllrrl"};
    table_add_row(&grid, _("problem|name|title|families|faults|solvers"));
    JSON_EACH (entry, problems) {
        table_add(&grid, "%s", json_string(entry, KEY_ID));
        table_add(&grid, "%s", json_string(entry, KEY_NAME));
        table_add(&grid, "%s", json_string(entry, KEY_TITLE));
        table_add(&grid, "%zu", json_length(json_member(entry, KEY_FAMILIES)));
        table_add(&grid, "%zu", json_length(json_member(entry, KEY_FAULTS)));
        tl_text names = {0};
        JSON_EACH (solver, json_member(entry, KEY_SOLVERS))
            tl_text_format(&names, "%s%s", names.length ? " " : "", json_string(solver, KEY_NAME));
        list_adopt(&grid.cells, names.data);
    }
    table_print(&grid, "");
    puts(_("\n`tiltlab list PROBLEM` describes its solvers, families and faults."));
}

static int run(void *options, tl_error *error) {
    const list_options *given = options;
    (void)error;
    g_autoptr(json_object) result = json_result("list", NULL);
    json_object *problems = json_put_array(result, KEY_PROBLEMS);
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++)
        if (!given->builtin || builtin == given->builtin)
            describe(builtin, json_put_object(problems, NULL));
    if (given->output.json)
        print_json(json_object_get(result));
    else if (given->builtin)
        print_problem(json_item(problems, 0));
    else
        print_problems(problems);

    return ALL_IS_WELL;
}

#define AT(field) FIELD(list_options, field)

static const option_row OPTIONS[] = {{.group = OUTPUT_OPTIONS, AT(output), .without = "--out"},
                                     {.finish = take_builtin, AT(builtin)},
                                     {0}};

const command list_command = {
    .name = "list",
    .arguments = "[PROBLEM]",
    .summary = N_("Show the problems, solvers, families and faults"),
    .details =
        N_("A family is a generator of cases with a purpose. A fault is a deliberately wrong "
           "solver that models one mistake."),
    .example = "tiltlab list marble",
    .options = OPTIONS,
    .options_size = sizeof(list_options),
    .run = run,
};
