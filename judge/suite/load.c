// Reads a suite that somebody keeps.
#include "judge/suite/suite.h"

#include "judge/suite/complete.h"
#include "problem/tests/loading.h"
#include "problem/tests/samples.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <string.h>

// Its path, less the folders that every Kattis package has.
static const char *short_name(const char *stem) {
    bool is_grouped =
        g_str_has_prefix(stem, "data/sample/") || g_str_has_prefix(stem, "data/secret/");
    return is_grouped ? stem + strlen("data/sample/") : stem;
}

// By their paths within the store, which are whole only where two would otherwise be alike.
static void name_cases(test_cases *cases, const case_store *store) {
    g_auto(string_list) inputs = {0}, stems = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const char *path = tl_text_string(&cases->items[i].name);
        list_add(&inputs, store->place ? path + strlen(store->place) + 1 : path_last_part(path));
        cases->items[i].is_sample = path_names_a_sample(inputs.items[i]);
        list_adopt(&stems, case_file_stem(inputs.items[i]));
    }
    for (size_t i = 0; i < stems.count; i++) {
        const char *name = short_name(stems.items[i]);
        size_t bearers = 0;
        for (size_t j = 0; j < stems.count; j++)
            bearers += strcmp(name, short_name(stems.items[j])) == 0;
        text_set(&cases->items[i].name, string_span(bearers == 1 ? name : inputs.items[i]));
    }
}

bool suite_load(test_suite *suite, const problem_model *problem, const char *place,
                bool may_be_partial, tl_error *error) {
    *suite = (test_suite){.problem = problem};
    problem_context context = problem_context_open(problem);
    case_store store;
    if (case_store_open(&store, place, &context.error) &&
        (may_be_partial || store_sets_are_complete(&store, &context.error)) &&
        problem_load_store(&context, &store, &suite->cases) &&
        problem_answer_all(&context, &suite->cases))
        suite_require_sound_judging(&context, &suite->cases);
    for (size_t i = 0; i < store.files.unused.count; i++)
        list_adopt(&suite->unused, case_store_path(&store, store.files.unused.items[i]));
    name_cases(&suite->cases, &store);
    case_store_close(&store);
    return problem_context_close(&context, error) && !interrupted();
}
