// tiltlab suite
#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/results.h"
#include "cli/table.h"
#include "fuzz/suite/export.h"
#include "system/files.h"
#include "system/spelling.h"

#include <string.h>

static void print_strength(const test_suite *suite, const json_object *manifest) {
    size_t missed = json_length(json_member(manifest, "missed"));
    printf("%zu cases catch %s%zu of %zu%s known faults.\n", suite->cases.count,
           colour(missed ? BAD : GOOD), suite->faults.count - missed, suite->faults.count,
           colour(PLAIN));
    table grid = {.alignment = "ll"};
    for (size_t fault = 0; fault < suite->faults.count; fault++) {
        if (suite_killers(suite, fault) == 0) {
            table_add(&grid, "%s", suite->faults.solvers[fault]->name);
            table_add(&grid, "%s", suite->faults.solvers[fault]->summary);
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
    return json_length(json_member(manifest, "missed")) ? A_FINDING : ALL_IS_WELL;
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

static void put_making(const test_suite *suite, suite_format format, json_object *manifest) {
    json_put_count(manifest, "seed", suite->seed);
    json_put_string(manifest, "format", SUITE_FORMAT_NAMES[format]);
    json_put_real(manifest, "leave_one_out",
                  __builtin_popcountll(suite->caught_when_left_out) / (double)suite->faults.count);
    for (size_t fault = 0; fault < suite->faults.count; fault++)
        json_put_bool(json_item(json_member(manifest, "faults"), fault), "caught_when_left_out",
                      suite->caught_when_left_out >> fault & 1);
}

static int write_suite(const options *given, test_suite *suite, tl_error *error) {
    suite_format format = FORMAT_PLAIN;
    if ((given->format && !find_format(given->format, &format, error)) ||
        !suite_may_export(given->out, given->force, error) ||
        !suite_build(suite, given->subject, choose_seed(given), error))
        return ALL_IS_WELL;
    json_object *manifest = suite_manifest(suite);
    put_making(suite, format, manifest);
    int status = ALL_IS_WELL;
    if (suite_export(suite, manifest, format, given->out, error)) {
        status = show(given, suite, manifest);
        if (!given->json)
            printf("Built again without each fault in turn, it still catches %d of the %zu "
                   "(%.0f%%).\nWritten to %s\n",
                   __builtin_popcountll(suite->caught_when_left_out), suite->faults.count,
                   100 * json_number(manifest, "leave_one_out"), given->out);
        const char *name = path_last_part(given->out);
        if (format != FORMAT_PLAIN && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
            say("note: Kattis tools want a folder name of only a-z and 0-9");
    }
    json_object_put(manifest);
    return status;
}

static int run(const options *given, tl_error *error) {
    if (!given->out == !given->score)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "suite needs either --out DIR to write a test set, or --score DIR to rate one");
    test_suite suite = {0};
    int status = ALL_IS_WELL;
    if (given->out) {
        status = write_suite(given, &suite, error);
    } else if (suite_load(&suite, given->subject, given->score, false, error)) {
        json_object *manifest = suite_manifest(&suite);
        status = show(given, &suite, manifest);
        json_object_put(manifest);
    }
    suite_free(&suite);
    return status;
}

const command suite_command = {
    .name = "suite",
    .arguments = "PROBLEM",
    .summary = "Write a small test set that catches every fault, or rate one",
    .details = "Writes at most 100 .in and .ans pairs and a manifest to --out, or a whole Kattis "
               "problem package. A folder that is not empty needs --force. With --score the exit "
               "status is 1 if some fault slips through.",
    .example = "tiltlab suite 13460 --out marble-tests --seed 1",
    .option_names = " out seed format force score json ",
    .run = run,
};
