#include "cli/timings.h"

#include "bench/ratio.h"
#include "cli/table.h"
#include "cli/terminal.h"

#include <stdio.h>
#include <string.h>

static void add_ratio(table *grid, const json_object *ratio, const char *otherwise) {
    tl_text words = {0};
    time_ratio compared;
    if (ratio_read(ratio, &compared))
        text_add_ratio(&words, compared);
    table_add(grid, "%s", words.length ? words.data : otherwise);
    tl_text_free(&words);
}

static void add_time(table *grid, const json_object *entry) {
    table_add_duration(grid, json_number(entry, KEY_NANOSECONDS));
    table_add(grid, "%.1f%%", 100 * json_number(entry, KEY_SPREAD));
}

static void print_solvers(const json_object *result, const json_object *summary) {
    table grid = {.alignment = "llrrl"};
    table_add_row(&grid, "workload|solver|per case|spread");
    table_add(&grid, "against %s (95%% interval)", json_string(result, KEY_BASELINE));
    for (size_t i = 0; i < json_length(summary); i++) {
        const json_object *entry = json_item(summary, i);
        const char *workload = json_string(entry, KEY_WORKLOAD),
                   *solver = json_string(entry, KEY_CONTENDER);
        table_add(&grid, "%s",
                  i && strcmp(workload, json_string(json_item(summary, i - 1), KEY_WORKLOAD)) == 0
                      ? ""
                      : workload);
        table_add(&grid, "%s", solver);
        add_time(&grid, entry);
        add_ratio(&grid, json_member(entry, KEY_AGAINST_BASELINE),
                  strcmp(solver, json_string(result, KEY_BASELINE)) == 0 ? "the baseline" : "-");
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
        if (total > start_up)
            table_add_duration(grid, total - start_up);
        else
            table_add(grid, "-");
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

static void print_without_start_up(const json_object *summary) {
    table grid = {.alignment = "lrrl"};
    size_t timed = 0, programs = 0;
    for (size_t i = 0; i < json_length(summary); i++) {
        const json_object *entry = json_item(summary, i),
                          *own = json_member(entry, KEY_WITHOUT_START_UP);
        programs += summary_is_of_program(entry);
        if (!own)
            continue;
        if (timed++ == 0)
            table_add_row(
                &grid,
                "without start-up|CPU per case|spread|time against the fastest (95% interval)");
        table_add(&grid, "%s", json_string(entry, KEY_CONTENDER));
        add_time(&grid, own);
        add_ratio(&grid, json_member(own, KEY_AGAINST_FASTEST_PROGRAM), "the fastest of these");
    }
    if (timed == 0)
        return;
    putchar('\n');
    table_print(&grid, "");
    puts("\nCounted here: static initialisers, main, reading, printing and destructors.\n"
         "Not counted: making the process, loading it and its libraries, and removing it.");
    if (timed < programs)
        puts("Only C, C++ and Rust sources that run on their quick path can be timed in this way.");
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
    print_without_start_up(summary);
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
        const json_object *own = json_member(entry, KEY_WITHOUT_START_UP);
        if (own) {
            table_add(&grid, "%s", json_string(entry, KEY_WORKLOAD));
            table_add(&grid, "%s without start-up", json_string(entry, KEY_CONTENDER));
            add_ratio(&grid, json_member(own, KEY_AGAINST_SAVED_RUN), "not in the saved run");
        }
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
