#include "cli/guide.h"

#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/catalogue.h"
#include "system/strings.h"
#include "task/builtin/builtin.h"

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

static fault_blend blend_of(const task *problem, const json_object *faults) {
    fault_blend blend = {0};
    for (size_t i = 0; i < json_length(faults) && i < COUNT_OF(blend.choices); i++) {
        const json_object *entry = json_item(faults, i);
        double way = json_number(entry, KEY_WAY);
        for (size_t fault = 0; fault < problem->fault_count; fault++)
            if (strcmp(problem->faults[fault].name, json_string(entry, KEY_NAME)) == 0 &&
                way >= 0 && way < problem->faults[fault].ways)
                blend.choices[blend.count++] = (fault_choice){fault, (int)way};
    }
    return blend;
}

static telling tell_case(task_context *context, const task_case *item, const wrong_output *output,
                         tl_story *story) {
    const task_table *table = context->problem->table;
    if (table->explain(context, item, output ? &output->text : NULL, story) == TASK_DONE)
        return output ? TOLD_ROUTE : TOLD_RIGHT_PLAY;
    fault_blend blend = blend_of(context->problem, output ? output->faults : NULL);
    return output && blend.count &&
                   table->explain_output(context, item, output->text, &blend, story) == TASK_DONE
               ? TOLD_MISPLAY
               : TOLD_NOTHING;
}

static telling tell(const char *problem, tl_span input, const wrong_output *output,
                    tl_story *story) {
    if (!builtin_of(problem))
        return TOLD_NOTHING;
    task opened = builtin_task(&(case_plan){.builtin = builtin_of(problem)});
    task_context context = task_context_open(&opened);
    task_case item = {0};
    text_set(&item.input, input);
    telling told = task_validate(&context, &item) == TASK_DONE
                       ? tell_case(&context, &item, output, story)
                       : TOLD_NOTHING;
    task_case_free(&item);
    task_context_close(&context, &(tl_error){0});
    task_close(&opened);
    return told;
}

const report_guide BUILTIN_GUIDE = {title, summary, advice, tell};
