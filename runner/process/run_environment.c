#include "runner/process/run_environment.h"

#include "runner/sandbox/rules.h"
#include "system/files.h"

#include <stdlib.h>
#include <string.h>

// Not translated below: settings of other programs.

static bool is_users_command(const program *built) {
    return !built->language && !program_is_confined(built);
}

inheritance run_inheritance(const program *built) {
    return is_users_command(built) ? INHERIT_ALL : INHERIT_TOOLCHAINS;
}

static bool may_run_on(const program *built, runtime kind) {
    return !built->language || built->language->runs_on == kind;
}

static void add_node_options(const program *built, string_list *environment) {
    const char *own = is_users_command(built) ? getenv("NODE_OPTIONS") : NULL;
    g_autofree char *path = shared_data_path("support/node/blocking.js");
    g_auto(tl_text) quoted = {0};
    for (const char *letter = path; *letter; letter++)
        tl_text_format(&quoted, strchr("\"\\", *letter) ? "\\%c" : "%c", *letter);
    list_adopt(environment,
               string_format("NODE_OPTIONS=--require \"%s\" %s", quoted.data, own ? own : ""));
}

// LD_PRELOAD cannot name a path that has a blank in it, but it can name a file to be searched for.
static void add_stand_ins(string_list *environment) {
    g_autofree char *path = helper_program_path("stand-ins.so"), *folder = path_folder(path);
    const char *others = getenv("LD_LIBRARY_PATH");
    bool has_blank = strchr(path, ' ') != NULL;
    list_adopt(environment,
               string_format("LD_PRELOAD=%s", has_blank ? path_last_part(path) : path));
    if (has_blank)
        list_adopt(environment, string_format("LD_LIBRARY_PATH=%s%s%s", folder, others ? ":" : "",
                                              others ? others : ""));
}

// It costs time at every start, so only a program that may start processes gets it.
static void add_python_start_up(const program *built, string_list *environment) {
    tl_span source = tl_text_span(&built->source);
    if (built->language && !built->companions.count && !span_holds(source, "multiprocessing") &&
        !span_holds(source, "ProcessPool"))
        return;
    g_autofree char *folder = shared_data_path("support/confined_python");
    list_adopt(environment, string_format("PYTHONPATH=%s", folder));
}

static void add_for_confinement(const program *built, const char *folder,
                                string_list *environment) {
    if (!built->language || !language_is_native(built->language))
        add_stand_ins(environment);
    if (may_run_on(built, RUNTIME_PYTHON))
        add_python_start_up(built, environment);
    if (!built->language) {
        list_add(environment, "ASAN_OPTIONS=verify_asan_link_order=0");
        list_adopt(environment, string_format("JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=\"%s\"", folder));
    }
}

string_list run_environment(const program *built, const char *folder, uint32_t variation) {
    string_list environment = {0};
    list_add_words(&environment, "LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1 PYTHONUNBUFFERED=");
    if (!is_users_command(built))
        list_adopt(&environment, string_format("TMPDIR=%s", folder));
    if (built->language) {
        list_adopt(&environment, string_format("PYTHONHASHSEED=%u", variation));
        // Left to itself UBSan goes on, and its report would be lost with a run that passes.
        list_add(&environment, "UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1");
    }
    if (may_run_on(built, RUNTIME_NODE))
        add_node_options(built, &environment);
    if (program_is_confined(built))
        add_for_confinement(built, folder, &environment);
    list_add_all(&environment, built->environment);
    return environment;
}
