#include "runner/executor.h"

#include "base/memory.h"
#include "runner/build/toolchain_check.h"
#include "runner/process/failure_cause.h"
#include "runner/process/run_environment.h"
#include "runner/process/system_error.h"
#include "runner/process/verdict.h"
#include "runner/reuse/resident.h"
#include "runner/sandbox/rules.h"
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

// A quick path that keeps having to be started again is slower than none.
enum { FORGIVEN_LOSSES = 3, RUNS_FOR_A_LOSS = 10 };

// What a process may spend on starting up, which a quick run is not charged for.
enum { START_UP_BYTES = 8 << 20, INTERPRETER_START_UP_BYTES = 64 << 20 };
static const double TRUSTED_SHARE_OF_TIME = 0.75, START_UP_SECONDS = 2;

// A judge that runs programs in / lets them read ./dev/stdin, and many in JavaScript do.
static void offer_relative_input(const char *folder) {
    g_autofree char *devices = string_format("%s/dev", folder),
                    *link = string_format("%s/stdin", devices);
    if (mkdir(devices, 0700) == 0 && symlink("/dev/stdin", link) != 0)
        rmdir(devices);
}

// The folder is dated to 1970, so one look at its date tells whether anything was put in it.
static void mark_clean(const executor *self) {
    if (self->program->language && self->program->language->runs_on == RUNTIME_NODE)
        offer_relative_input(self->folder);
    utimensat(AT_FDCWD, self->folder, (struct timespec[2]){{0}, {0}}, 0);
}

static void tidy(const executor *self) {
    struct stat status;
    if (stat(self->folder, &status) == 0 && status.st_mtime != 0) {
        folder_empty(self->folder);
        mark_clean(self);
    }
}

void executor_open(executor *self, const program *built) {
    static atomic_int serial;
    *self = (executor){.program = built,
                       .folder = string_format("%s/run-%d", built->folder, serial++),
                       .memory_kills = count_memory_kills()};
    mkdir(self->folder, 0700); // A failure is reported by the first run.
    mark_clean(self);
}

void executor_close(executor *self) {
    session_close(&self->fresh);
    session_close(&self->quick);
    free(self->folder);
}

void executor_rest(executor *self) {
    session_close(&self->quick);
}

// A JVM does not go by TMPDIR.
static string_list command_of(const executor *self, start_mode mode) {
    const program *built = self->program;
    char *const *words = mode == START_FRESH ? built->run.items : built->run_quickly.items;
    string_list command = {0};
    list_add(&command, words[0]);
    if (built->language && built->language->runs_on == RUNTIME_JVM)
        list_adopt(&command, string_format("-Djava.io.tmpdir=%s", self->folder));
    list_add_all(&command, words + 1);
    return command;
}

static bool open_session(const executor *self, session *opened, start_mode mode, uint32_t variation,
                         tl_error *error) {
    const program *built = self->program;
    if (mkdir(self->folder, 0700) != 0 && errno != EEXIST)
        return system_error_set(error, errno, "%s: cannot make the folder", self->folder);
    g_auto(string_list) environment = run_environment(built, self->folder, variation);
    g_auto(string_list) command = command_of(self, mode);
    run_limits starting = built->limits;
    starting.cpu_seconds += START_UP_SECONDS;
    starting.memory_bytes += INTERPRETER_START_UP_BYTES;
    launch how = {.command = command.items,
                  .environment = environment.items,
                  .folder = built->language ? self->folder : NULL,
                  .stack_bytes = program_stack_bytes(built),
                  .has_hash_seed = program_varies(built),
                  .mode = mode == START_FRESH && built->is_probed ? START_PROBED : mode,
                  .inherits = run_inheritance(built),
                  .held_to = mode != START_FRESH && program_is_confined(built) ? &starting : NULL};
    g_auto(tl_text) rules = {0};
    bool open = rules_for_running(built, how.command[0], self->folder, &rules, error);
    how.rules = tl_text_span(&rules);
    open = open && session_open(opened, &how, error);
    return open;
}

bool executor_run(executor *self, const run_order *order, run_outcome *outcome, tl_error *error) {
    if (!self->fresh.supervisor && !open_session(self, &self->fresh, START_FRESH, 0, error))
        return false;
    bool ran = session_run(&self->fresh, order, outcome, error);
    tidy(self);
    if (!ran ||
        !run_is_own_doing(self->program, &order->limits, outcome, self->memory_kills, error))
        return false;
    return !run_broke_down(outcome) || language_runs_here(self->program, error);
}

static bool open_quick_session(executor *self, start_mode mode) {
    tl_error ignored = {0};
    return open_session(self, &self->quick, mode, self->quick_variation, &ignored) &&
           (mode != START_RESIDENT ||
            resident_start(&self->quick, self->program->limits.memory_bytes,
                           &self->resident_clock));
}

// Whether a fresh process might end otherwise, because a limit bites differently there.
static bool is_borderline(const program *built, const run_order *order,
                          const run_outcome *outcome) {
    start_mode mode = built->language->quick_mode;
    verdict ending = verdict_of_run(outcome);
    if (ending != PASSED)
        return mode == START_RESIDENT && ending == MEMORY_LIMIT;
    int64_t start_up = mode == START_SERVING ? INTERPRETER_START_UP_BYTES : START_UP_BYTES;
    if (start_up > order->limits.memory_bytes / 2)
        start_up = order->limits.memory_bytes / 2;
    return outcome->report.peak_bytes + start_up > order->limits.memory_bytes ||
           outcome->report.cpu_seconds > TRUSTED_SHARE_OF_TIME * built->limits.cpu_seconds;
}

bool executor_run_quick(executor *self, const run_order *order, run_outcome *outcome) {
    if (!program_has_quick_path(self->program) || self->quick_given_up)
        return false;
    start_mode mode = self->program->language->quick_mode;
    if (mode == START_PRELOADED && !rules_allow_preloading(self->program))
        return false;
    // An interpreter's hash seed is fixed when it starts.
    if (program_varies(self->program) && self->quick_variation != order->variation) {
        session_close(&self->quick);
        self->quick_variation = order->variation;
    }
    if (!self->quick.supervisor && !open_quick_session(self, mode)) {
        self->quick_given_up = true;
        return false;
    }
    tl_error ignored = {0};
    bool ran = mode == START_RESIDENT
                   ? resident_run(&self->quick, self->resident_clock, order, outcome)
                   : session_run(&self->quick, order, outcome, &ignored);
    tidy(self);
    self->quick_runs++;
    self->quick_losses += !self->quick.supervisor;
    self->quick_given_up =
        self->quick_losses > FORGIVEN_LOSSES + self->quick_runs / RUNS_FOR_A_LOSS;
    return ran && !is_borderline(self->program, order, outcome) &&
           run_is_own_doing(self->program, &order->limits, outcome, self->memory_kills, &ignored);
}
