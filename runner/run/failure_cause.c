#include "runner/run/failure_cause.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "runner/cache/cache.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { NEEDED_SPACE = 1 << 20, SIGNAL_AS_A_SHELL_TELLS_IT = 128, SHOWN_BYTES = 300 };
static const double KB = 1 << 10, MB = 1 << 20, GB = 1 << 30;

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

static double hard_limit(int resource) {
    struct rlimit limit;
    bool is_set =
        getrlimit((__rlimit_resource_t)resource, &limit) == 0 && limit.rlim_max != RLIM_INFINITY;
    return is_set ? (double)limit.rlim_max : INFINITY;
}

// A gigabyte is for a compiler, or for the stacks of threads. A command may start any runtime.
static double addresses_needed(const program *self) {
    int reserved = 0;
    for (const runtime *const *each = self->runtimes; *each; each++)
        if (program_may_run_on(self, *each))
            reserved = MAX(reserved, (*each)->reserved_gigabytes);
    return (double)self->limits.memory_bytes + (1 + reserved) * GB;
}

bool ulimits_suffice(const program *self, tl_error *error) {
    const struct {
        char option;
        int resource;
        double needed, unit; // The unit is that of ulimit in bash.
    } limits[] = {
        {'s', RLIMIT_STACK, 8 * MB, KB},
        {'v', RLIMIT_AS, addresses_needed(self), KB},
        {'d', RLIMIT_DATA, addresses_needed(self), KB},
        {'f', RLIMIT_FSIZE, MB, KB},
        {'t', RLIMIT_CPU, fmax(60, ceil(self->limits.cpu_seconds) + 2), 1},
        {'u', RLIMIT_NPROC, 256, 1},
        {'n', RLIMIT_NOFILE, 64, 1},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        double limit = hard_limit(limits[i].resource);
        if (limit < limits[i].needed)
            return TL_FAIL(
                error, TL_FAILURE,
                "cannot run %s here: the hard limit `ulimit -%c` is %.0f, and it needs %.0f",
                program_name(&self->request), limits[i].option, limit / limits[i].unit,
                limits[i].needed / limits[i].unit);
    }
    return true;
}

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
    // A hard limit of 8 or 16 MB is too common to refuse at the start, and few programs need more.
    if (may_have_overflowed(outcome) &&
        hard_limit(RLIMIT_STACK) < (double)program_stack_bytes(built))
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
