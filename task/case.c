#include "task/case.h"

#include "base/memory.h"
#include "system/files.h"
#include "system/order.h"

void task_case_clear(task_case *item) {
    task_case_copy(item, &(task_case){0});
}

void task_case_copy(task_case *to, const task_case *from) {
    text_set(&to->input, tl_text_span(&from->input));
    text_set(&to->expected, tl_text_span(&from->expected));
    text_set(&to->name, tl_text_span(&from->name));
    text_set(&to->recipe, tl_text_span(&from->recipe));
    to->answered = from->answered;
    to->large = from->large;
    to->purpose = from->purpose;
}

void task_case_free(task_case *item) {
    tl_text_free(&item->input);
    tl_text_free(&item->expected);
    tl_text_free(&item->name);
    tl_text_free(&item->recipe);
    *item = (task_case){0};
}

static bool save_part(const char *stem, const char *ending, const tl_text *text, tl_error *error) {
    char *path = string_format("%s%s", stem, ending);
    bool saved = file_write(path, tl_text_span(text), error);
    free(path);
    return saved;
}

// The answer goes first, so that an input is never seen without it.
bool task_case_save(const task_case *item, const char *stem, tl_error *error) {
    return (!item->answered || save_part(stem, ".ans", &item->expected, error)) &&
           save_part(stem, ".in", &item->input, error);
}

task_case *task_cases_add(task_cases *list, const task_case *item) {
    list->items = tl_reallocate(list->items, list->count + 1, sizeof *list->items);
    task_case *added = &list->items[list->count++];
    *added = (task_case){0};
    task_case_copy(added, item);
    return added;
}

void task_cases_free(task_cases *list) {
    for (size_t i = 0; i < list->count; i++)
        task_case_free(&list->items[i]);
    free(list->items);
    *list = (task_cases){0};
}

size_t *task_cases_by_size(const task_cases *list) {
    size_t *sizes = tl_allocate(list->count, sizeof *sizes);
    for (size_t i = 0; i < list->count; i++)
        sizes[i] = list->items[i].input.length;
    size_t *order = order_by_weight(sizes, list->count);
    free(sizes);
    return order;
}
