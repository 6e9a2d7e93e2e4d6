#include "runner/cache/go_cache.h"

#include "base/memory.h"
#include "runner/build/compiler.h"
#include "runner/cache/cache.h"
#include "runner/process/verdict.h"
#include "system/files.h"
#include "system/walk.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SUBFOLDERS = 256 };

// Not translated: arguments for go.
static const char BUILD_THE_USUAL[] = "build bufio bytes container/heap container/list fmt io math "
                                      "math/big math/bits math/rand os sort strconv strings";

char *go_cache_shared_folder(const program *self) {
    return self->language && strcmp(self->language->name, "go") == 0 ? cache_folder_named("go")
                                                                     : NULL;
}

static bool compile_standard_packages(const program *self, const char *tool, const char *shared) {
    g_auto(string_list) command = {0}, environment = {0};
    list_add(&command, tool);
    list_add_words(&command, BUILD_THE_USUAL);
    list_add_words(&environment, COMPILER_SETTINGS);
    list_adopt(&environment, string_format("GOCACHE=%s", shared));
    list_adopt(&environment, string_format("TMPDIR=%s", self->folder));
    launch how = {.command = command.items,
                  .environment = environment.items,
                  .folder = shared,
                  .inherits = INHERIT_TOOLCHAINS};
    g_auto(run_outcome) outcome = {0};
    return run_once(&how, string_span(""), compiler_limits(self), &outcome, &(tl_error){0}) &&
           verdict_of_run(&outcome) == PASSED;
}

static void fill_once(const program *self, const char *tool, const char *shared) {
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_stamp(&print, tool);
    cache_key key = fingerprint_finish(&print);
    g_autofree char *mark = string_format("%s/filled-by", shared);
    int lock = cache_lock(&key);
    if ((!path_exists(mark) || file_differs(mark, string_span(key.digits))) &&
        compile_standard_packages(self, tool, shared))
        file_write(mark, string_span(key.digits), &(tl_error){0});
    if (lock >= 0)
        close(lock);
}

// Go would make 256 subfolders, which takes a quarter as long as a build. An entry's name is
// unique, so links to one folder serve, once Go is told that it has just searched them for old
// ones.
static void make_flat_cache(const char *cache) {
    g_autofree char *now = string_format("%lld", (long long)time(NULL));
    bool made = file_write_in(cache, "trim.txt", string_span(now), &(tl_error){0});
    for (unsigned i = 0; i < SUBFOLDERS && made; i++) {
        g_autofree char *path = string_format("%s/%02x", cache, i);
        made = symlink(".", path) == 0;
    }
}

static void link_entries(const char *shared, const char *cache) {
    g_auto(string_list) entries = {0};
    folder_walk(shared, &entries, &(tl_error){0});
    bool linked = true;
    for (size_t i = 0; i < entries.count && linked; i++) {
        if (!strchr(entries.items[i], '/')) // It is no entry.
            continue;
        g_autofree char *target = string_format("%s/%s", shared, entries.items[i]),
                        *path = string_format("%s/%s", cache, entries.items[i]);
        linked = symlink(target, path) == 0;
    }
}

void go_cache_seed(const program *self, const char *tool, const char *cache) {
    g_autofree char *shared = go_cache_shared_folder(self);
    if (shared && !path_exists(cache)) {
        fill_once(self, tool, shared);
        make_flat_cache(cache);
        link_entries(shared, cache);
    }
}
