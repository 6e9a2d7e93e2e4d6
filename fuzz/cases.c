#include "fuzz/cases.h"

#include "base/memory.h"
#include "system/files.h"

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
    tl_text text = {0};
    bool loaded =
        file_read(path, &text, error) &&
        tl_case_parse(problem, tl_text_span(&text), file_display_name(path), input, error);
    tl_text_free(&text);
    return loaded;
}

static int compare_weights(const void *first, const void *second, void *weights) {
    size_t one = *(const size_t *)first, other = *(const size_t *)second;
    const size_t *weight = weights;
    if (weight[one] != weight[other])
        return weight[one] < weight[other] ? -1 : 1;
    return one < other ? -1 : 1;
}

size_t *cases_by_weight(const case_list *list, const tl_problem *problem) {
    size_t *order = tl_allocate(list->count, sizeof *order),
           *weights = tl_allocate(list->count, sizeof *weights);
    for (size_t i = 0; i < list->count; i++) {
        order[i] = i;
        weights[i] = case_weight(problem, list->items[i]);
    }
    qsort_r(order, list->count, sizeof *order, compare_weights, weights);
    free(weights);
    return order;
}

void cases_add_folder(case_list *list, const tl_problem *problem, const char *folder) {
    string_list paths = {0};
    folder_list(folder, ".in", &paths);
    void *input = tl_case_new(problem);
    case_list loaded = {0};
    for (size_t i = 0; i < paths.count; i++)
        if (case_load(problem, paths.items[i], input, &(tl_error){0}))
            cases_add(&loaded, problem, input);
    size_t *order = cases_by_weight(&loaded, problem);
    for (size_t i = 0; i < loaded.count; i++)
        cases_add(list, problem, loaded.items[order[i]]);
    free(order);
    cases_free(&loaded);
    free(input);
    list_free(&paths);
}

void cases_add_corpus(case_list *list, const puzzle *subject, const char *kind) {
    char *corpus = shared_data_path("corpus");
    char *folder = string_format("%s/%s/%s", corpus, subject->lab->folder, kind);
    cases_add_folder(list, subject->problem, folder);
    free(folder);
    free(corpus);
}

void cases_add_known(case_list *list, const puzzle *subject) {
    cases_add_corpus(list, subject, "hard");
    cases_add_corpus(list, subject, "records");
}

size_t case_weight(const tl_problem *problem, const void *input) {
    tl_text text = {0};
    problem->write(input, &text);
    size_t length = text.length;
    tl_text_free(&text);
    return length;
}

uint64_t case_signature(const tl_problem *problem, const void *input) {
    tl_text text = {0};
    problem->write(input, &text);
    uint64_t signature = signature_of(tl_text_span(&text));
    tl_text_free(&text);
    return signature;
}

static bool save_part(const char *stem, const char *ending, tl_text *text, tl_error *error) {
    char *path = string_format("%s%s", stem, ending);
    bool saved = file_write(path, tl_text_span(text), error);
    free(path);
    tl_text_free(text);
    return saved;
}

bool case_save(const tl_problem *problem, const void *input, const tl_answer *answer,
               const char *stem, tl_error *error) {
    tl_text text = {0};
    if (answer) { // First, so that an input is never seen without its answer.
        tl_answer_write(problem, answer, &text);
        if (!save_part(stem, ".ans", &text, error))
            return false;
    }
    problem->write(input, &text);
    return save_part(stem, ".in", &text, error);
}
