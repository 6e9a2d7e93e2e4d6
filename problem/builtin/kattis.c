// The parts of a Kattis problem package. Its programs are tiltlab's own sources, copied into flat
// folders (solver/grid.h becomes solver_grid.h) with one of the main files in package/.
#include "problem/builtin/parts.h"
#include "problem/formats/kattis/package.h"
#include "system/files.h"

#include <string.h>

#define PACKAGE "problem/builtin/package/"

typedef struct {
    const builtin_state *shared;
    char *root; // Of the installed sources.
    tl_error *error;
} exporter;

static void add_once(string_list *files, char *owned_name) {
    if (list_holds(files, owned_name))
        free(owned_name);
    else
        list_adopt(files, owned_name);
}

static void add_sources_in(const exporter *job, string_list *files, const char *folder) {
    g_auto(string_list) paths = {0};
    g_autofree char *place = string_format("%s/%s", job->root, folder);
    folder_list(place, ".c", &paths);
    for (size_t i = 0; i < paths.count; i++)
        add_once(files, string_format("%s/%s", folder, path_last_part(paths.items[i])));
}

static void flatten(char *name, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (name[i] == '/')
            name[i] = '_';
}

// Points a file's own includes at the flat names, and adds them to the files to copy.
static void follow_includes(tl_text *source, string_list *files) {
    static const char opening[] = "#include \"";
    for (char *name = source->data; name && (name = strstr(name, opening));) {
        name += strlen(opening);
        size_t length = strcspn(name, "\"");
        add_once(files, string_format("%.*s", (int)length, name));
        flatten(name, length);
    }
}

static bool read_source(const exporter *job, const char *name, tl_text *source) {
    const builtin_problem *builtin = job->shared->plan.builtin;
    if (strcmp(name, PACKAGE "choice.h") == 0) {
        // The first fault that applies. Every catalogue starts with one that gives wrong answers.
        const known_fault *wrong = (const known_fault *)job->shared->faults.solvers[0];
        tl_text_format(
            source, "#define PROBLEM %s\n#define FAULTS %s_faults\n#define FAULT_NUMBER %zu\n",
            builtin->symbol, builtin->lab->folder, (size_t)(wrong - builtin->lab->faults));
        return true;
    }
    g_autofree char *path = string_format(
        "%s/%s%s", job->root, g_str_has_prefix(name, "tiltlab/") ? "include/" : "", name);
    tl_error missing = {0};
    bool found = file_read(path, source, &missing);
    return found || TL_FAIL(job->error, TL_FAILURE, "tiltlab's installation is incomplete: %s",
                            missing.message);
}

static bool write_program(const exporter *job, const char *folder, const char *place,
                          const char *main_file) {
    const char *own = job->shared->plan.builtin->lab->folder;
    g_auto(string_list) files = {0};
    list_adopt(&files, string_format(PACKAGE "%s", main_file));
    g_autofree char *solvers = string_format("solver/%s", own);
    add_sources_in(job, &files, "base");
    add_sources_in(job, &files, "solver");
    add_sources_in(job, &files, solvers);
    if (strcmp(main_file, "wrong.c") == 0) {
        list_adopt(&files, string_format("fuzz/problems/%s/faults.c", own));
        list_adopt(&files, string_format("fuzz/problems/%s/model.c", own));
    }
    bool written = true;
    for (size_t i = 0; i < files.count && written; i++) {
        g_auto(tl_text) source = {0};
        written = read_source(job, files.items[i], &source);
        follow_includes(&source, &files);
        g_autofree char *name = string_format("%s/%s", place, files.items[i]);
        flatten(name + strlen(place) + 1, strlen(files.items[i]));
        written = written && file_write_in(folder, name, tl_text_span(&source), job->error);
    }
    return written;
}

static void write_statement(const tl_problem *problem, tl_text *out) {
    g_auto(tl_text) body = {0};
    tl_text_add(&body, problem->statement);
    text_replace(&body, "#", "\\#");
    const char *output = strrchr(body.data, '\n') + 1, *input = output - 2;
    while (input[-1] != '\n')
        input--;
    tl_text_format(
        out, "\\problemname{%s}\n\n%.*s\\section*{Input}\n\n%.*s\\section*{Output}\n\n%s\n",
        problem->title, (int)(input - body.data), body.data, (int)(output - input), input, output);
}

bool builtin_write_package(const problem_model *adapted, bool legacy, uint64_t seed,
                           const char *folder, tl_error *error) {
    g_autofree char *root = shared_data_path("sources");
    exporter job = {adapted->own, root, error};
    const tl_problem *problem = job.shared->plan.builtin->problem;
    // The submissions hold all of the problem's solvers, which is more than the usual 128 KiB.
    package_settings settings = {.id = problem->id,
                                 .name = problem->title,
                                 .seed = seed,
                                 .legacy = legacy,
                                 .has_checker = problem->replay != NULL,
                                 .seconds = problem->seconds,
                                 .megabytes = problem->megabytes,
                                 .code_kilobytes = 256};
    g_auto(tl_text) statement = {0};
    write_statement(problem, &statement);
    return package_write_settings(&settings, tl_text_span(&statement), folder, error) &&
           write_program(&job, folder, "input_validators/strict", "input_validator.c") &&
           write_program(&job, folder, "submissions/accepted/textbook", "accepted.c") &&
           write_program(&job, folder, "submissions/wrong_answer/mistaken", "wrong.c") &&
           (!problem->replay ||
            write_program(&job, folder, legacy ? "output_validators/replay" : "output_validator",
                          "output_validator.c"));
}
