#include "cli/commands/hardest_program.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cli/options/requests.h"
#include "cli/output/stress_result.h"
#include "judge/search/hardest.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <string.h>

static void print_steps(const json_object *result) {
    double steps = json_number(result, KEY_STEPS), typical = json_number(result, KEY_TYPICAL_STEPS);
    bool is_cut_short = json_object_get_boolean(json_member(result, KEY_STEPS_CUT_SHORT));
    printf(is_cut_short ? _("Steps:   more than %s") : _("Steps:   %s"),
           grouped((uint64_t)steps).digits);
    if (typical > 0)
        printf(is_cut_short ? _(", over %.1f times the %s of a typical case")
                            : _(", %.1f times the %s of a typical case"),
               steps / typical, grouped((uint64_t)typical).digits);
    putchar('\n');
}

static void print(const json_object *result) {
    if (!json_member(result, KEY_INPUT)) {
        stress_result_print(result);
        return;
    }
    uint64_t cases = (uint64_t)json_number(result, KEY_CASES);
    printf(P_("The hardest of %s case in %.1f s; a harder one may exist.\n",
              "The hardest of %s cases in %.1f s; a harder one may exist.\n", cases),
           grouped(cases).digits, json_number(result, KEY_SECONDS));
    print_block(_("Input"), json_span(result, KEY_INPUT));
    putchar('\n');
    print_steps(result);
    printf(_("Time:    %.3f s of CPU time, against a limit of %g s\n"),
           json_number(result, KEY_CPU_SECONDS), json_number(result, KEY_TIME_LIMIT));
    printf(_("Memory:  %.0f MB, against a limit of %.0f MB\n"),
           json_number(result, KEY_PEAK_BYTES) / (1 << 20), json_number(result, KEY_MEMORY_LIMIT));
    if (json_member(result, KEY_DETAIL)) {
        printf("%s%s%s%s", _("Verdict: "), colour(BAD), json_string(result, KEY_VERDICT),
               colour(PLAIN));
        print_line(": ", json_string(result, KEY_DETAIL));
    }
    if (json_member(result, KEY_BUILD))
        print_line(_("Built:   "), json_string(result, KEY_BUILD));
    print_lines(json_member(result, KEY_NOTES), _("Note:    "));
    if (json_member(result, KEY_SAVED))
        print_line(_("Saved:   "), json_string(result, KEY_SAVED));
}

static void put_effort(json_object *result, const effort_result *outcome) {
    json_object *notes = json_member(result, KEY_NOTES);
    json_put_string(result, KEY_VERDICT, verdict_name(outcome->plain.verdict));
    if (outcome->plain.verdict != PASSED)
        json_put_string(result, KEY_DETAIL, tl_text_string(&outcome->plain.detail));
    json_put_span(result, KEY_INPUT, tl_text_span(&outcome->hardest.input));
    json_put_count(result, KEY_STEPS, outcome->steps);
    json_put_count(result, KEY_TYPICAL_STEPS, outcome->typical_steps);
    json_put_bool(result, KEY_STEPS_CUT_SHORT, outcome->was_cut_short);
    json_put_string(result, KEY_STEPS_OF,
                    outcome->counted_reference ? outcome->counted_reference
                                               : json_string(result, KEY_PROGRAM));
    json_put_real(result, KEY_CPU_SECONDS, outcome->plain.run.report.cpu_seconds);
    json_put_count(result, KEY_PEAK_BYTES, (uint64_t)outcome->plain.run.report.peak_bytes);
    if (outcome->counted_reference)
        json_put_string(notes, NULL,
                        _("Only source files in C, C++ and Python can count their own steps, so "
                          "these are the reference's. The time and memory are the program's."));
    if (!outcome->is_judged)
        json_put_string(notes, NULL,
                        _("The problem has no sure answer for this case, so the output was not "
                          "checked."));
}

static json_object *describe(const options *given, const effort_job *job,
                             const effort_result *outcome, tl_error *error) {
    const program *tested = job->tested;
    json_object *result =
        search_result_of("hardest", job->problem->id, job->seed, outcome->cases, outcome->seconds);
    put_tested_program(result, job->problem, tested);
    if (tested->built) {
        put_effort(result, outcome);
        save_case(given, "hardest", job->problem, &outcome->hardest, result, error);
    }
    return result;
}

int hardest_for_program(const options *given, problem_model *problem, tl_error *error) {
    program_request request = program_request_of(given, problem, given->files.items[0]);
    program tested = {0};
    effort_job job = {problem, &tested, choose_seed(given), budget_of(given, HARDEST_SECONDS),
                      progress_stage};
    effort_result outcome = {0};
    bool ran = prepare_problem(given, problem, NEEDS_ALL, error);
    progress_start(_("cases"));
    progress_stage(_("building"));
    ran = ran && folder_make(out_folder(given), error) && program_build(&tested, &request, error) &&
          !interrupted() && (!tested.built || effort_search(&job, &outcome, error));
    progress_end();
    if (ran)
        publish(given, describe(given, &job, &outcome, error),
                path_last_part(program_name(&request)), print, error);
    bool passed = tested.built && outcome.plain.verdict == PASSED;
    effort_result_free(&outcome);
    program_free(&tested);
    return passed ? ALL_IS_WELL : A_FINDING;
}
