#include "cli/loop/earlier.h"

#include "base/memory.h"
#include "cli/findings/findings.h"
#include "system/files.h"

#include <string.h>

// Where inputs can be validated, those of an earlier description are as good as today's.
static void add_from(const output_options *output, const problem_model *problem,
                     string_list *paths) {
    bool takes_any_hash = problem->spec_path || problem_program(problem, ROLE_VALIDATOR);
    g_autofree char *own = findings_folder(output, problem->storage), *all = path_folder(own);
    folder_list(own, ".in", paths);
    g_auto(string_list) others = {0};
    if (problem->place)
        folder_list(all, "", &others);
    for (size_t i = 0; i < others.count; i++) {
        const char *name = path_last_part(others.items[i]);
        if (strcmp(name, problem->storage) != 0 &&
            (takes_any_hash ? problem_may_have_stored(problem, name)
                            : g_strcmp0(name, problem->storage_if_named) == 0))
            folder_list(others.items[i], ".in", paths);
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
