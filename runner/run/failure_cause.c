#include "runner/run/failure_cause.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/cache/cache.h"
#include "runner/process/verdict.h"
#include "runner/run/ulimits.h"
#include "system/files.h"

#include "base/characters.h"
#include <signal.h>
#include <sys/wait.h>

enum { NEEDED_SPACE = 1 << 20, SIGNAL_AS_A_SHELL_TELLS_IT = 128, SHOWN_BYTES = 300 };

// Not translated: other programs' words.
static const char STACK_SIGNS[] = "stack overflow|RecursionError|StackOverflow";
// Not translated: other programs' words.
static const char *const BREAKDOWN_SIGNS[] = {
    "No space left on device", "Disk quota exceeded", "File too large", "File size limit exceeded",
    "Too many open files", "Input/output error", "Read-only file system",
    // A process that the compiler started
    "signal terminated program", "terminated with signal", "signal: killed",
    "(signal: ", "internal compiler error",
    // Memory
    "MemoryError", "out of memory", "memory exhausted", "Cannot allocate memory",
    "insufficient memory", "Could not reserve",
    // Threads and processes
    "Resource temporarily unavailable", "native thread", "pthread_create", "new OS thread",
    "Cannot fork"};

uint64_t count_memory_kills(void) {
    static const char label[] = "\noom_kill ";
    g_auto(tl_text) counters = {0};
    file_read("/proc/vmstat", &counters, &(tl_error){0});
    const char *found = strstr(tl_text_string(&counters), label);
    return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

static bool was_killed_by(const run_outcome *outcome, int number) {
    const supervisor_report *report = &outcome->report;
    return report->over == WITHIN_LIMITS && WIFSIGNALED(report->status) &&
           WTERMSIG(report->status) == number;
}

static bool may_have_overflowed(const run_outcome *outcome) {
    return was_killed_by(outcome, SIGSEGV) || was_killed_by(outcome, SIGBUS) ||
           holds_sign(tl_text_span(&outcome->errors), STACK_SIGNS);
}

static const char *cause_in_run(const program *built, const run_outcome *outcome,
                                uint64_t memory_kills) {
    if (was_killed_by(outcome, SIGKILL) && count_memory_kills() > memory_kills)
        return _("the machine ran out of memory");
    if (was_killed_by(outcome, SIGSYS) && program_is_confined(built))
        return _("a program for another architecture, such as a 32-bit one, runs only with "
                 "--no-sandbox");
    if (may_have_overflowed(outcome) && ulimits_cut_stack(built))
        return _("the hard limit `ulimit -s` is lower than it may need");
    return NULL;
}

bool run_is_own_doing(const program *built, const run_limits *limits, const run_outcome *outcome,
                      uint64_t memory_kills, tl_error *error) {
    const char *cause = cause_in_run(built, outcome, memory_kills);
    if (!cause)
        return true;
    g_auto(tl_text) ending = {0};
    describe_ending(outcome, limits, &ending);
    program_restore_names(built, &ending);
    return TL_FAIL(error, TL_FAILURE, "cannot judge %s here: %s (%s)",
                   program_name(&built->request), cause, tl_text_string(&ending));
}

// The first line with such a sign, or an empty one. A sign that the source itself contains does not
// count, since it may be only quoted.
static tl_span line_of_breakdown(const program *self, tl_span log) {
    while (log.length) {
        tl_span line = tl_span_line(&log);
        for (size_t i = 0; i < COUNT_OF(BREAKDOWN_SIGNS); i++)
            if (span_holds(line, BREAKDOWN_SIGNS[i]) &&
                !span_holds(tl_text_span(&self->source), BREAKDOWN_SIGNS[i]))
                return line;
    }
    return log;
}

// A compiler that used too much time or memory is another matter: a source can make it do so.
static const char *cause_in_build(const program *self, const run_outcome *outcome, tl_span *line) {
    int status = outcome->report.status;
    if (outcome->report.over == WITHIN_LIMITS &&
        (WIFSIGNALED(status) || WEXITSTATUS(status) > SIGNAL_AS_A_SHELL_TELLS_IT))
        return _("the compiler was killed");
    if (outcome->report.over == OVER_WALL)
        return _("the compiler hangs");
    if ((*line = line_of_breakdown(self, tl_text_span(&outcome->errors))).length ||
        (*line = line_of_breakdown(self, tl_text_span(&outcome->output))).length)
        return _("the compiler broke down");
    return disk_has_room(self->folder, NEEDED_SPACE) ? NULL : _("TMPDIR has no space left");
}

bool failed_build_is_own_doing(const program *self, const run_limits *limits,
                               const run_outcome *outcome, tl_error *error) {
    tl_span line = {"", 0};
    const char *cause = cause_in_build(self, outcome, &line);
    if (!cause)
        return true;
    g_auto(tl_text) ending = {0};
    if (line.length)
        tl_text_escape(&ending, line, SHOWN_BYTES);
    else
        describe_ending(outcome, limits, &ending);
    program_restore_names(self, &ending);
    return TL_FAIL(error, TL_FAILURE, "cannot build %s here: %s (%s)", program_name(&self->request),
                   cause, tl_text_string(&ending));
}
