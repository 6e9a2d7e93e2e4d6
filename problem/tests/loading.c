#include "problem/tests/loading.h"

#include "base/memory.h"
#include "base/random.h"
#include "problem/compare/compare.h"
#include "system/files.h"
#include "system/interrupt.h"

// Each line costs a run of the validator.
enum { MOST_LINES_TO_SEPARATE = 5000 };

static bool confirm_answer(problem_context *context, const case_store *store, const char *name,
                           test_case *item) {
    g_auto(tl_text) saved = {0};
    work_outcome outcome = WORK_BROKEN;
    if (case_store_read(store, name, &saved, &context->error))
        outcome = problem_is_interactive(context->problem)
                      ? WORK_SKIPPED // It may be a mere hint.
                      : problem_answer(context, item, ANSWER_SURELY);
    if (outcome == WORK_SKIPPED) { // The file is all there is to go by.
        text_make_plain(&saved);
        text_set(&item->expected, tl_text_span(&saved));
        item->answered = true;
    } else if (outcome == WORK_DONE &&
               problem_check(context, item, tl_text_span(&saved), OUTPUT_SAVED) == WORK_REJECTED) {
        g_autofree char *path = case_store_path(store, name);
        tl_error_set(&context->error, TL_BAD_INPUT, "%s: is not the right answer: %s", path,
                     tl_text_string(&context->why));
    }
    return context->error.kind == TL_NO_ERROR;
}

// With no knowledge of the format, a case ends at the first line that makes it legal.
static work_outcome separate_by_trying(problem_context *context, const test_case *whole,
                                       test_cases *parts) {
    tl_span rest = tl_text_span(&whole->input);
    if (line_count(rest) > MOST_LINES_TO_SEPARATE)
        return WORK_SKIPPED;
    g_auto(test_case) part = {0};
    work_outcome outcome = WORK_DONE;
    for (const char *start = rest.data; rest.length && outcome != WORK_BROKEN;) {
        tl_span line = tl_span_line(&rest);
        if (line.data == start && tl_span_word(&line).length == 0) {
            start = rest.data;
            continue;
        }
        test_case_clear(&part);
        text_set(&part.input, (tl_span){start, (size_t)(rest.data - start)});
        if ((outcome = problem_validate(context, &part)) == WORK_DONE) {
            test_cases_add(parts, &part);
            start = rest.data;
        }
    }
    if (outcome == WORK_BROKEN)
        return outcome;
    return outcome == WORK_DONE && parts->count > 1 ? WORK_DONE : WORK_SKIPPED;
}

// For an input that has just been refused as one case.
static bool add_several(problem_context *context, const test_case *whole, test_cases *cases) {
    g_autofree char *flaw = tl_duplicate(tl_text_string(&context->why));
    const case_source *source = context->problem->source;
    g_auto(test_cases) parts = {0};
    tl_text_truncate(&context->why, 0);
    work_outcome outcome =
        (source->separate ? source->separate : separate_by_trying)(context, whole, &parts);
    for (size_t i = 0; i < parts.count && outcome == WORK_DONE; i++) {
        tl_text *name = &test_cases_add(cases, &parts.items[i])->name;
        tl_text_truncate(name, 0);
        tl_text_format(name, "%s#%zu", tl_text_string(&whole->name), i + 1);
    }
    if (outcome != WORK_DONE)
        tl_error_set(&context->error, TL_BAD_INPUT, "%s",
                     outcome == WORK_REJECTED ? tl_text_string(&context->why) : flaw);
    return outcome == WORK_DONE;
}

static bool add_input(problem_context *context, const case_store *store, size_t place,
                      test_case *item, test_cases *cases) {
    const char *input = store->files.inputs.items[place],
               *answer = store->files.answers.items[place];
    g_autofree char *path = case_store_path(store, input);
    test_case_clear(item);
    tl_text_add(&item->name, file_display_name(path));
    if (!case_store_read(store, input, &item->input, &context->error))
        return false;
    work_outcome outcome = problem_validate(context, item);
    if (outcome == WORK_REJECTED)
        return *answer ? TL_FAIL(&context->error, TL_BAD_INPUT, "%s", tl_text_string(&context->why))
                       : add_several(context, item, cases);
    if (outcome == WORK_BROKEN || (*answer && !confirm_answer(context, store, answer, item)))
        return false;
    test_cases_add(cases, item);
    return true;
}

bool problem_load_store(problem_context *context, const case_store *store, test_cases *cases) {
    g_auto(test_case) item = {0};
    bool loaded = true;
    for (size_t i = 0; i < store->files.inputs.count && loaded; i++)
        loaded = !interrupted() && add_input(context, store, i, &item, cases);
    return loaded;
}

bool problem_load_all(problem_context *context, char *const *paths, test_cases *cases) {
    for (; paths && *paths; paths++) {
        g_auto(case_store) store = {0};
        if (!case_store_open(&store, *paths, &context->error) ||
            !problem_load_store(context, &store, cases))
            return false;
    }
    return true;
}

bool problem_answer_all(problem_context *context, test_cases *cases) {
    g_auto(test_case) item = {0};
    bool answered = true;
    for (size_t i = 0; i < cases->count && answered; i++) {
        if (cases->items[i].answered)
            continue;
        test_case_copy(&item, &cases->items[i]);
        answered = !interrupted() && problem_insist_on_answer(context, &item);
        test_cases_replace(cases, i, &item);
    }
    return answered;
}

void findings_load(problem_context *context, const string_list *paths, memo *seen,
                   test_cases *cases) {
    g_auto(test_cases) loaded = {0};
    g_auto(test_case) item = {0};
    for (size_t i = 0; i < paths->count && context->error.kind != TL_FAILURE; i++) {
        if (problem_load(context, paths->items[i], &item) &&
            memo_add(seen, signature_of(tl_text_span(&item.input))))
            test_cases_add(&loaded, &item);
        problem_forgive_problem(context);
    }
    g_autofree size_t *order = test_cases_by_size(&loaded);
    for (size_t i = 0; i < loaded.count; i++)
        test_cases_add(cases, &loaded.items[order[i]]);
}
