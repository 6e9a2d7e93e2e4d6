#include "fuzz/cases.h"

#include "base/memory.h"
#include "system/files.h"
#include "system/order.h"

void cases_add(case_list *list, const tl_problem *problem, const void *input) {
    list->items = tl_reallocate(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count++] = tl_case_clone(problem, input);
}

void cases_free(case_list *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (case_list){0};
}

bool cases_declined_by(const case_list *list, const tl_solver *solver) {
    for (size_t i = 0; i < list->count; i++)
        if (tl_solver_declines(solver, list->items[i]))
            return true;
    return false;
}

bool case_load(const tl_problem *problem, const char *path, void *input, tl_error *error) {
    g_auto(tl_text) text = {0};
    return file_read(path, &text, error) &&
           tl_case_parse(problem, tl_text_span(&text), file_display_name(path), input, error);
}

static void load_all(case_list *list, const tl_problem *problem, const string_list *paths,
                     bool by_size, tl_error *error) {
    g_autofree void *input = tl_case_new(problem);
    g_auto(case_list) loaded = {0};
    g_autofree size_t *weights = tl_allocate(paths->count, sizeof *weights);
    for (size_t i = 0; i < paths->count && case_load(problem, paths->items[i], input, error); i++) {
        cases_add(&loaded, problem, input);
        weights[i] = by_size ? case_weight(problem, input) : i;
    }
    g_autofree size_t *order = order_by_weight(weights, loaded.count);
    for (size_t i = 0; i < loaded.count; i++)
        cases_add(list, problem, loaded.items[order[i]]);
}

static bool add_folder(case_list *list, const builtin_problem *builtin, const char *kind,
                       bool by_size, tl_error *error) {
    g_autofree char *corpus = shared_data_path("corpus");
    g_autofree char *folder = string_format("%s/%s/%s", corpus, builtin->lab->folder, kind);
    g_auto(string_list) paths = {0};
    folder_list(folder, ".in", &paths);
    tl_error damage = {0};
    if (paths.count == 0)
        tl_error_set(&damage, TL_FAILURE, "%s: is missing or holds no cases", folder);
    load_all(list, builtin->problem, &paths, by_size, &damage);
    return damage.kind == TL_NO_ERROR ||
           TL_FAIL(error, TL_FAILURE, "tiltlab's corpus is incomplete; install it again: %s",
                   damage.message);
}

bool cases_add_corpus(case_list *list, const builtin_problem *builtin, const char *kind,
                      tl_error *error) {
    return add_folder(list, builtin, kind, true, error);
}

bool cases_add_opening(case_list *list, const builtin_problem *builtin, tl_error *error) {
    return add_folder(list, builtin, "opening", false, error);
}

bool cases_add_known(case_list *list, const builtin_problem *builtin, tl_error *error) {
    return cases_add_corpus(list, builtin, "hard", error) &&
           (!builtin->lab->exhaustive || cases_add_corpus(list, builtin, "records", error));
}

size_t case_weight(const tl_problem *problem, const void *input) {
    g_auto(tl_text) text = {0};
    problem->write(input, &text);
    return text.length;
}

uint64_t case_signature(const tl_problem *problem, const void *input) {
    g_auto(tl_text) text = {0};
    problem->write(input, &text);
    return signature_of(tl_text_span(&text));
}
