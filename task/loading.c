#include "task/loading.h"

#include "base/memory.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "task/compare.h"

// Each line costs a run of the validator.
enum { MOST_LINES_TO_SEPARATE = 5000 };

static bool confirm_answer(task_context *context, const case_store *store, const char *name,
                           task_case *item) {
    tl_text saved = {0};
    task_outcome outcome = TASK_BROKEN;
    if (case_store_read(store, name, &saved, &context->error))
        outcome = task_answer(context, item, ANSWER_SURELY);
    if (outcome == TASK_SKIPPED) { // The file is all there is to go by.
        text_make_plain(&saved);
        text_set(&item->expected, tl_text_span(&saved));
        item->answered = true;
    } else if (outcome == TASK_DONE &&
               task_check(context, item, tl_text_span(&saved), OUTPUT_SAVED) == TASK_REJECTED) {
        char *path = case_store_path(store, name);
        tl_error_set(&context->error, TL_BAD_INPUT, "%s: is not the right answer: %s", path,
                     tl_text_string(&context->why));
        free(path);
    }
    tl_text_free(&saved);
    return context->error.kind == TL_NO_ERROR;
}

// With no knowledge of the format, a case ends at the first line that makes it legal.
static task_outcome separate_by_trying(task_context *context, const task_case *whole,
                                       task_cases *parts) {
    tl_span rest = tl_text_span(&whole->input);
    if (line_count(rest) > MOST_LINES_TO_SEPARATE)
        return TASK_SKIPPED;
    task_case part = {0};
    task_outcome outcome = TASK_DONE;
    for (const char *start = rest.data; rest.length && outcome != TASK_BROKEN;) {
        tl_span line = tl_span_line(&rest);
        if (line.data == start && tl_span_word(&line).length == 0) {
            start = rest.data;
            continue;
        }
        task_case_clear(&part);
        text_set(&part.input, (tl_span){start, (size_t)(rest.data - start)});
        if ((outcome = task_validate(context, &part)) == TASK_DONE) {
            task_cases_add(parts, &part);
            start = rest.data;
        }
    }
    task_case_free(&part);
    if (outcome == TASK_BROKEN)
        return outcome;
    return outcome == TASK_DONE && parts->count > 1 ? TASK_DONE : TASK_SKIPPED;
}

// For an input that has just been refused as one case.
static bool add_several(task_context *context, const task_case *whole, task_cases *cases) {
    char *flaw = tl_duplicate(tl_text_string(&context->why));
    const task_table *table = context->problem->table;
    task_cases parts = {0};
    tl_text_truncate(&context->why, 0);
    task_outcome outcome =
        (table->separate ? table->separate : separate_by_trying)(context, whole, &parts);
    for (size_t i = 0; i < parts.count && outcome == TASK_DONE; i++) {
        tl_text *name = &task_cases_add(cases, &parts.items[i])->name;
        tl_text_truncate(name, 0);
        tl_text_format(name, "%s#%zu", tl_text_string(&whole->name), i + 1);
    }
    if (outcome != TASK_DONE)
        tl_error_set(&context->error, TL_BAD_INPUT, "%s",
                     outcome == TASK_REJECTED ? tl_text_string(&context->why) : flaw);
    task_cases_free(&parts);
    free(flaw);
    return outcome == TASK_DONE;
}

static bool add_input(task_context *context, const case_store *store, size_t place, task_case *item,
                      task_cases *cases) {
    const char *input = store->files.inputs.items[place],
               *answer = store->files.answers.items[place];
    char *path = case_store_path(store, input);
    task_case_clear(item);
    tl_text_add(&item->name, file_display_name(path));
    free(path);
    if (!case_store_read(store, input, &item->input, &context->error))
        return false;
    task_outcome outcome = task_validate(context, item);
    if (outcome == TASK_REJECTED)
        return *answer ? TL_FAIL(&context->error, TL_BAD_INPUT, "%s", tl_text_string(&context->why))
                       : add_several(context, item, cases);
    if (outcome == TASK_BROKEN || (*answer && !confirm_answer(context, store, answer, item)))
        return false;
    task_cases_add(cases, item);
    return true;
}

bool task_load_store(task_context *context, const case_store *store, task_cases *cases) {
    task_case item = {0};
    bool loaded = true;
    for (size_t i = 0; i < store->files.inputs.count && loaded; i++)
        loaded = !interrupted() && add_input(context, store, i, &item, cases);
    task_case_free(&item);
    return loaded;
}

bool task_load_all(task_context *context, char *const *paths, task_cases *cases) {
    bool loaded = true;
    for (; paths && *paths && loaded; paths++) {
        case_store store;
        loaded = case_store_open(&store, *paths, &context->error) &&
                 task_load_store(context, &store, cases);
        case_store_close(&store);
    }
    return loaded;
}

bool task_answer_all(task_context *context, task_cases *cases) {
    task_case item = {0};
    bool answered = true;
    for (size_t i = 0; i < cases->count && answered; i++) {
        if (cases->items[i].answered)
            continue;
        task_case_copy(&item, &cases->items[i]);
        answered = !interrupted() && task_insist_on_answer(context, &item);
        task_cases_replace(cases, i, &item);
    }
    task_case_free(&item);
    return answered;
}
