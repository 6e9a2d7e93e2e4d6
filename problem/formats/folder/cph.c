#include "problem/formats/folder/cph.h"

#include "base/memory.h"
#include "problem/tests/companion.h"
#include "system/files.h"

#include <string.h>
#include <sys/stat.h>

enum { MD5_DIGITS = 32 };

// It is .NAME_MD5.prob, with the hash of the source's whole path. After the folder has moved, or
// under WSL, that is another path, and then the newest file counts.
char *cph_file_for(const char *folder, const char *source) {
    g_autofree char *store = string_format("%s/" CPH_FOLDER, folder),
                    *prefix = string_format(".%s_", path_last_part(source)),
                    *real = path_resolve(source),
                    *hash = g_compute_checksum_for_string(G_CHECKSUM_MD5, real, -1);
    g_auto(string_list) names = {0};
    folder_names(store, &names);
    char *best = NULL;
    time_t newest = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        g_autofree char *path = string_format("%s/%s", store, name);
        struct stat status;
        if (!g_str_has_prefix(name, prefix) ||
            strspn(name + strlen(prefix), "0123456789abcdef") != MD5_DIGITS ||
            strcmp(name + strlen(prefix) + MD5_DIGITS, ".prob") != 0 || stat(path, &status) != 0)
            continue;
        bool is_exact = g_str_has_prefix(name + strlen(prefix), hash);
        if (is_exact || !best || status.st_mtime > newest) {
            free(best);
            best = g_steal_pointer(&path);
            newest = status.st_mtime;
        }
        if (is_exact)
            break;
    }
    return best;
}

static void add_tests(const companion_problem *stored, const char *path, problem_model *problem) {
    for (size_t i = 0; i < stored->test_count; i++) {
        tl_span input, answer;
        if (!companion_test(stored, i, &input, &answer))
            continue;
        problem_test *test = problem_add_test(problem, path, answer.length ? path : NULL, true);
        test->is_held = true;
        test->name = string_format("cph #%zu", i + 1);
        text_set(&test->input_text, input);
        text_set(&test->answer_text, answer);
    }
}

bool cph_read(const char *folder, problem_model *problem, tl_error *error) {
    g_autofree char *path =
        problem->lies_beside_program ? cph_file_for(folder, problem->tested[0]) : NULL;
    g_auto(companion_problem) stored = {0};
    if (!path || !companion_load(&stored, path, error))
        return !path;
    problem->seconds = stored.milliseconds / 1000.0;
    problem->megabytes = stored.megabytes;
    problem->kind.input_file =
        *stored.input_file ? string_kept(tl_duplicate(stored.input_file)) : NULL;
    problem->kind.output_file =
        *stored.output_file ? string_kept(tl_duplicate(stored.output_file)) : NULL;
    if (stored.has_own_checker)
        problem->asks_for_a_checker = tl_duplicate(path);
    if (stored.is_interactive) // Its tests are the two halves of a dialogue.
        problem->asks_for_an_interactor = tl_duplicate(path);
    else
        add_tests(&stored, path, problem);
    return true;
}
