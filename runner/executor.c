#include "runner/executor.h"

#include "base/memory.h"
#include "system/files.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>

enum { LARGEST_STACK = 256 << 20 };

// The folder is dated to 1970, so one look at its date tells whether anything was put in it.
static void mark_clean(const char *folder) {
    utimensat(AT_FDCWD, folder, (struct timespec[2]){{0}, {0}}, 0);
}

static void tidy(const executor *runner) {
    struct stat status;
    if (stat(runner->folder, &status) == 0 && status.st_mtime != 0) {
        folder_empty(runner->folder);
        mark_clean(runner->folder);
    }
}

void executor_open(executor *runner, const program *subject) {
    static atomic_int serial;
    *runner = (executor){.subject = subject,
                         .folder = string_format("%s/run-%d", subject->folder, serial++)};
    mkdir(runner->folder, 0700); // A failure shows when the first run cannot start there.
    mark_clean(runner->folder);
}

void executor_close(executor *runner) {
    session_close(&runner->fresh);
    session_close(&runner->quick);
    outcome_free(&runner->outcome);
    free(runner->folder);
}

static bool run(executor *runner, session *line, start_mode mode, tl_span input,
                const run_limits *limits, tl_error *error) {
    const program *subject = runner->subject;
    if (!line->warden) {
        // Half the memory at most, so that endless recursion ends as a crash, as it does on a
        // judge.
        int64_t stack = (int64_t)subject->megabytes << 19;
        char *environment[] = {"LC_ALL=C.UTF-8", "PYTHONDONTWRITEBYTECODE=1",
                               "PYTHONUNBUFFERED=", NULL};
        launch how = {mode == START_FRESH ? subject->run.items : subject->run_quickly.items,
                      environment, subject->language ? runner->folder : NULL,
                      stack < LARGEST_STACK ? stack : LARGEST_STACK, mode};
        if (!session_open(line, &how, error))
            return false;
    }
    bool ran = session_run(line, input, limits, &runner->outcome);
    tidy(runner);
    return ran ||
           TL_FAIL(error, TL_FAILURE, "lost control of %s: the process that watched it was killed",
                   program_name(&subject->request));
}

bool executor_run_fresh(executor *runner, tl_span input, const run_limits *limits,
                        tl_error *error) {
    return run(runner, &runner->fresh, START_FRESH, input, limits, error);
}

bool executor_run_quickly(executor *runner, tl_span input, const run_limits *limits) {
    const program *subject = runner->subject;
    tl_error ignored = {0};
    bool cannot_preload = subject->request.flags && strstr(subject->request.flags, "-static");
    return subject->language && subject->language->quick_mode != START_FRESH && !cannot_preload &&
           run(runner, &runner->quick, subject->language->quick_mode, input, limits, &ignored);
}
