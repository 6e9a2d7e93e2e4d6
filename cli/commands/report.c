// tiltlab report, and the answers to the page's questions about the built-in problems. Cases are
// told when the page is made, so that results of any age get today's pictures, in its language.
#include "report/report.h"
#include "base/memory.h"
#include "base/translation.h"
#include "cli/options/groups.h"
#include "fuzz/catalogue.h"
#include "problem/builtin/builtin.h"
#include "system/strings.h"
#include <string.h>

// By its number alone: a problem folder may well be called "taxi".
static const builtin_problem *builtin_of(const char *problem) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++)
        if (strcmp(builtin->problem->id, problem) == 0)
            return builtin;
    return NULL;
}

static const char *title(const char *problem) {
    return builtin_of(problem) ? _(builtin_of(problem)->problem->title) : NULL;
}

static const known_fault *fault_of(const char *problem, const char *name) {
    const builtin_problem *builtin = builtin_of(problem);
    return builtin ? (const known_fault *)fault_find(builtin, name, &(tl_error){0}) : NULL;
}

static const char *summary(const char *problem, const char *name) {
    const builtin_problem *builtin = builtin_of(problem);
    const known_fault *fault = fault_of(problem, name);
    const tl_solver *solver = fault     ? &fault->solver
                              : builtin ? solver_find(builtin, name, &(tl_error){0})
                                        : NULL;
    return solver && solver->summary ? _(solver->summary) : NULL;
}

static const char *advice(const char *problem, const char *name) {
    const known_fault *fault = fault_of(problem, name);
    return fault && fault->advice ? _(fault->advice) : NULL;
}

static fault_combination combination_of(const problem_model *problem, const json_object *faults) {
    fault_combination combination = {0};
    for (size_t i = 0; i < json_length(faults) && i < COUNT_OF(combination.choices); i++) {
        const json_object *entry = json_item(faults, i);
        double way = json_number(entry, KEY_WAY);
        for (size_t fault = 0; fault < problem->fault_count; fault++)
            if (strcmp(problem->faults[fault].name, json_string(entry, KEY_NAME)) == 0 &&
                way >= 0 && way < problem->faults[fault].ways)
                combination.choices[combination.count++] = (fault_choice){fault, (int)way};
    }
    return combination;
}

static play_kind tell_case(problem_context *context, const test_case *item,
                           const wrong_output *output, tl_story *story) {
    const fault_catalogue *catalogue = context->problem->catalogue;
    if (catalogue->explain(context, item, output ? &output->text : NULL, story) == WORK_DONE)
        return output ? PRINTED_ROUTE : RIGHT_PLAY;
    if (!output)
        return NO_PLAY;
    fault_combination combination = combination_of(context->problem, output->faults);
    bool is_told = combination.count && catalogue->explain_output(context, item, output->text,
                                                                  &combination, story) == WORK_DONE;
    return is_told ? WRONG_PLAY : NO_PLAY;
}

static play_kind tell(const char *problem, tl_span input, const wrong_output *output,
                      tl_story *story) {
    if (!builtin_of(problem))
        return NO_PLAY;
    g_auto(problem_model) opened = problem_of_builtin(&(case_plan){.builtin = builtin_of(problem)});
    problem_context context = problem_context_open(&opened);
    g_auto(test_case) item = {0};
    text_set(&item.input, input);
    play_kind told = problem_validate(&context, &item) == WORK_DONE
                         ? tell_case(&context, &item, output, story)
                         : NO_PLAY;
    problem_context_close(&context, &(tl_error){0});
    return told;
}

static int run(void *options, tl_error *error) {
    static const problem_facts facts = {title, summary, advice, tell};
    const char *folder = ((const string_list *)options)->items[0];
    g_auto(string_list) skipped = {0};

    bool written = report_write(folder, &facts, &skipped, error);
    for (size_t i = 0; i < skipped.count; i++)
        say("skipped %s", skipped.items[i]);
    g_autofree char *path = string_format("%s/report.html", folder);
    if (written)
        print_line(stdout, "", path);
    return ALL_IS_WELL;
}

static const option_row OPTIONS[] = {{.finish = take_files, .kind = LIST_FIELD}, {0}};

const command report_command = {
    .name = "report",
    .arguments = "DIR",
    .summary = N_("Make one HTML page from the results saved in a folder"),
    .details = N_("Writes DIR/report.html, which needs no network, and prints its path. A damaged "
                  "result file is named and skipped. Needs gnuplot."),
    .example = "tiltlab report tiltlab-out",
    .options = OPTIONS,
    .options_size = sizeof(string_list),
    .least_files = 1,
    .most_files = 1,
    .run = run,
};
