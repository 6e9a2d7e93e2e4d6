#include "cli/loop/earlier.h"

#include "base/memory.h"
#include "cli/findings/findings.h"
#include "system/files.h"

#include <string.h>

// A storage is a name and a hash, which changes with every edit of the description. Where inputs
// can be validated, those under any hash are as good as today's.
static void add_from(const output_options *output, const problem_model *problem,
                     string_list *paths) {
    bool takes_any_hash = problem->spec_path || problem_program(problem, ROLE_VALIDATOR);
    const char *const storages[] = {problem->storage, problem->storage_if_named};
    for (size_t i = 0; i < G_N_ELEMENTS(storages) && storages[i]; i++) {
        g_autofree char *own = findings_folder(output, storages[i]), *all = path_folder(own);
        folder_list(own, ".in", paths);
        g_auto(string_list) others = {0};
        if (takes_any_hash)
            folder_list(all, "", &others);
        for (size_t k = 0; k < others.count; k++) {
            const char *name = path_last_part(others.items[k]), *hash = strrchr(name, '-');
            if (hash && strlen(name) == strlen(storages[i]) && strcmp(name, storages[i]) != 0 &&
                strncmp(name, storages[i], (size_t)(hash + 1 - name)) == 0)
                folder_list(others.items[k], ".in", paths);
        }
    }
}

string_list list_earlier_findings(const testing_options *given) {
    const problem_model *problem = &given->problem.model;
    string_list paths = {0};
    add_from(&given->output, problem, &paths);
    if (given->output.out || !problem->place)
        return paths;
    // `stress` may have been run from the problem's folder, or from one above it.
    g_autofree char *folder = tl_duplicate(problem->place);
    for (char *end = folder + strlen(folder); end; end = strrchr(folder, '/')) {
        *end = '\0';
        g_autofree char *out = string_format("%s/%s", folder, out_folder(&given->output));
        if (path_is_folder(out) && !paths_are_one_file(out, out_folder(&given->output)))
            add_from(&(output_options){.out = out}, problem, &paths);
    }
    return paths;
}
