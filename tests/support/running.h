// What the tests of runner/ share.
#ifndef TESTS_SUPPORT_RUNNING_H
#define TESTS_SUPPORT_RUNNING_H

#include "tests/support/support.h"

#include "runner/executor.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

// The one program that a test is about. Tests run in a folder of their own.
static char *folder;
static program built;
static executor running;
static run_outcome outcome;

static inline void write_file(const char *path, const char *text) {
    tl_error error = {0};
    if (!file_write(path, span_of(text), &error))
        fail_msg("%s", error.message);
}

static inline int need_landlock(void) {
    int version = confinement_version();
    const char *continuous = getenv("CI");
    if (version == 0 && continuous && strcmp(continuous, "true") == 0)
        fail_msg("this kernel has no Landlock, so confinement cannot be tested");
    if (version == 0)
        skip();
    return version;
}

static inline void discard_program(void) {
    if (running.program)
        executor_close(&running);
    running = (executor){0};
    program_free(&built);
}

static inline void build(program_request request, const char *source) {
    discard_program();
    write_file(request.path, source);
    request.seconds = request.seconds > 0 ? request.seconds : 10;
    request.megabytes = 256;
    tl_error error = {0};
    if (!program_build(&built, &request, &error) || !built.built)
        fail_msg("%s%s", error.message, tl_text_string(&built.build_log));
    executor_open(&running, &built);
}

static inline const char *run_fresh(run_order order) {
    tl_error error = {0};
    if (order.limits.cpu_seconds == 0)
        order.limits = built.limits;
    if (!executor_run(&running, &order, &outcome, &error))
        fail_msg("%s", error.message);
    return tl_text_string(&outcome.output);
}

static inline bool run_quick(run_order order) {
    if (order.limits.cpu_seconds == 0)
        order.limits = built.limits;
    return executor_run_quick(&running, &order, &outcome);
}

static inline int enter_folder(void **state) {
    (void)state;
    tl_error error = {0};
    folder = scratch_make(NULL, &error);
    if (!folder || chdir(folder) != 0)
        return 1;
    signal(SIGPIPE, SIG_IGN);
    return setenv("XDG_CACHE_HOME", folder, 1);
}

static inline int leave_folder(void **state) {
    (void)state;
    discard_program();
    outcome_free(&outcome);
    scratch_remove(folder);
    return 0;
}

#endif
