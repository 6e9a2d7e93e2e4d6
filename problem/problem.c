#include "problem/problem.h"

#include "base/characters.h"
#include "base/memory.h"
#include "runner/functions/calls.h"
#include "system/files.h"
#include <string.h>

static void test_free(void *item) {
    problem_test *test = item;
    free(test->input);
    free(test->answer);
    free(test->name);
    free(test->written_file);
    free(test->input_sha256);
    free(test->answer_sha256);
    list_free(&test->command);
    tl_text_free(&test->input_text);
    tl_text_free(&test->answer_text);
}

problem_test *problem_add_test(problem_model *problem, const char *input, const char *answer,
                               bool is_sample) {
    if (!problem->tests) {
        problem->tests = g_array_new(false, false, sizeof(problem_test));
        g_array_set_clear_func(problem->tests, test_free);
    }
    problem_test test = {g_strdup(input), g_strdup(answer), is_sample};
    g_array_append_val(problem->tests, test);
    return &g_array_index(problem->tests, problem_test, problem->tests->len - 1);
}

bool problem_test_read(const problem_test *test, tl_text *input, tl_text *answer, tl_error *error) {
    text_set(input, tl_text_span(&test->input_text));
    text_set(answer, tl_text_span(&test->answer_text));
    if (!test->is_held && (!file_read(test->input, input, error) ||
                           (test->answer && !file_read(test->answer, answer, error))))
        return false;
    text_make_plain(input);
    text_make_plain(answer);
    return true;
}

size_t problem_test_count(const problem_model *problem) {
    return problem->tests ? problem->tests->len : 0;
}

const problem_test *problem_test_at(const problem_model *problem, size_t place) {
    return &g_array_index(problem->tests, problem_test, place);
}

static void close_kept_folder(void *folder) {
    kept_folder_close(folder);
}

kept_folder *problem_keep_folder(problem_model *problem, const cache_key *key, tl_error *error) {
    if (!problem->kept_folders) {
        problem->kept_folders = g_array_new(false, false, sizeof(kept_folder));
        g_array_set_clear_func(problem->kept_folders, close_kept_folder);
    }
    for (size_t i = 0; i < problem->kept_folders->len; i++)
        if (strcmp(g_array_index(problem->kept_folders, kept_folder, i).key.digits, key->digits) ==
            0)
            return &g_array_index(problem->kept_folders, kept_folder, i);
    kept_folder folder = {0};
    if (!kept_folder_open(&folder, key, error))
        return NULL;
    g_array_append_val(problem->kept_folders, folder);
    return &g_array_index(problem->kept_folders, kept_folder, problem->kept_folders->len - 1);
}

kept_folder *problem_package_folder(problem_model *problem, tl_error *error) {
    g_autofree char *root = path_resolve(problem->package->root);
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_string(&print, root);
    cache_key key = fingerprint_finish(&print);
    return problem_keep_folder(problem, &key, error);
}

const test_settings *problem_settings_of(const problem_model *problem, const test_case *item) {
    if (!problem->package)
        return NULL;
    return item && item->test && item->test->settings ? item->test->settings
                                                      : problem->package->usual;
}

calling_convention problem_convention_of(const problem_model *problem, const char *path) {
    return package_program_at(problem->package, path) ? problem->package->convention
                                                      : CALLED_AS_USUAL;
}

void problem_add_option(problem_model *problem, const char *option, const char *value) {
    if (value)
        list_adopt(&problem->words, string_format("%s=%s", option, value));
}

const char *problem_program(const problem_model *problem, program_role role) {
    return problem->programs[role].count ? problem->programs[role].items[0] : NULL;
}

bool problem_is_interactive(const problem_model *problem) {
    return problem->programs[ROLE_INTERACTOR].count > 0;
}

bool problem_can_answer(const problem_model *problem) {
    return problem->programs[ROLE_REFERENCE].count || problem->solver_names.count ||
           problem_is_interactive(problem);
}

bool problem_lacks_checker(const problem_model *problem) {
    const comparison *how = &problem->compared;
    return problem->asks_for_a_checker && !problem_program(problem, ROLE_CHECKER) &&
           how->tolerance == 0 && !how->any_order && !how->ignores_case;
}

bool paths_are_one_file(const char *first, const char *second) {
    g_autofree char *one = realpath(first, NULL), *other = realpath(second, NULL);
    return one && other && strcmp(one, other) == 0;
}

bool problem_folder_holds(const problem_model *problem, const char *path) {
    g_autofree char *folder = path_folder(path);
    return problem->place && paths_are_one_file(folder, problem->place);
}

static bool differs_only_in_hash(const char *name, const char *storage) {
    const char *hash = storage ? strrchr(storage, '-') : NULL;
    if (!hash || strlen(name) != strlen(storage))
        return false;
    size_t shared = (size_t)(hash + 1 - storage);
    return strncmp(name, storage, shared) == 0 &&
           strspn(name + shared, "0123456789abcdef") == strlen(name + shared);
}

bool problem_may_have_stored(const problem_model *problem, const char *folder) {
    const char *name = path_last_part(folder);
    return differs_only_in_hash(name, problem->storage) ||
           differs_only_in_hash(name, problem->storage_if_named);
}

bool path_is_source(const char *path) {
    return language_find(NULL, path, &(tl_error){0}) != NULL;
}

bool problem_prepare(problem_model *problem, int needs, int jobs, tl_error *error) {
    g_clear_pointer(&problem->spare_contexts, g_async_queue_unref);
    if (!problem->answers->prepare(problem, needs, jobs, error))
        return false;
    problem->spare_contexts = g_async_queue_new_full(problem->answers->close_context);
    return !problem->source->prepare || (needs & NEEDS_ONLY_TESTS) ||
           problem->source->prepare(problem, needs, error);
}

void problem_close(problem_model *problem) {
    g_clear_pointer(&problem->spare_contexts, g_async_queue_unref);
    if (problem->answers)
        problem->answers->close(problem);
    void *const owned[] = {problem->id,
                           problem->storage,
                           problem->storage_if_named,
                           problem->asks_for_an_interactor,
                           problem->title,
                           problem->place,
                           problem->statement,
                           problem->asks_for_a_checker,
                           problem->faults,
                           problem->spec_path,
                           (void *)problem->parameters,
                           (void *)problem->kind.parameters};
    for (size_t i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    string_list *const lists[] = {&problem->words,         &problem->notes,
                                  &problem->own_includes,  &problem->tagged_files,
                                  &problem->language_tags, &problem->solver_names,
                                  &problem->strangers};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        list_free(lists[i]);
    for (int role = 0; role < ROLE_COUNT; role++) {
        list_free(&problem->programs[role]);
        list_free(&problem->unusable[role]);
    }
    tl_text_free(&problem->spec_text);
    g_clear_pointer(&problem->tests, g_array_unref);
    groups_free(&problem->groups);
    package_free(problem->package);
    g_clear_pointer(&problem->kept_folders, g_array_unref);
    *problem = (problem_model){0};
}

problem_context problem_context_open(const problem_model *problem) {
    void *spare = problem->spare_contexts ? g_async_queue_try_pop(problem->spare_contexts) : NULL;
    return (problem_context){problem, spare ? spare : problem->answers->open_context(problem),
                             .may_be_kept = problem->spare_contexts != NULL};
}

bool problem_context_close(problem_context *context, tl_error *error) {
    if (context->own && context->may_be_kept && context->problem->spare_contexts)
        g_async_queue_push_front(context->problem->spare_contexts, context->own);
    else
        context->problem->answers->close_context(context->own);
    tl_text_free(&context->why);
    tl_text_free(&context->judges.message);
    return context->error.kind == TL_NO_ERROR ||
           TL_FAIL(error, context->error.kind, "%s", context->error.message);
}

bool problem_forgive_problem(problem_context *context) {
    if (context->error.kind != TL_BAD_INPUT)
        return false;
    context->error.kind = TL_NO_ERROR;
    return true;
}

work_outcome fault_of_problem(problem_context *context, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = string_format_list(_(format), arguments);
    va_end(arguments);
    tl_error_set(&context->error, TL_BAD_INPUT, "%s%s", PROBLEM_AT_FAULT, cause);
    return WORK_BROKEN;
}

static const problem_model *ready_to_ask(problem_context *context) {
    tl_text_truncate(&context->why, 0);
    context->was_too_slow = false;
    context->differences = (small_differences){0};
    return context->problem;
}

// Work that breaks off with no error has run past the deadline.
static work_outcome settled(const problem_context *context, work_outcome outcome) {
    return outcome == WORK_BROKEN && context->error.kind == TL_NO_ERROR ? WORK_SKIPPED : outcome;
}

work_outcome problem_generate(problem_context *context, case_draw draw, test_case *out) {
    test_case_clear(out);
    return settled(context, ready_to_ask(context)->source->generate(context, draw, out));
}

work_outcome problem_validate(problem_context *context, test_case *item) {
    work_outcome outcome = ready_to_ask(context)->source->validate(context, item);
    g_auto(tl_text) flaw = {0};
    if (outcome == WORK_REJECTED || outcome == WORK_BROKEN ||
        kind_takes_case(&context->problem->kind, tl_text_span(&item->input), &flaw))
        return outcome;
    tl_text_truncate(&context->why, 0);
    tl_text_escape(&context->why, tl_text_span(&item->name), SIZE_MAX);
    tl_text_format(&context->why, ": %s", tl_text_string(&flaw));
    return WORK_REJECTED;
}

work_outcome problem_answer(problem_context *context, test_case *item, answer_manner manner) {
    if (item->answered && manner == ANSWER_QUICKLY)
        return WORK_DONE;
    double deadline = context->deadline;
    context->deadline = manner == ANSWER_SURELY ? 0 : deadline;
    work_outcome outcome = ready_to_ask(context)->answers->answer(context, item, manner);
    context->deadline = deadline;
    return settled(context, outcome);
}

work_outcome problem_check(problem_context *context, const test_case *item, tl_span output,
                           output_source source) {
    const problem_model *problem = ready_to_ask(context);
    work_outcome outcome = settled(context, problem->answers->check(context, item, output, source));
    g_auto(tl_text) flaw = {0};
    if (outcome == WORK_REJECTED && !problem_program(problem, ROLE_CHECKER) &&
        !kind_takes_answer(&problem->kind, tl_text_span(&item->expected), &flaw))
        return fault_of_problem(context, "%s: %s", tl_text_string(&item->name),
                                tl_text_string(&flaw));
    return outcome;
}

work_outcome problem_draw(problem_context *context, case_draw draw, test_case *out) {
    work_outcome outcome = problem_generate(context, draw, out);
    return outcome == WORK_DONE ? problem_answer(context, out, ANSWER_QUICKLY) : outcome;
}

work_outcome problem_generate_entry(problem_context *context, case_draw draw, tl_text *entry,
                                    test_case *out) {
    work_outcome outcome = problem_generate(context, draw, out);
    if (outcome != WORK_DONE || !context->problem->source->write_entry(context, out, entry))
        tl_text_truncate(entry, 0);
    return outcome;
}

bool problem_load(problem_context *context, const char *path, test_case *out) {
    test_case_clear(out);
    tl_text_add(&out->name, file_display_name(path));
    if (!file_read(path, &out->input, &context->error))
        return false;
    work_outcome outcome = problem_validate(context, out);
    if (outcome == WORK_REJECTED)
        return TL_FAIL(&context->error, TL_BAD_INPUT, "%s", tl_text_string(&context->why));
    return outcome != WORK_BROKEN;
}

bool problem_insist_on_answer(problem_context *context, test_case *item) {
    work_outcome outcome = problem_answer(context, item, ANSWER_SURELY);
    if (outcome == WORK_SKIPPED)
        return TL_FAIL(&context->error, TL_BAD_INPUT, "%s: has no answer: %s",
                       tl_text_string(&item->name), tl_text_string(&context->why));
    return outcome == WORK_DONE;
}
