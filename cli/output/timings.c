#include "cli/output/timings.h"

#include "base/translation.h"
#include "bench/ratio.h"

#include "cli/output/table.h"
#include "cli/output/terminal.h"

#include "system/saved_result.h"
#include <string.h>

static void add_ratio(table *grid, const json_object *ratio, const char *otherwise) {
    g_auto(tl_text) words = {0};
    time_ratio compared;
    if (ratio_read(ratio, &compared))
        text_add_ratio(&words, compared);
    table_add(grid, "%s", words.length ? words.data : otherwise);
}

static void add_time(table *grid, const json_object *entry) {
    table_add_duration(grid, json_number(entry, KEY_NANOSECONDS));
    table_add(grid, "%.1f%%", 100 * json_number(entry, KEY_SPREAD));
}

static void print_solvers(const json_object *result, const json_object *summary) {
    table grid = {.alignment = "llrrl"};
    table_add_row(&grid, _("workload|solver|per case|spread"));
    table_add(&grid, _("against %s (95%% interval)"), json_string(result, KEY_BASELINE));
    const char *last_load = "";
    JSON_EACH (entry, summary) {
        const char *load = json_string(entry, KEY_WORKLOAD),
                   *solver = json_string(entry, KEY_CONTENDER);
        table_add(&grid, "%s", strcmp(load, last_load) == 0 ? "" : load);
        last_load = load;
        table_add(&grid, "%s", solver);
        add_time(&grid, entry);
        add_ratio(&grid, json_member(entry, KEY_AGAINST_BASELINE),
                  strcmp(solver, json_string(result, KEY_BASELINE)) == 0 ? _("the baseline") : "-");
    }
    table_print(&grid, "");
}

static void add_contender(table *grid, const json_object *entry, const json_object *program) {
    double total = json_number(entry, KEY_NANOSECONDS),
           start_up = json_number(program, KEY_START_UP_SECONDS) * 1e9;
    table_add(grid, program ? "%s" : _("%s (built in)"), json_string(entry, KEY_CONTENDER));
    table_add_duration(grid, total);
    if (program) {
        table_add_duration(grid, start_up);
        if (total > start_up)
            table_add_duration(grid, total - start_up);
        else
            table_add(grid, "-");
        table_add_duration(grid, json_number(program, KEY_WORST_SECONDS) * 1e9);
        table_add(grid, "%.1f MB", json_megabytes(program, KEY_PEAK_BYTES));
    } else {
        table_add(grid, "-");
        table_add_duration(grid, total);
        table_add_row(grid, "-|-");
    }
    add_ratio(grid, json_member(entry, KEY_AGAINST_FASTEST_PROGRAM),
              program ? _("the fastest program") : "");
}

static void print_without_start_up(const json_object *summary) {
    table grid = {.alignment = "lrrl"};
    size_t timed = 0, programs = 0;
    JSON_EACH (entry, summary) {
        const json_object *own = json_member(entry, KEY_WITHOUT_START_UP);
        programs += summary_is_of_program(entry);
        if (!own)
            continue;
        if (timed++ == 0) {
            table_add_row(&grid, _("without start-up|CPU per case|spread"));
            table_add(&grid, _("time against the fastest (95%% interval)"));
        }
        table_add(&grid, "%s", json_string(entry, KEY_CONTENDER));
        add_time(&grid, own);
        add_ratio(&grid, json_member(own, KEY_AGAINST_FASTEST_PROGRAM), _("the fastest of these"));
    }
    if (timed > 0) {
        putchar('\n');
        table_print(&grid, "");
        puts(_("\nCounted here: static initialisers, main, reading, printing and destructors.\n"
               "Not counted: making the process, loading it and its libraries, and removing it."));
    }
    if (timed < programs)
        puts(_("Only C, C++ and Rust sources can be timed without start-up, and those of a class "
               "only with --no-sandbox."));
}

static void print_programs(const json_object *result, const json_object *summary,
                           const json_object *programs) {
    table grid = {.alignment = "lrrrrrl"}, refused = {.alignment = "lll"};
    table_add_row(&grid, _("program|CPU per case|start-up|the rest|worst case|peak memory"));
    table_add(&grid, _("time against the fastest (95%% interval)"));
    JSON_EACH (program, programs) {
        const json_object *entry =
            json_item_with(summary, KEY_CONTENDER, json_string(program, KEY_PATH));
        if (entry) {
            add_contender(&grid, entry, program);
            continue;
        }
        table_add(&refused, "%s", json_string(program, KEY_PATH));
        table_add(&refused, "%s", verdict_shown(program));
        table_add(&refused, "%s", json_string(program, KEY_FIRST_FAILURE));
    }
    JSON_EACH (entry, summary)
        if (!json_item_with(programs, KEY_PATH, json_string(entry, KEY_CONTENDER)))
            add_contender(&grid, entry, NULL);
    table_print(&grid, "");
    double cases = json_number(result, KEY_CASES);
    printf(P_("\n%.0f case, %.0f interleaved rounds.", "\n%.0f cases, %.0f interleaved rounds.",
              cases),
           cases, json_number(result, KEY_ROUNDS));
    puts(json_member(result, KEY_PROBLEM_PATH)
             ? ""
             : _(" Built-in solvers run inside tiltlab, and read and print nothing."));
    puts(_(
        "A program's time is that of a whole process. Start-up is its time on the smallest case."));
    print_without_start_up(summary);
    if (refused.cells.count)
        printf(_("\n%sNot ranked%s (`tiltlab stress` can say why):\n"), colour(BAD), colour(PLAIN));
    table_print(&refused, "  ");
}

static void print_changes(const json_object *summary) {
    table grid = {.alignment = "lll"};
    table_add_row(&grid, _("workload|contender"));
    table_add(&grid, _("time against the saved run (95%% interval)"));
    JSON_EACH (entry, summary) {
        table_add(&grid, "%s", json_string(entry, KEY_WORKLOAD));
        table_add(&grid, "%s", json_string(entry, KEY_CONTENDER));
        add_ratio(&grid, json_member(entry, KEY_AGAINST_SAVED_RUN), _("not in the saved run"));
        const json_object *own = json_member(entry, KEY_WITHOUT_START_UP);
        if (own) {
            table_add(&grid, "%s", json_string(entry, KEY_WORKLOAD));
            table_add(&grid, _("%s without start-up"), json_string(entry, KEY_CONTENDER));
            add_ratio(&grid, json_member(own, KEY_AGAINST_SAVED_RUN), _("not in the saved run"));
        }
    }
    putchar('\n');
    table_print(&grid, "");
}

static void print_rows(const char *heading, const json_object *rows) {
    table grid = {.alignment = "ll"};
    if (json_length(rows))
        puts(heading);
    JSON_EACH (row, rows) {
        bool is_whole = !json_is_true(row, KEY_WITHOUT_START_UP);
        table_add(&grid, "%s", json_string(row, KEY_WORKLOAD));
        table_add(&grid, is_whole ? "%s" : _("%s without start-up"),
                  json_string(row, KEY_CONTENDER));
    }
    table_print(&grid, "  ");
}

static void print_gate(const json_object *gate) {
    const json_object *slower = json_member(gate, KEY_SLOWER),
                      *unclear = json_member(gate, KEY_UNCLEAR);
    double percent = json_number(gate, KEY_FAIL_ABOVE), compared = json_number(gate, KEY_COMPARED);
    putchar('\n');
    print_rows(_("In the saved run, but not timed:"), json_member(gate, KEY_NOT_TIMED));
    print_rows(_("Timed, but with nothing to compare:"), json_member(gate, KEY_NOT_COMPARED));
    if (json_member(gate, KEY_REASON))
        return;
    print_rows(_("Too noisy to rule out a slowdown:"), unclear);
    print_rows(_("Slower than allowed:"), slower);
    if (1 + percent / 100 < DRIFT_BETWEEN_RUNS)
        printf(
            _("Between runs a change under %.0f%% counts as noise, whatever --fail-above says.\n"),
            100 * (DRIFT_BETWEEN_RUNS - 1));
    if (json_length(slower))
        printf(_("%sFailed%s: %zu of %.0f compared slowed by more than %g%%, beyond the noise.\n"),
               colour(BAD), colour(PLAIN), json_length(slower), compared, percent);
    else if (json_length(unclear))
        printf(_("%sPassed%s, but for %zu of %.0f compared a slowdown of more than %g%% is not "
                 "ruled out.\n"),
               colour(BOLD), colour(PLAIN), json_length(unclear), compared, percent);
    else
        printf(_("%sPassed%s: of %.0f compared, none slowed by more than %g%%.\n"), colour(GOOD),
               colour(PLAIN), compared, percent);
}

void print_timings(const json_object *result) {
    const json_object *summary = json_member(result, KEY_SUMMARY),
                      *programs = json_member(result, KEY_PROGRAMS),
                      *notes = json_member(result, KEY_NOTES);
    if (programs)
        print_programs(result, summary, programs);
    else
        print_solvers(result, summary);
    if (json_member(result, KEY_HAS_SAVED_RUN))
        print_changes(summary);
    if (json_length(notes))
        putchar('\n');
    print_lines(stdout, _("Note:    "), notes);
    if (json_member(result, KEY_GATE))
        print_gate(json_member(result, KEY_GATE));
    if (json_length(json_member(result, KEY_STANDINGS)))
        putchar('\n');
    print_lines(stdout, "", json_member(result, KEY_STANDINGS));
}
