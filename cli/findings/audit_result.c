#include "cli/findings/audit_result.h"

#include "cli/output/table.h"
#include "system/files.h"

#include <string.h>

static void put_flaw(json_object *flaws, const audited_program *entry,
                     const char *first_reference) {
    const char *detail = tl_text_string(&entry->detail);

    if (entry->verdict == COMPILE_ERROR)
        json_put_format(flaws, NULL, _("%s does not compile: %s"), entry->path, detail);
    else if (!entry->is_reference)
        json_put_format(flaws, NULL, _("%s is not rejected by any of the cases that were tried"),
                        entry->path);
    else if (entry->verdict == WRONG_ANSWER)
        json_put_format(flaws, NULL, _("%s and %s disagree: %s"), first_reference, entry->path,
                        detail);
    else if (entry->verdict == PRESENTATION_ERROR)
        json_put_format(flaws, NULL, _("%s and %s lay out their answers differently: %s"),
                        first_reference, entry->path, detail);
    else
        json_put_format(flaws, NULL, _("%s fails on a legal case: %s"), entry->path, detail);
}

static void put_program(json_object *programs, const audited_program *entry) {
    const search_result *search = &entry->outcome.search;
    json_object *out = json_put_object(programs, NULL);
    json_put_string(out, KEY_PATH, entry->path);
    json_put_string(out, KEY_ROLE, entry->is_reference ? "reference" : "rejected");
    json_put_string(out, KEY_VERDICT, entry->was_tested ? verdict_name(entry->verdict) : NULL);
    json_put_count(out, KEY_CASES, search->tally.cases);
    json_put_count(out, KEY_SKIPPED_CASES, search->tally.skipped + search->tally.slow);
    json_put_string(out, KEY_FIRST_SKIP, tl_text_string(&search->first_skip));
    json_put_string(out, KEY_DETAIL, tl_text_string(&entry->detail));
}

static void put_answer(json_object *answers, const char *path, tl_span answer) {
    json_object *entry = json_put_object(answers, NULL);
    json_put_string(entry, KEY_SOLVER, path);
    json_put_span(entry, KEY_ANSWER, answer);
}

static void record_case(const output_options *given, const problem_model *problem,
                        const audit_result *audit, json_object *result, tl_error *error) {
    if (audit->dissenter) {
        const failure *found = &audit->dissenter->outcome.search.found;
        tl_span output = trial_output(&found->result);
        json_put_span(result, KEY_INPUT, tl_text_span(&found->item.input));
        json_object *answers = json_put_array(result, KEY_SOLVER_ANSWERS);
        put_answer(answers, problem->programs[ROLE_REFERENCE].items[0],
                   tl_text_span(&found->item.expected));
        put_answer(answers, audit->dissenter->path, output);
        finding_files files = {problem->storage, &found->item, &output,
                               own_command("check", problem->words.items)};
        list_add(&files.before, "--case");
        save_finding(given, &files, result, error);
    } else if (audit->culprit && audit->culprit->input.length) {
        g_autofree char *path = save_problem_fault(given, problem, audit->culprit, error);
        json_put_span(result, KEY_INPUT, tl_text_span(&audit->culprit->input));
        json_put_string(result, KEY_SAVED, path);
    }
}

json_object *audit_result_record(const output_options *given, const stress_job *job,
                                 const audit_result *audit, double seconds, tl_error *error) {
    uint64_t cases = 0, disagreements = 0;
    json_object *flaws = json_object_new_array(), *programs = json_object_new_array();
    for (const audited_program *entry = audit->programs; entry < audit->programs + audit->count;
         entry++) {
        put_program(programs, entry);
        if (audited_is_amiss(entry))
            put_flaw(flaws, entry, job->problem->programs[ROLE_REFERENCE].items[0]);
        if (entry->is_reference && entry->outcome.search.tally.cases > cases)
            cases = entry->outcome.search.tally.cases;
        disagreements += entry->is_reference && failure_exists(&entry->outcome.search.found);
    }
    const char *fault = audit->fault.message;
    if (audit->fault.kind != TL_NO_ERROR)
        json_put_string(
            flaws, NULL,
            fault + (g_str_has_prefix(fault, PROBLEM_AT_FAULT) ? strlen(PROBLEM_AT_FAULT) : 0));
    json_object *result = search_result_of("check", job->problem->id, job->seed, cases, seconds);
    put_problem(result, job->problem);
    json_put_count(result, KEY_DISAGREEMENTS, disagreements);
    json_put_bool(result, KEY_VALIDATED, job->problem->validates);
    json_put(result, KEY_PROGRAMS, programs);
    json_put(result, KEY_FLAWS, flaws);
    if (json_length(flaws))
        json_put(result, KEY_REASON, json_object_get(json_item(flaws, 0)));
    record_case(given, job->problem, audit, result, error);
    return result;
}

static void print_programs(const json_object *programs) {
    table grid = {.alignment = "lllrl"};
    table_add_row(&grid, _("program|role|verdict|cases|"));
    JSON_EACH (entry, programs) {
        uint64_t skipped = json_count(entry, KEY_SKIPPED_CASES);
        table_add(&grid, "%s", path_last_part(json_string(entry, KEY_PATH)));
        table_add(&grid, "%s", json_string(entry, KEY_ROLE));
        table_add(&grid, "%s", verdict_shown(entry));
        table_add(&grid, "%s", json_grouped(entry, KEY_CASES).digits);
        if (*json_string(entry, KEY_DETAIL) || skipped == 0)
            table_add(&grid, "%s", json_string(entry, KEY_DETAIL));
        else
            table_add(&grid, _("%s more skipped: %s"), grouped(skipped).digits,
                      *json_string(entry, KEY_FIRST_SKIP) ? json_string(entry, KEY_FIRST_SKIP)
                                                          : _("it was too slow"));
    }
    putchar('\n');
    table_print(&grid, "");
}

void print_flaws(const json_object *result) {
    const json_object *flaws = json_member(result, KEY_FLAWS);
    if (json_length(flaws) == 0)
        printf(_("%sNothing is amiss%s in what was run.\n"), colour(GOOD), colour(PLAIN));
    g_autofree char *label = string_format(_("%sFinding:%s "), colour(BAD), colour(PLAIN));
    print_lines(stdout, label, flaws);
    if (json_member(result, KEY_INPUT))
        print_block(stdout, _("Input"), json_span(result, KEY_INPUT));
}

void audit_result_print(const json_object *result) {
    const json_object *answers = json_member(result, KEY_SOLVER_ANSWERS);
    uint64_t cases = json_count(result, KEY_CASES);
    g_autofree char *heading = string_format(
        P_("%s: %s case in %.1f s", "%s: %s cases in %.1f s", cases),
        json_string(result, KEY_PROBLEM), grouped(cases).digits, json_number(result, KEY_SECONDS));
    print_line(stdout, "check ", heading);
    print_programs(json_member(result, KEY_PROGRAMS));
    putchar('\n');
    if (!json_is_true(result, KEY_VALIDATED))
        puts(_("There is no validator, so nothing shows whether the cases are legal."));
    print_flaws(result);
    JSON_EACH (answer, answers)
        print_block(stdout, path_last_part(json_string(answer, KEY_SOLVER)),
                    json_span(answer, KEY_ANSWER));
    print_whereabouts(stdout, result);
}
