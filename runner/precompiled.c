// Since nothing comes before the #include, the header means the same in every such source. GCC
// ignores a compiled header that does not fit its options, or whose link leads nowhere.
#include "runner/precompiled.h"

#include "base/memory.h"
#include "runner/build_key.h"
#include "runner/cache.h"
#include "runner/compiler.h"
#include "runner/headers.h"
#include "runner/verdict.h"
#include "system/files.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { EXPECTED_BYTES = 128 << 20 };

#define STAND_IN "precompiled/leading.h"
#define TESTLIB "precompiled/testlib.h.gch"
#define WHOLE_LIBRARY "precompiled/bits/stdc++.h.gch"

// GCC would ignore a header that was compiled without the -pthread that every program gets.
#define COMMAND                                                                                    \
    "g++ -std={standard} -DONLINE_JUDGE -DBOJ {flags} -pthread -w {includes} -c -x "               \
    "c++-header " STAND_IN " -o "

// A TMPDIR that is too small for one is too small for all, and each try costs seconds.
static atomic_bool lacks_room;

static bool link_to_cached(const cache_key *key, const char *path) {
    cache_entry entry;
    if (!cache_find(key, &entry))
        return false;
    bool linked = symlink(entry.path, path) == 0;
    cache_release(&entry);
    return linked;
}

static bool compile(const program *self, const build_attempt *attempt, tl_span source,
                    const cache_key *key, const char *path) {
    run_outcome outcome = {0};
    tl_text contents = {0};
    tl_error ignored = {0};
    cache_key key_after;
    bool made = compiler_run(self, attempt, &outcome, NULL, &ignored) &&
                verdict_of_run(&outcome) == PASSED && read_regular_file(path, &contents) &&
                build_key_make(self, attempt, 1, source, &key_after) &&
                strcmp(key->digits, key_after.digits) == 0;
    if (made)
        cache_store(key, tl_text_span(&contents));
    else if (strstr(tl_text_string(&outcome.errors), "No space left"))
        lacks_room = true;
    tl_text_free(&contents);
    outcome_free(&outcome);
    return made;
}

static bool provide(const program *self, const build_attempt *attempt, tl_span source,
                    const char *path) {
    cache_key key;
    tl_error ignored = {0};
    if (!build_key_make(self, attempt, 1, source, &key) ||
        !file_write_in(self->folder, STAND_IN, source, &ignored))
        return false;
    if (link_to_cached(&key, path))
        return true;
    if (lacks_room || !cache_has_room(EXPECTED_BYTES))
        return false;
    int lock = cache_lock(&key);
    bool provided = link_to_cached(&key, path) || compile(self, attempt, source, &key, path);
    if (lock >= 0)
        close(lock);
    return provided;
}

static bool wants_whole_library(const program *self) {
    return self->request.is_one_of_many &&
           span_starts_with(headers_leading_include(tl_text_span(&self->source)),
                            "<bits/stdc++.h>");
}

char *precompiled_path(const program *self) {
    return string_format("%s/%s", self->folder,
                         wants_whole_library(self) ? WHOLE_LIBRARY : TESTLIB);
}

bool precompiled_offer(const program *self, const build_attempt *attempt) {
    tl_span name = headers_leading_include(tl_text_span(&self->source));
    if (strncmp(attempt->command, "g++ ", strlen("g++ ")) != 0 ||
        (!wants_whole_library(self) && !span_starts_with(name, "\"testlib.h\"") &&
         !span_starts_with(name, "<testlib.h>")))
        return false;
    build_attempt for_header = *attempt;
    for_header.command = wants_whole_library(self) ? COMMAND WHOLE_LIBRARY : COMMAND TESTLIB;
    char *source = string_format("#include %.*s\n", (int)name.length, name.data);
    char *path = precompiled_path(self);
    char *folder = path_folder(path);
    bool offered = folder_make(folder, &(tl_error){0}) &&
                   provide(self, &for_header, (tl_span){source, strlen(source)}, path);
    free(folder);
    if (!offered)
        unlink(path);
    free(path);
    free(source);
    return offered;
}

void precompiled_withdraw(const program *self) {
    char *path = precompiled_path(self);
    unlink(path);
    free(path);
}
