// tiltlab suite
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/results.h"
#include "cli/table.h"
#include "judge/suite/export.h"
#include "system/files.h"
#include "system/spelling.h"

#include <string.h>

static void print_strength(const test_suite *suite, const json_object *manifest) {
    const task *problem = suite->problem;
    size_t missed = json_length(json_member(manifest, KEY_MISSED));
    if (problem->fault_count == 0) {
        printf("%zu case%s. The problem has no known faults to try them on.\n", suite->cases.count,
               plural((long long)suite->cases.count));
        return;
    }
    printf("%zu cases catch %s%zu of %zu%s known faults.\n", suite->cases.count,
           colour(missed ? BAD : GOOD), problem->fault_count - missed, problem->fault_count,
           colour(PLAIN));
    table grid = {.alignment = "ll"};
    for (size_t fault = 0; fault < problem->fault_count; fault++) {
        if (suite_killers(suite, fault) == 0) {
            table_add(&grid, "%s", problem->faults[fault].name);
            table_add(&grid, "%s", problem->faults[fault].summary);
        }
    }
    if (missed)
        puts("\nThese slip through:");
    table_print(&grid, "  ");
}

static int show(const options *given, const test_suite *suite, json_object *manifest) {
    if (given->json)
        print_json(json_object_get(manifest));
    else
        print_strength(suite, manifest);
    return json_length(json_member(manifest, KEY_MISSED)) ? A_FINDING : ALL_IS_WELL;
}

static bool find_format(const char *name, suite_format *format, tl_error *error) {
    string_list names = {0};
    for (*format = FORMAT_PLAIN;
         *format < FORMAT_COUNT && strcmp(name, SUITE_FORMAT_NAMES[*format]) != 0; ++*format)
        list_add(&names, SUITE_FORMAT_NAMES[*format]);
    if (*format == FORMAT_COUNT)
        spelling_fail("format", name, &names, error);
    list_free(&names);
    return *format < FORMAT_COUNT;
}

static void print_writing(const options *given, const test_suite *suite,
                          const json_object *manifest) {
    size_t fault_count = suite->problem->fault_count;
    double share = json_number(manifest, KEY_LEAVE_ONE_OUT);
    if (fault_count)
        printf(
            "Built again without each fault in turn, it still catches %.0f of the %zu (%.0f%%).\n",
            share * (double)fault_count, fault_count, 100 * share);
    print_line("Written to ", given->out);
}

static int write_suite(const options *given, task *problem, tl_error *error) {
    suite_format format = FORMAT_PLAIN;
    test_suite suite = {0};
    json_object *manifest = NULL;
    int status = ALL_IS_WELL;
    if ((!given->format || find_format(given->format, &format, error)) &&
        suite_may_export(problem, format, given->out, given->force, error) &&
        suite_of(given, problem, NULL, &suite, error)) {
        suite_score(&suite);
        manifest = suite_manifest(&suite);
        manifest_put_making(manifest, &suite, format);
    }
    if (manifest && suite_export(&suite, manifest, format, given->out, error)) {
        status = show(given, &suite, manifest);
        if (!given->json)
            print_writing(given, &suite, manifest);
        const char *name = path_last_part(given->out);
        if (format != FORMAT_PLAIN && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
            say("note: Kattis tools want a folder name of only a-z and 0-9");
    }
    json_object_put(manifest);
    suite_free(&suite);
    return status;
}

static int score_suite(const options *given, task *problem, tl_error *error) {
    test_suite suite = {0};
    int status = ALL_IS_WELL;
    if (suite_of(given, problem, given->score, &suite, error)) {
        suite_score(&suite);
        json_object *manifest = suite_manifest(&suite);
        status = show(given, &suite, manifest);
        json_object_put(manifest);
    }
    suite_free(&suite);
    return status;
}

static int run(const options *given, tl_error *error) {
    if (!given->out == !given->score)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "suite needs either --out DIR to write a test set, or --score DIR to rate one");
    if (given->score && given->cases.count)
        return TL_FAIL(error, TL_BAD_INPUT, "--case goes with --out: --score changes no test set");
    return with_task(given, given->out ? write_suite : score_suite, error);
}

const command suite_command = {
    .name = "suite",
    .arguments = "PROBLEM",
    .summary = "Write a small test set that catches every fault, or rate one",
    .details = "Writes 100 .in and .ans pairs and a manifest to --out, or a whole Kattis "
               "problem package. A folder that is not empty needs --force, which replaces only "
               "what the old manifest lists. With --score the exit "
               "status is 1 if some fault slips through.",
    .example = "tiltlab suite 13460 --out marble-tests --seed 1",
    .option_names = " out seed case format force score json ",
    .takes_any_problem = true,
    .run = run,
};
