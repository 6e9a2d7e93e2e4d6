#include "cli/timings.h"

#include "cli/table.h"
#include "cli/terminal.h"

#include <stdio.h>
#include <string.h>

static void add_ratio(table *grid, const json_object *ratio, const char *otherwise) {
    if (!ratio) {
        table_add(grid, "%s", otherwise);
        return;
    }
    bool noise = json_object_get_boolean(json_member(ratio, KEY_WITHIN_NOISE));
    const char *meaning = json_number(ratio, KEY_RATIO) > 1 ? "slower" : "faster";
    table_add(grid, "%.3gx (%.3g to %.3g) %s", json_number(ratio, KEY_RATIO),
              json_number(ratio, KEY_LOW), json_number(ratio, KEY_HIGH),
              noise ? "within the noise" : meaning);
}

static void print_solvers(const json_object *result, const json_object *summary) {
    table grid = {.alignment = "llrrr"};
    table_add_row(&grid, "workload|solver|per case|spread");
    table_add(&grid, "against %s", json_string(result, KEY_BASELINE));
    for (size_t i = 0; i < json_length(summary); i++) {
        const json_object *entry = json_item(summary, i);
        const char *workload = json_string(entry, KEY_WORKLOAD);
        table_add(&grid, "%s",
                  i && strcmp(workload, json_string(json_item(summary, i - 1), KEY_WORKLOAD)) == 0
                      ? ""
                      : workload);
        table_add(&grid, "%s", json_string(entry, KEY_CONTENDER));
        table_add_duration(&grid, json_number(entry, KEY_NANOSECONDS));
        table_add(&grid, "%.1f%%", 100 * json_number(entry, KEY_SPREAD));
        table_add(&grid, json_member(entry, KEY_SPEED_UP) ? "%.2fx" : "-",
                  json_number(entry, KEY_SPEED_UP));
    }
    table_print(&grid, "");
}

static const json_object *find_by(const json_object *list, const char *key, const char *value) {
    for (size_t i = 0; i < json_length(list); i++)
        if (strcmp(json_string(json_item(list, i), key), value) == 0)
            return json_item(list, i);
    return NULL;
}

static void add_contender(table *grid, const json_object *entry, const json_object *program) {
    double total = json_number(entry, KEY_NANOSECONDS),
           start_up = json_number(program, KEY_START_UP_SECONDS) * 1e9;
    table_add(grid, "%s%s", json_string(entry, KEY_CONTENDER), program ? "" : " (built in)");
    table_add_duration(grid, total);
    if (program) {
        table_add_duration(grid, start_up);
        table_add_duration(grid, total > start_up ? total - start_up : 0);
        table_add_duration(grid, json_number(program, KEY_WORST_SECONDS) * 1e9);
        table_add(grid, "%.1f MB", json_number(program, KEY_PEAK_BYTES) / (1 << 20));
    } else {
        table_add(grid, "-");
        table_add_duration(grid, total);
        table_add_row(grid, "-|-");
    }
    add_ratio(grid, json_member(entry, KEY_AGAINST_FASTEST_PROGRAM),
              program ? "the fastest program" : "");
}

static void print_programs(const json_object *result, const json_object *summary,
                           const json_object *programs) {
    table grid = {.alignment = "lrrrrrl"}, refused = {.alignment = "lll"};
    table_add_row(&grid, "program|CPU per case|start-up|the rest|worst case|peak memory|time "
                         "against the fastest (95% interval)");
    for (size_t i = 0; i < json_length(programs); i++) {
        const json_object *program = json_item(programs, i);
        const json_object *entry = find_by(summary, KEY_CONTENDER, json_string(program, KEY_PATH));
        if (entry) {
            add_contender(&grid, entry, program);
            continue;
        }
        table_add(&refused, "%s", json_string(program, KEY_PATH));
        table_add(&refused, "%s", json_string(program, KEY_VERDICT));
        table_add(&refused, "%s", json_string(program, KEY_FIRST_FAILURE));
    }
    for (size_t i = 0; i < json_length(summary); i++)
        if (!find_by(programs, KEY_PATH, json_string(json_item(summary, i), KEY_CONTENDER)))
            add_contender(&grid, json_item(summary, i), NULL);
    table_print(&grid, "");
    printf("\n%.0f cases, %.0f interleaved rounds.%s\n", json_number(result, KEY_CASES),
           json_number(result, KEY_ROUNDS),
           json_member(result, KEY_PROBLEM_PATH)
               ? ""
               : " Built-in solvers run inside tiltlab, and read and print nothing.");
    if (refused.cells.count)
        printf("\n%sNot ranked%s (`tiltlab stress` can say why):\n", colour(BAD), colour(PLAIN));
    table_print(&refused, "  ");
}

static void print_changes(const json_object *summary) {
    table grid = {.alignment = "lll"};
    table_add_row(&grid, "workload|contender|time against the saved run (95% interval)");
    for (size_t i = 0; i < json_length(summary); i++) {
        const json_object *entry = json_item(summary, i);
        table_add(&grid, "%s", json_string(entry, KEY_WORKLOAD));
        table_add(&grid, "%s", json_string(entry, KEY_CONTENDER));
        add_ratio(&grid, json_member(entry, KEY_AGAINST_SAVED_RUN), "not in the saved run");
    }
    putchar('\n');
    table_print(&grid, "");
}

void print_timings(const json_object *result) {
    const json_object *summary = json_member(result, KEY_SUMMARY),
                      *programs = json_member(result, KEY_PROGRAMS);
    if (programs)
        print_programs(result, summary, programs);
    else
        print_solvers(result, summary);
    if (json_member(result, KEY_HAS_SAVED_RUN))
        print_changes(summary);
}
