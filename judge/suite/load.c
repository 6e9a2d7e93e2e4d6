// Reads a suite from a folder.
#include "judge/suite/suite.h"

#include "base/memory.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/walk.h"
#include "task/case_files.h"
#include "task/compare.h"

#include <string.h>

static bool confirm_answer_file(task_context *context, task_case *item, const char *path) {
    tl_text saved = {0};
    task_outcome outcome = TASK_BROKEN;
    if (file_read(path, &saved, &context->error))
        outcome = task_answer(context, item, ANSWER_SURELY);
    if (outcome == TASK_SKIPPED) { // The file is all there is to go by.
        text_make_plain(&saved);
        text_set(&item->expected, tl_text_span(&saved));
        item->answered = true;
    } else if (outcome == TASK_DONE &&
               task_check(context, item, tl_text_span(&saved), OUTPUT_SAVED) == TASK_REJECTED) {
        tl_error_set(&context->error, TL_BAD_INPUT, "%s: is not the right answer: %s", path,
                     tl_text_string(&context->why));
    }
    tl_text_free(&saved);
    return context->error.kind == TL_NO_ERROR;
}

static bool load_case(task_context *context, const char *folder, const char *input,
                      const char *answer, bool need_answer, task_case *item) {
    char *input_path = string_format("%s/%s", folder, input);
    char *answer_path = string_format("%s/%s", folder, answer);
    bool loaded = task_load(context, input_path, item);
    if (loaded && *answer)
        loaded = confirm_answer_file(context, item, answer_path);
    else if (loaded && need_answer)
        loaded = TL_FAIL(&context->error, TL_BAD_INPUT, "%s: has no .ans or .out file beside it",
                         input_path);
    else if (loaded)
        loaded = task_insist_on_answer(context, item);
    free(answer_path);
    free(input_path);
    return loaded;
}

// Its path, less the folders that every Kattis package has.
static const char *short_name(const char *stem) {
    static const char *const prefixes[] = {"data/sample/", "data/secret/"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (string_starts_with(stem, prefixes[i]))
            return stem + strlen(prefixes[i]);
    return stem;
}

// Cases that would share a name go by their whole paths.
static void name_cases(task_cases *cases, const string_list *inputs) {
    string_list stems = {0};
    for (size_t i = 0; i < cases->count && i < inputs->count; i++)
        list_adopt(&stems, case_file_stem(inputs->items[i]));
    for (size_t i = 0; i < stems.count; i++) {
        const char *name = short_name(stems.items[i]);
        size_t bearers = 0;
        for (size_t j = 0; j < stems.count; j++)
            bearers += strcmp(name, short_name(stems.items[j])) == 0;
        text_set(&cases->items[i].name, string_span(bearers == 1 ? name : inputs->items[i]));
    }
    list_free(&stems);
}

bool suite_load(test_suite *suite, const task *problem, const char *folder, bool need_answers,
                tl_error *error) {
    *suite = (test_suite){.problem = problem};
    string_list paths = {0};
    case_files files = {0};
    task_context context = task_context_open(problem);
    if (folder_walk(folder, &paths, &context.error))
        case_files_sort(&paths, &files);
    if (files.inputs.count == 0)
        tl_error_set(&context.error, TL_BAD_INPUT, "%s: holds no .in files", folder);
    for (size_t i = 0; i < files.unused.count; i++)
        list_adopt(&suite->unused, string_format("%s/%s", folder, files.unused.items[i]));
    task_case item = {0};
    for (size_t i = 0; i < files.inputs.count && !interrupted(); i++) {
        if (!load_case(&context, folder, files.inputs.items[i], files.answers.items[i],
                       need_answers, &item))
            break;
        task_cases_add(&suite->cases, &item);
    }
    name_cases(&suite->cases, &files.inputs);
    task_case_free(&item);
    case_files_free(&files);
    list_free(&paths);
    return task_context_close(&context, error) && !interrupted();
}
