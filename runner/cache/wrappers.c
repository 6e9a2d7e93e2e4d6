#include "runner/cache/wrappers.h"

#include "base/memory.h"
#include "runner/build/compiler.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static bool is_script(const char *path) {
    char start[2] = "";
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    bool is_marked = fread(start, sizeof start, 1, file) == 1 && memcmp(start, "#!", 2) == 0;
    fclose(file);
    return is_marked;
}

// A script that came with the compiler, as kotlinc and mcs do, changes only together with it.
static bool is_compilers_own(const char *real) {
    g_autofree char *folder = path_folder(real),
                    *jar = string_format("%s/../lib/kotlin-compiler.jar", folder);
    return strcmp(real, "/usr/bin/mcs") == 0 || path_exists(jar);
}

// Nothing tells when a header changes in a folder that the wrapper adds, unless it is a system's.
static bool add_plan(tl_span plan, fingerprint *print) {
    fingerprint_add(print, plan);
    for (tl_span word; (word = tl_span_word(&plan)).length;) {
        size_t quote = *word.data == '"' && word.length > 1;
        g_autofree char *bare =
            string_format("%.*s", (int)(word.length - 2 * quote), word.data + quote);
        bool adds_headers = strcmp(bare, "-I") == 0 || strcmp(bare, "-iquote") == 0 ||
                            strcmp(bare, "-include") == 0 || strcmp(bare, "-imacros") == 0;
        if (*bare == '/')
            fingerprint_add_stamp(print, bare);
        if (adds_headers)
            return false;
    }
    return true;
}

// With -###, GCC prints its version and the commands that it would run, and runs none. With
// -save-temps, they hold no random names.
static bool ask_gcc(const char *tool, const char *folder, cache_key *answer) {
    g_auto(string_list) environment = {0};
    list_add_words(&environment, COMPILER_SETTINGS);
    char *dialect = strcmp(path_last_part(tool), "gcc") == 0 ? "c" : "c++";
    launch how = {.command =
                      (char *[]){(char *)tool, "-###", "-save-temps", "-x", dialect, "-", NULL},
                  .environment = environment.items,
                  .folder = folder,
                  .inherits = INHERIT_TOOLCHAINS};
    g_auto(run_outcome) outcome = {0};
    fingerprint print;
    fingerprint_start(&print);
    bool known = run_once(&how, string_span(""), &(run_limits){10, 20, 1 << 30, 1 << 20}, &outcome,
                          &(tl_error){0}) &&
                 verdict_of_run(&outcome) == PASSED && outcome.errors.length &&
                 add_plan(tl_text_span(&outcome.errors), &print);
    *answer = fingerprint_finish(&print);
    return known;
}

// Each of the two is asked once in a run of tiltlab.
static bool identify_gcc(const char *tool, const char *folder, fingerprint *print) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct {
        bool was_asked, known;
        cache_key answer;
    } drivers[2];
    size_t which = strcmp(path_last_part(tool), "gcc") == 0;
    pthread_mutex_lock(&lock);
    if (!drivers[which].was_asked)
        drivers[which].known = ask_gcc(tool, folder, &drivers[which].answer);
    drivers[which].was_asked = true;
    pthread_mutex_unlock(&lock);
    fingerprint_add_string(print, drivers[which].answer.digits);
    return drivers[which].known;
}

bool wrapper_identify(const char *tool, const char *folder, fingerprint *print) {
    const char *name = path_last_part(tool);
    char *real = realpath(tool, NULL);
    if (!real)
        return false;
    bool known = !is_script(real);
    if (strcmp(name, "gcc") == 0 || strcmp(name, "g++") == 0)
        known = (known && strstr(path_last_part(real), name)) || identify_gcc(tool, folder, print);
    else
        known = known || is_compilers_own(real);
    free(real);
    return known;
}
