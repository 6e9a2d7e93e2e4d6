// Go.
//
// From version 1.20 on it compiles its standard packages into its cache, which takes seconds. A
// confined compiler may neither read nor write the user's, since other programs pass through it. It
// gets a cache of its own, with links into one that holds nothing but standard packages.
#include "runner/build/compiler.h"
#include "runner/cache/cache.h"
#include "runner/languages/list.h"
#include "runner/languages/traces.h"
#include "system/folders/walk.h"

#include <time.h>
#include <unistd.h>

enum { SUBFOLDERS = 256 };

// Not translated below: commands, and the words of Go.
#define SETTINGS "GO111MODULE=off", "GOENV=off"

static bool compile_standard_packages(const program *self, const char *tool, const char *shared) {
    g_auto(string_list) command = {0};
    list_add(&command, tool);
    list_add_words(&command, "build bufio bytes container/heap container/list fmt io math math/big "
                             "math/bits math/rand os sort strconv strings");
    g_autofree char *cache = string_format("GOCACHE=%s", shared);
    g_autofree char *temporary = string_format("TMPDIR=%s", self->folder);
    launch how = {.command = command.items,
                  .environment = (char *[]){COMPILER_SETTINGS, SETTINGS, cache, temporary, NULL},
                  .folder = shared};
    g_auto(run_outcome) outcome = {0};
    return tool_succeeds(self, how, string_span(""), compiler_limits(self), &outcome);
}

static void fill_once(const program *self, const char *tool, const char *shared) {
    cache_key key = stamp_of_file(tool);
    g_autofree char *mark = string_format("%s/filled-by", shared);
    g_auto(held_lock) lock = cache_lock(&key);
    if ((!path_exists(mark) || file_differs(mark, string_span(key.digits))) &&
        compile_standard_packages(self, tool, shared))
        file_write(mark, string_span(key.digits), &(tl_error){0});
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

// Go refuses to build without a cache, which it keeps in the home folder. A failure to fill one
// only makes the build slower.
static char *prepare_compiler(const program *self, const char *tool, string_list *environment) {
    list_add_all(environment, (char *[]){SETTINGS, NULL});
    const char *home = getenv("HOME");
    bool has_cache = getenv("GOCACHE") || (home && access(home, W_OK) == 0);
    g_autofree char *cache = string_format("%s/go-cache", self->folder);
    if (program_is_confined(self) || !has_cache)
        list_add_format(environment, "GOCACHE=%s", cache);
    char *shared = program_is_confined(self) ? cache_folder_named("go") : NULL;
    if (shared && !path_exists(cache)) {
        fill_once(self, tool, shared);
        make_flat_cache(cache);
        link_entries(shared, cache);
    }
    return shared;
}

static trace read_panic(const program *built, tl_span errors) {
    trace found = trace_after(built, errors, "panic: ");
    return found.line ? found : trace_after(built, errors, "fatal error: ");
}

static const runtime GO_RUNTIME = {
    .installed = {.tools = "go gcc as ld",
                  .in_home = "go/src go/pkg",
                  .variables = "GOROOT GOPATH/src GOPATH/pkg"},
    .variables = "GOROOT= GOPATH= GOCACHE=",
    .is_native = true,
    .read_exception = read_panic,
    .uncaught_sign = "\ngoroutine ",
    .stops = &(const stop_method){.seconds_to_start = 0.15, .final_heading = "SIGQUIT"},
};

const language GO_LANGUAGE = {
    .name = "go",
    .version_command = "go version",
    .extensions = ".go",
    .runs_on = &GO_RUNTIME,
    .syntax = &GO_SYNTAX,
    .time_factor = 1,
    .extra_seconds = 2,
    .memory_factor = 1,
    .extra_megabytes = 512,
    .source_name = "main.go",
    .build = {"go build {flags} -o program {source}", "golang-go",
              .portable_build = "go build -o program {source}"},
    .flags = "",
    .product = "program",
    .prepare_compiler = prepare_compiler,
    .trivial_source = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
    .run = "{folder}/program",
    .portable_start = "\"$here/program\"",
    .typical_build_seconds = 0.4,
    .typical_cases_a_second = 1400,
};
