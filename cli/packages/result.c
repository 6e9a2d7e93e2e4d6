#include "cli/packages/result.h"

#include "cli/findings/findings.h"
#include "cli/output/group_table.h"
#include "judge/suite/scores.h"

#include "cli/findings/audit_result.h"
#include <string.h>

// Not translated: values in JSON.
static const char *const STAGE_NAMES[STAGE_COUNT] = {"tests", "solutions", "search"};
enum { MOST_SHOWN_OF_A_KIND = 6, MOST_GROUPS_SHOWN = 12 };

static void put_solution(json_object *entry, const package_review *review,
                         const solution_run *run) {
    bool was_judged = run->judged.error.kind == TL_NO_ERROR;
    json_put_string(entry, KEY_PATH, run->solution->program->path);
    json_put_string(entry, KEY_NAME, run->solution->program->name);
    put_judgement(entry, review->suite, &run->judged, true);
    json_put(entry, KEY_AS_EXPECTED,
             was_judged ? json_object_new_boolean(run->is_as_expected) : NULL);
    json_put_real(entry, KEY_SHARE_OF_TIME_LIMIT,
                  run->judged.worst_seconds / review->problem->seconds);
    json_put_bool(entry, KEY_CONFINED, program_is_confined(&run->built));
    if (run->built.language)
        json_put_span(entry, KEY_BUILD, tl_text_span(&run->built.build_command));
}

static void put_finding(const output_options *given, const problem_model *problem,
                        const package_remark *remark, json_object *result, tl_error *error) {
    finding_files files = {problem->storage, &remark->item,
                           .before = own_command("stress", problem->words.items)};
    list_add_all(&files.before, (char *[]){(char *)remark->program, "--case", NULL});
    json_put_span(result, KEY_INPUT, tl_text_span(&remark->item.input));
    save_finding(given, &files, result, error);
}

static void put_remark(const output_options *given, const problem_model *problem,
                       const package_remark *remark, json_object *result, tl_error *error) {
    if (remark->is_fault) {
        json_put_string(json_member(result, KEY_FLAWS), NULL, remark->text);
        if (remark->has_case)
            put_finding(given, problem, remark, result, error);
        return;
    }
    json_object *entry = json_put_object(json_member(result, KEY_ADVICE), NULL);
    json_put_string(entry, KEY_STAGE, STAGE_NAMES[remark->stage]);
    json_put_string(entry, KEY_KIND, remark->kind);
    json_put_string(entry, KEY_TEXT, remark->text);
    if (remark->has_case)
        save_case(given, remark->is_lacking ? "lacking" : "problem-faults", problem, &remark->item,
                  entry, error);
}

static void put_remarks(const output_options *given, const package_review *review,
                        json_object *result, tl_error *error) {
    json_object *flaws = json_put_array(result, KEY_FLAWS),
                *advice = json_put_array(result, KEY_ADVICE);
    for (review_stage stage = 0; stage < STAGE_COUNT; stage++) {
        JSON_EACH (entry, review->is_kept[stage] ? json_member(review->earlier, KEY_ADVICE) : NULL)
            if (strcmp(json_string(entry, KEY_STAGE), STAGE_NAMES[stage]) == 0)
                json_put(advice, NULL, json_object_get(entry));
        for (size_t i = 0; i < review->remarks->len; i++) {
            const package_remark *remark = review_remark_at(review, i);
            if (remark->stage == stage)
                put_remark(given, review->problem, remark, result, error);
        }
    }
    if (json_length(flaws))
        json_put(result, KEY_REASON, json_object_get(json_item(flaws, 0)));
}

static void put_search(const package_review *review, json_object *result) {
    static const char *const keys[] = {KEY_SEED, KEY_CASES, KEY_SANITIZED_CASES, KEY_MUTANTS};
    const uint64_t counts[] = {review->seed, review->generated_cases, review->sanitized_cases,
                               review->mutants};
    bool is_kept = review->is_kept[STAGE_SEARCH];
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        json_put_count(result, keys[i], is_kept ? json_count(review->earlier, keys[i]) : counts[i]);
    json_put_bool(result, KEY_UNCHANGED, is_kept);
    json_put_string(result, KEY_TESTS_SHA256, review->keys[STAGE_TESTS].digits);
    json_put_string(result, KEY_SEARCH_SHA256, review->keys[STAGE_SEARCH].digits);
    json_put_bool(result, KEY_BOUNDS_ARE_LOGGED, review->bounds_are_logged);
    json_put_count(result, KEY_DISAGREEMENTS, review_has_fault(review, STAGE_SEARCH));
}

json_object *package_result_record(const output_options *given, const package_review *review,
                                   double seconds, tl_error *error) {
    const problem_model *problem = review->problem;
    json_object *result = json_result("check", problem->id);
    put_problem(result, problem);
    json_put_string(result, KEY_FORMAT, problem->package->format);
    json_put_real(result, KEY_SECONDS, seconds);
    json_put_count(result, KEY_SUITE_CASES, review->suite->cases.count);
    json_put_real(result, KEY_TIME_LIMIT, problem->seconds);
    json_put_bool(result, KEY_TIME_LIMIT_IS_INFERRED, problem->package->has_inferred_time_limit);
    json_put_int(result, KEY_MEMORY_LIMIT, problem->megabytes);
    json_put_bool(result, KEY_VALIDATED, problem->validates);
    put_most_scores(result, review->suite);
    put_search(review, result);
    json_object *programs = json_put_array(result, KEY_PROGRAMS);
    for (size_t i = 0; i < review->count; i++)
        put_solution(json_put_object(programs, NULL), review, &review->runs[i]);
    put_remarks(given, review, result, error);
    return result;
}

static void print_solutions(const json_object *result) {
    size_t groups = group_column_count(result), unchanged = 0;
    bool has_groups = groups > 0 && groups <= MOST_GROUPS_SHOWN;
    g_autofree char *middle = g_strnfill(has_groups ? groups : 1, 'l'),
                    *alignment = string_format("l%srrl", middle);
    table grid = {.alignment = alignment}, unrun = {.alignment = "ll"};
    table_add(&grid, "%s", _("solution"));
    if (has_groups)
        table_add_group_headings(&grid, result);
    else
        table_add(&grid, "%s", _("verdict"));
    table_add_row(&grid, _("slowest|of the limit|"));
    JSON_EACH (entry, json_member(result, KEY_PROGRAMS)) {
        unchanged += json_is_true(entry, KEY_UNCHANGED);
        table_add(json_member(entry, KEY_VERDICT) ? &grid : &unrun, "%s",
                  json_string(entry, KEY_NAME));
        if (!json_member(entry, KEY_VERDICT)) {
            tl_span line = telling_line(json_span(entry, KEY_DETAIL));
            table_add(&unrun, "%.*s", (int)line.length, line.data);
            continue;
        }
        if (has_groups)
            table_add_group_cells(&grid, result, entry);
        else
            table_add(&grid, "%s %s", verdict_shown(entry),
                      json_text(json_member(entry, KEY_SCORE)));
        table_add(&grid, _("%.2f s"), json_number(entry, KEY_WORST_SECONDS));
        table_add(&grid, "%.0f%%", 100 * json_number(entry, KEY_SHARE_OF_TIME_LIMIT));
        table_add(&grid, "%s", json_is_true(entry, KEY_AS_EXPECTED) ? "" : _("not as expected"));
    }
    putchar('\n');
    table_print(&grid, "");
    if (unrun.cells.count)
        puts(_("\nNot run:"));
    table_print(&unrun, "  ");
    putchar('\n');
    if (unchanged)
        printf(_("Solutions that are unchanged, and keep their verdicts: %zu. --afresh runs them "
                 "again.\n"),
               unchanged);
}

static void print_advice(const json_object *result) {
    const char *kind = "";
    size_t alike = 0, hidden = 0, lacking = 0;
    JSON_EACH (entry, json_member(result, KEY_ADVICE)) {
        alike = strcmp(kind, json_string(entry, KEY_KIND)) == 0 ? alike + 1 : 0;
        kind = json_string(entry, KEY_KIND);
        hidden += alike >= MOST_SHOWN_OF_A_KIND;
        lacking += strstr(json_string(entry, KEY_SAVED), "/lacking/") != NULL;
        if (alike >= MOST_SHOWN_OF_A_KIND)
            continue;
        print_line(stdout, _("Advice: "), json_string(entry, KEY_TEXT));
        if (json_member(entry, KEY_SAVED))
            print_line(stdout, _("  The case: "), json_string(entry, KEY_SAVED));
    }
    if (hidden)
        printf(_("Further advice, in the saved result: %zu.\n"), hidden);
    if (lacking)
        puts(_("`tiltlab suite PACKAGE --out PACKAGE` adds such cases, and changes no file."));
}

void package_result_print(const json_object *result) {
    g_autofree char *heading = string_format(
        json_is_true(result, KEY_TIME_LIMIT_IS_INFERRED)
            ? _("%s: %s package, tests: %s, %s MB, and by its solutions' times %g s")
            : _("%s: %s package, tests: %s, %s MB, %g s"),
        json_string(result, KEY_PROBLEM), json_string(result, KEY_FORMAT),
        json_grouped(result, KEY_SUITE_CASES).digits, json_grouped(result, KEY_MEMORY_LIMIT).digits,
        json_number(result, KEY_TIME_LIMIT));
    print_line(stdout, "check ", heading);
    print_solutions(result);
    if (json_count(result, KEY_CASES) + json_count(result, KEY_SANITIZED_CASES) +
        json_count(result, KEY_MUTANTS))
        printf(_("Beyond the tests%s: generated cases %s (seed %llu), sanitized runs %s, mutants "
                 "%s.\n"),
               json_is_true(result, KEY_UNCHANGED) ? _(", in an earlier check") : "",
               json_grouped(result, KEY_CASES).digits,
               (unsigned long long)json_count(result, KEY_SEED),
               json_grouped(result, KEY_SANITIZED_CASES).digits,
               json_grouped(result, KEY_MUTANTS).digits);
    if (!json_is_true(result, KEY_VALIDATED))
        puts(_("There is no validator, so nothing shows whether the cases are legal."));
    print_advice(result);
    print_flaws(result);
    print_whereabouts(stdout, result);
}
