#include "fuzz/libfuzzer/target_setup.h"

#include "base/memory.h"
#include "fuzz/targets/target.h"
#include "runner/watching/fuzzer_link.h"
#include "system/files.h"
#include "system/folders/walk.h"

#include <sys/stat.h>

enum { LONGEST_FILE = 128 << 20 };

// Named after the program, since a harness with outside solvers has targets of its own.
char *fuzz_target_path(const fuzz_job *job) {
    g_autofree char *self = own_program_path();
    g_autofree char *name = string_format("%s-%s", path_last_part(self),
                                          job->parser ? "parser-is-sound" : "solvers-agree");
    return helper_program_path(name);
}

// libFuzzer cuts a longer file short without a word, which makes an illegal case of it.
static bool make_room_for(target_setup *place, const char *folder) {
    g_auto(string_list) paths = {0};
    bool listed = folder_walk_paths(folder, &paths, place->error);
    for (size_t i = 0; i < paths.count; i++) {
        struct stat status;
        if (stat(paths.items[i], &status) != 0 || status.st_size <= place->longest_input)
            continue;
        if (status.st_size > LONGEST_FILE)
            listed = TL_FAIL(place->error, TL_BAD_INPUT, "%s: is too long for a corpus: over %d MB",
                             paths.items[i], LONGEST_FILE >> 20);
        else
            place->longest_input = (int)status.st_size;
    }
    return listed;
}

bool target_open(target_setup *place, const fuzz_job *job, tl_error *error) {
    *place = (target_setup){.job = job,
                            .target = fuzz_target_path(job),
                            .longest_input = LONGEST_MUTATION,
                            .error = error};
    if (!path_exists(place->target))
        return TL_FAIL(error, TL_FAILURE, WITHOUT_LIBFUZZER);
    for (char *const *folder = job->only; folder && *folder; folder++)
        if (!make_room_for(place, *folder))
            return false;
    if ((job->corpus && !(folder_make(job->corpus, error) && make_room_for(place, job->corpus))) ||
        !(place->scratch = scratch_make(NULL, error)))
        return false;
    list_adopt(&place->environment, string_format("TILTLAB_PROBLEM=%s", job->builtin->problem->id));
    list_adopt(&place->environment,
               string_format("TILTLAB_INJECT=%s", job->fault ? job->fault : ""));
    list_adopt(&place->environment, string_format("TMPDIR=%s", place->scratch));
    list_add(&place->environment, "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:malloc_"
                                  "context_size=4:allow_addr2line=1");
    return true;
}

void target_close(target_setup *place) {
    list_free(&place->environment);
    free(place->target);
    scratch_remove(place->scratch);
}

// A name that starts with a dash would be taken for a flag.
void target_add_folder(string_list *command, const char *folder) {
    list_adopt(command, string_format("%s%s", *folder == '-' ? "./" : "", folder));
}

string_list target_command(const target_setup *place, int number) {
    string_list command = {0};
    list_add(&command, place->target);
    list_add_words(&command, "-timeout=20 -print_final_stats=1 -print_funcs=0");
    list_adopt(&command, string_format("-max_len=%d", place->longest_input));
    list_adopt(&command,
               string_format("-exact_artifact_path=%s/failure-%d", place->scratch, number));
    return command;
}

bool target_run(const target_setup *place, const string_list *command, run_outcome *outcome,
                tl_error *error) {
    launch how = {.command = command->items, .environment = place->environment.items};
    return run_once(&how, (tl_span){"", 0}, &NO_LIMITS, outcome, error);
}
