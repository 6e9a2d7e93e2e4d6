// tiltlab judge
#include "fuzz/suite/judge.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/results.h"
#include "cli/table.h"
#include "system/files.h"

#include <string.h>

static void print_table(const json_object *result) {
    json_object *programs = json_member(result, "programs");
    table grid = {.alignment = "llrrrl"}, reasons = {.alignment = "ll"};
    table_add_row(&grid, "program|verdict|passed|worst time|peak memory|first failure");
    for (size_t i = 0; i < json_length(programs); i++) {
        const json_object *entry = json_item(programs, i);
        table_add(&grid, "%s", json_string(entry, "path"));
        table_add(&grid, "%s", json_string(entry, "verdict"));
        table_add(&grid, "%.0f/%.0f", json_number(entry, "cases"),
                  json_number(result, "suite_cases"));
        table_add(&grid, "%.3f s", json_number(entry, "worst_seconds"));
        table_add(&grid, "%.1f MB", json_number(entry, "peak_bytes") / (1 << 20));
        table_add(&grid, "%s", json_string(entry, "first_failure"));
        if (*json_string(entry, "detail")) {
            tl_span line = telling_line(
                (tl_span){json_string(entry, "detail"), strlen(json_string(entry, "detail"))});
            table_add(&reasons, "%s:", json_string(entry, "path"));
            table_add(&reasons, "%.*s", (int)line.length, line.data);
        }
    }
    table_print(&grid, "");
    if (reasons.cells.count)
        putchar('\n');
    table_print(&reasons, "");
}

// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
static void add_csv_text(tl_text *out, const char *text, char separator) {
    tl_text cell = {0};
    if (*text && strchr("=+-@\t\r", text[strspn(text, " ")]))
        tl_text_add(&cell, "'");
    tl_text_add(&cell, text);
    text_replace(&cell, "\"", "\"\"");
    tl_text_format(out, strpbrk(text, ",;\"\r\n") ? "\"%s\"%c" : "%s%c", tl_text_string(&cell),
                   separator);
    tl_text_free(&cell);
}

static void write_csv(const json_object *result, tl_text *out) {
    json_object *programs = json_member(result, "programs");
    tl_text_add(
        out,
        "program,verdict,cases_passed,cases_total,worst_seconds,peak_megabytes,first_failure\n");
    for (size_t i = 0; i < json_length(programs); i++) {
        const json_object *entry = json_item(programs, i);
        add_csv_text(out, json_string(entry, "path"), ',');
        tl_text_format(out, "%s,%.0f,%.0f,%.3f,%.1f,", json_string(entry, "verdict"),
                       json_number(entry, "cases"), json_number(result, "suite_cases"),
                       json_number(entry, "worst_seconds"),
                       json_number(entry, "peak_bytes") / (1 << 20));
        add_csv_text(out, json_string(entry, "first_failure"), '\n');
    }
}

static void print_csv(const json_object *result) {
    tl_text text = {0};
    write_csv(result, &text);
    print_text(&text);
}

// With a byte-order mark, without which spreadsheets misread Hangul in the names.
static void save_csv(const options *given, const json_object *result, tl_error *error) {
    tl_text text = {0};
    tl_text_add(&text, "\xEF\xBB\xBF");
    write_csv(result, &text);
    char *name = string_format("judge-%s.csv", given->subject->problem->id);
    file_write_in(out_folder(given), name, tl_text_span(&text), error);
    free(name);
    tl_text_free(&text);
}

static void describe(const char *path, const judgement *outcome, json_object *entry) {
    json_put_string(entry, "path", path);
    json_put_string(entry, "verdict", verdict_name(outcome->result));
    json_put_count(entry, "cases", outcome->passed);
    json_put_count(entry, "cases_run", outcome->run);
    json_put_real(entry, "worst_seconds", outcome->worst_seconds);
    json_put_count(entry, "peak_bytes", (uint64_t)outcome->peak_bytes);
    json_put_string(entry, "first_failure", outcome->first_failure);
    json_put_string(entry, "detail", tl_text_string(&outcome->detail));
}

static int judge_and_publish(const options *given, const test_suite *suite,
                             const program_request *requests, tl_error *error) {
    size_t count = given->files.count;
    judgement *outcomes = tl_allocate(count, sizeof *outcomes);
    search_budget budget = budget_of(given, 0);
    progress_start("programs judged");
    judge_all(suite, requests, count, &budget, outcomes);
    progress_end();
    json_object *result = json_result("judge", given->subject->problem->id);
    if (given->suite)
        json_put_string(result, "suite", given->suite);
    else
        json_put_count(result, "seed", suite->seed);
    json_put_count(result, "suite_cases", suite->cases.count);
    json_object *programs = json_put_array(result, "programs");
    int status = ALL_IS_WELL;
    for (size_t i = 0; i < count; i++) {
        describe(requests[i].path, &outcomes[i], json_put_object(programs, NULL));
        status = outcomes[i].result == PASSED ? status : A_FINDING;
        if (outcomes[i].error.kind ==
            TL_FAILURE) // Such as a missing compiler: not the program's fault.
            *error = outcomes[i].error;
        tl_text_free(&outcomes[i].detail);
    }
    free(outcomes);
    save_csv(given, result, error);
    publish(given, result, NULL, given->csv ? print_csv : print_table, error);
    return status;
}

static int run(const options *given, tl_error *error) {
    if (given->csv && given->json)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "choose one of --csv and --json; both are saved under --out anyway");
    program_request *requests = program_requests_of(given, error);
    test_suite suite = {0};
    int status = ALL_IS_WELL;
    if (requests && folder_make(out_folder(given), error) && suite_of(given, &suite, error))
        status = judge_and_publish(given, &suite, requests, error);
    suite_free(&suite);
    free(requests);
    return status;
}

const command judge_command = {
    .name = "judge",
    .arguments = "PROBLEM FILE...",
    .summary = "Give programs their verdicts on a test set",
    .details = "Runs every case in a fresh process under the problem's limits; a program is "
               "stopped after its second time-out. The table is saved as JSON and CSV under --out "
               "(default: tiltlab-out). This is no sandbox: the programs run with your rights.",
    .example = "tiltlab judge 13460 class/*.cpp class/*.py",
    .option_names = " suite seed jobs time-limit memory-limit language flags out json csv ",
    .least_files = 1,
    .most_files = SIZE_MAX,
    .run = run,
};
