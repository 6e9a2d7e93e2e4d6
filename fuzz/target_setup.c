#include "fuzz/target_setup.h"

#include "base/memory.h"
#include "runner/verdict.h"
#include "system/files.h"

enum { LONGEST_INPUT = 4096 };

// Named after the program, since a harness with outside solvers has targets of its own.
char *fuzz_target_path(const fuzz_job *job) {
    char *self = own_program_path();
    char *name = string_format("%s-%s", path_last_part(self),
                               job->parser ? "parser-is-sound" : "solvers-agree");
    char *path = helper_program_path(name);
    free(name);
    free(self);
    return path;
}

bool target_open(target_setup *place, const fuzz_job *job, tl_error *error) {
    *place = (target_setup){.job = job, .target = fuzz_target_path(job), .error = error};
    if (!path_exists(place->target))
        return TL_FAIL(error, TL_FAILURE,
                       "this tiltlab was built without libFuzzer; on Debian, install the packages "
                       "clang and libclang-rt-dev, and build again");
    if ((job->corpus && !folder_make(job->corpus, error)) ||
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
    list_adopt(&command, string_format("-max_len=%d", LONGEST_INPUT));
    list_adopt(&command,
               string_format("-exact_artifact_path=%s/failure-%d", place->scratch, number));
    return command;
}

bool target_run(const target_setup *place, const string_list *command, run_outcome *outcome,
                tl_error *error) {
    launch how = {.command = command->items, .environment = place->environment.items};
    return run_once(&how, (tl_span){"", 0}, &NO_LIMITS, outcome, error);
}

bool fuzz_merge(const fuzz_job *job, char *const *folders, tl_error *error) {
    target_setup place;
    if (target_open(&place, job, error)) {
        string_list command = target_command(&place, 0);
        list_add(&command, "-merge=1");
        target_add_folder(&command, job->corpus);
        for (; *folders; folders++)
            if (path_is_folder(*folders))
                target_add_folder(&command, *folders);
            else
                tl_error_set(error, TL_BAD_INPUT, "%s: is not a folder", *folders);
        run_outcome outcome = {0};
        if (error->kind == TL_NO_ERROR && target_run(&place, &command, &outcome, error) &&
            verdict_of_run(&outcome) != PASSED)
            tl_error_set(error, TL_FAILURE, "libFuzzer could not merge:\n%s",
                         tl_text_string(&outcome.errors));
        outcome_free(&outcome);
        list_free(&command);
    }
    target_close(&place);
    return error->kind == TL_NO_ERROR;
}
