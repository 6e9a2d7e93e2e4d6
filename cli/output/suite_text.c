#include "cli/output/suite_text.h"

#include "base/translation.h"
#include "cli/output/results.h"
#include "cli/output/table.h"
#include "system/files.h"

enum { SHOWN_SURVIVORS = 8 };

static size_t rejected_caught(const json_object *manifest) {
    size_t caught = 0;
    JSON_EACH (entry, json_member(manifest, KEY_REJECTED))
        caught += json_is_true(entry, KEY_CAUGHT) != 0;
    return caught;
}

bool suite_catches_all(const json_object *manifest) {
    return json_length(json_member(manifest, KEY_MISSED)) == 0 &&
           rejected_caught(manifest) == json_length(json_member(manifest, KEY_REJECTED));
}

static void print_faults(const test_suite *suite, const json_object *manifest) {
    const problem_model *problem = suite->problem;
    size_t count = suite->cases.count, missed = json_length(json_member(manifest, KEY_MISSED));
    if (problem->fault_count == 0) {
        bool is_rated =
            suite->mutants.tried || suite->edges.reached || json_member(manifest, KEY_REJECTED);
        printf(P_("%zu case.%s\n", "%zu cases.%s\n", count), count,
               is_rated ? "" : _(" The problem has no known faults to try them on."));
        return;
    }
    printf(P_("%zu case catches %s%zu of %zu%s known faults.\n",
              "%zu cases catch %s%zu of %zu%s known faults.\n", count),
           count, colour(missed ? BAD : GOOD), problem->fault_count - missed, problem->fault_count,
           colour(PLAIN));
    table grid = {.alignment = "ll"};
    for (size_t fault = 0; fault < problem->fault_count; fault++) {
        if (suite_killers(suite, fault) == 0) {
            table_add(&grid, "%s", problem->faults[fault].name);
            table_add(&grid, "%s", _(problem->faults[fault].summary));
        }
    }
    if (missed)
        puts(_("\nThese slip through:"));
    table_print(&grid, "  ");
}

static void print_survivors(const mutant_report *report) {
    const mutation_list *survivors = &report->survivors;
    printf(P_("%zu mutant is right on all %zu cases that were tried, and may be no mistake:\n",
              "%zu mutants are right on all %zu cases that were tried, and may be no mistake:\n",
              survivors->count),
           survivors->count, report->cases);
    table grid = {.alignment = "ll"};
    for (size_t i = 0; i < survivors->count && i < SHOWN_SURVIVORS; i++) {
        table_add(&grid, _("line %d"), survivors->items[i].line);
        table_add(&grid, _("%s for %s"), survivors->items[i].to, survivors->items[i].from);
    }
    table_print(&grid, "  ");
    if (survivors->count > SHOWN_SURVIVORS)
        printf(_("  and %zu more, in the manifest\n"), survivors->count - SHOWN_SURVIVORS);
}

static void print_references(const test_suite *suite) {
    const mutant_report *report = &suite->mutants;
    if (suite->edges.reached)
        printf(_("They take %zu of the %zu branches that any candidate takes in the references.\n"),
               suite->edges.covered, suite->edges.reached);
    if (report->tried == 0)
        return;
    // Only a few killers of each are known.
    bool is_exact = report->caught + report->survivors.count == report->tried;
    g_autofree char *line =
        string_format(P_("They catch %s%zu of %zu mutant of %s.",
                         "They catch %s%zu of %zu mutants of %s.", report->tried),
                      is_exact ? "" : _("at least "), report->caught, report->tried,
                      path_last_part(report->reference));
    print_line(stdout, "", line);
    if (report->survivors.count)
        print_survivors(report);
}

static void add_rejected_row(table *grid, const json_object *entry) {
    table_add(grid, "%s", json_string(entry, KEY_PATH));
    if (json_is_true(entry, KEY_CAUGHT)) {
        table_add(grid, "%s", verdict_shown(entry));
        table_add(grid, "%s", json_string(entry, KEY_FIRST_FAILURE));
    } else if (*json_string(entry, KEY_DETAIL)) {
        table_add(grid, "%s", verdict_shown(entry));
        table_add(grid, "%s", json_string(entry, KEY_DETAIL));
    } else {
        uint64_t searched = json_count(entry, KEY_CASES_SEARCHED);
        table_add(grid, _("not caught"));
        if (searched)
            table_add(grid, _("it passes the set, after a search of %s cases"),
                      grouped(searched).digits);
        else
            table_add(grid, _("it passes the set"));
    }
}

static void print_rejected(const json_object *manifest) {
    const json_object *programs = json_member(manifest, KEY_REJECTED);
    size_t count = json_length(programs), caught = rejected_caught(manifest);
    if (count == 0)
        return;
    printf(_("Rejected programs that are caught: %s%zu of %zu%s.\n"),
           colour(caught < count ? BAD : GOOD), caught, count, colour(PLAIN));
    table grid = {.alignment = "lll"};
    JSON_EACH (entry, programs)
        add_rejected_row(&grid, entry);
    table_print(&grid, "  ");
}

void suite_text_print(const test_suite *suite, const json_object *manifest) {
    print_faults(suite, manifest);
    size_t fault_count = suite->problem->fault_count;
    double share = json_number(manifest, KEY_LEAVE_ONE_OUT);
    if (json_member(manifest, KEY_LEAVE_ONE_OUT))
        printf(_("Built again without each fault in turn, it still catches %.0f of the %zu "
                 "(%.0f%%).\n"),
               share * (double)fault_count, fault_count, 100 * share);
    print_references(suite);
    print_rejected(manifest);
}
