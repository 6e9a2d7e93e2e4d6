#include "cli/loop/test_result.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cli/findings/brief.h"
#include "cli/findings/counterexample.h"
#include "cli/findings/stress_result.h"
#include "cli/output/screen.h"
#include <string.h>

enum { ROWS_OF_AN_OUTPUT = 10 };

static const char *verdict_of(const sample_outcome *outcome) {
    if (!outcome->was_run)
        return NULL;
    if (outcome->may_be_illegal)
        return VERDICT_DIFFERS;
    return outcome->verdict == PASSED && !outcome->is_checked ? VERDICT_UNCHECKED
                                                              : verdict_name(outcome->verdict);
}

static void put_tests(json_object *result, const samples_result *all) {
    json_object *tests = json_put_array(result, KEY_TESTS);
    uint64_t passed = 0;
    for (const sample_outcome *outcome = all->outcomes; outcome < all->outcomes + all->count;
         outcome++) {
        json_object *entry = json_put_object(tests, NULL);
        json_put_string(entry, KEY_NAME, outcome->name);
        json_put_string(entry, KEY_VERDICT, verdict_of(outcome));
        json_put_real(entry, KEY_CPU_SECONDS, outcome->cpu_seconds);
        json_put_count(entry, KEY_PEAK_BYTES, (uint64_t)outcome->peak_bytes);
        passed += outcome->was_run && outcome->is_checked && outcome->verdict == PASSED;
    }
    json_put_count(result, KEY_CASES, all->count);
    json_put_count(result, KEY_PASSED_CASES, passed);
}

json_object *test_result_of(const testing_options *given, const program *tested,
                            const samples_result *outcome) {
    const problem_model *problem = &given->problem.model;
    json_object *result = json_result("test", problem->id);
    put_tested_program(result, problem, tested);
    if (!tested->built)
        return result;
    put_tests(result, outcome);
    if (failure_exists(&outcome->first.search.found)) {
        put_stress_verdict(result, problem, &outcome->first);
        json_put_string(result, KEY_FIRST_FAILURE, outcome->outcomes[outcome->shown].name);
        put_counterexample(result, problem, tested, &outcome->first);
        return result;
    }
    bool is_checked = outcome->count && outcome->shown == outcome->count;
    json_put_string(result, KEY_VERDICT, is_checked ? verdict_name(PASSED) : VERDICT_UNCHECKED);
    if (outcome->shown < outcome->count) {
        json_put_string(result, KEY_FIRST_UNCHECKED, outcome->outcomes[outcome->shown].name);
        json_put_span(result, KEY_GOT, tl_text_span(&outcome->output));
    }
    return result;
}

static void print_rows(const json_object *tests) {
    size_t width = 0;
    JSON_EACH (entry, tests)
        width = MAX(width, tl_span_width(string_span(verdict_shown(entry))));
    JSON_EACH (entry, tests) {
        const char *words = verdict_shown(entry);
        bool was_run = json_member(entry, KEY_VERDICT);
        ink shade = strcmp(verdict_in(entry), verdict_name(PASSED)) == 0 ? GOOD : BAD;
        printf("%s%s%s%*s", colour(was_run && !is_unchecked(entry) ? shade : BOLD), words,
               colour(PLAIN), (int)(width - tl_span_width(string_span(words))), "");
        g_autofree char *time = string_format(_("%.3f s"), json_number(entry, KEY_CPU_SECONDS));
        printf("  %*s  ", was_run ? 0 : (int)tl_span_width(string_span(time)), was_run ? time : "");
        print_line(stdout, "", json_string(entry, KEY_NAME));
    }
    fputs(json_length(tests) ? "\n" : "", stdout);
}

static void print_unchecked_output(const json_object *result, bool verbose) {
    tl_span output = json_span(result, KEY_GOT);
    g_autofree char *title = string_format(_("%s has no answer to compare with. The output:"),
                                           json_string(result, KEY_FIRST_UNCHECKED));
    tl_text shown = {0};
    screen_add_prose(&shown, title, 2);
    if (verbose)
        screen_add_start(&shown, output, output.length + 1);
    else
        screen_add_start(&shown, output, ROWS_OF_AN_OUTPUT);
    tl_text_format(&shown, "%s\n", output.length ? "" : _("(nothing)"));
    print_text(&shown);
}

void print_tests(const json_object *result, bool verbose) {
    print_rows(json_member(result, KEY_TESTS));
    if (json_member(result, KEY_INPUT)) {
        print_finding_case(result, verbose);
        return;
    }
    uint64_t cases = json_count(result, KEY_CASES);
    if (json_member(result, KEY_FIRST_UNCHECKED))
        print_unchecked_output(result, verbose);
    if (json_member(result, KEY_DETAIL))
        print_compile_error(result);
    else if (cases)
        printf(P_("%s%s of %s test passed.%s\n", "%s%s of %s tests passed.%s\n", cases),
               colour(is_unchecked(result) ? BOLD : GOOD),
               json_grouped(result, KEY_PASSED_CASES).digits, grouped(cases).digits, colour(PLAIN));
    print_lines(stdout, _("Note:    "), json_member(result, KEY_NOTES));
    if (verbose)
        print_build(stdout, result);
    print_closing_lines(result);
}
