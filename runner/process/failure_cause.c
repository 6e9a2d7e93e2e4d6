// The launcher lifts soft resource limits, so only hard ones are looked at here.
#include "runner/process/failure_cause.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "runner/build/compiler.h"
#include "runner/process/verdict.h"
#include "runner/sandbox/rules.h"
#include "system/files.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

enum { NEEDED_FILES = 64, NEEDED_PROCESSES = 256, AMPLE_PROCESSES = 4096, NEEDED_SPACE = 1 << 20 };

// Address space beyond the memory limit: for threads' stacks, and for what a runtime reserves.
static const int64_t SPARE_ADDRESSES = 1LL << 30, RUNTIME_ADDRESSES = 4LL << 30;

// Not translated: other programs' words.
static const char *const THREAD_SIGNS[] = {"Resource temporarily unavailable",
                                           "can't start new thread",
                                           "native thread",
                                           "pthread_create",
                                           "new OS thread",
                                           "Cannot fork",
                                           NULL};
// Not translated: other programs' words.
static const char *const MEMORY_SIGNS[] = {"MemoryError",
                                           "out of memory",
                                           "memory exhausted",
                                           "Cannot allocate memory",
                                           "insufficient memory",
                                           "Could not reserve",
                                           NULL};
// Not translated: other programs' words.
static const char *const STACK_SIGNS[] = {"stack overflow", "RecursionError", "StackOverflow",
                                          NULL};
// Not translated: other programs' words.
static const char *const FILE_SIZE_SIGNS[] = {"File too large", "EFBIG", NULL};
// Not translated: other programs' words.
static const char *const COMPILER_SIGNS[] = {"No space left on device",
                                             "Disk quota exceeded",
                                             "File too large",
                                             "File size limit exceeded",
                                             "Too many open files",
                                             "Input/output error",
                                             "Read-only file system",
                                             "signal terminated program",
                                             "terminated with signal",
                                             "signal: killed",
                                             "(signal: ",
                                             "internal compiler error",
                                             NULL};

typedef struct {
    const program *program;
    const run_limits *limits;
    const run_outcome *outcome;
    bool is_build;
} evidence;

// The line of the tool's messages with one of the signs, or an empty one. A sign that the source
// itself contains does not count, since it may be only quoted or printed.
static tl_span line_with(const evidence *seen, const char *const *signs) {
    const tl_text *logs[] = {&seen->outcome->errors, &seen->outcome->output};
    for (; *signs; signs++) {
        if (strstr(tl_text_string(&seen->program->source), *signs))
            continue;
        for (size_t i = 0; i < (seen->is_build ? 2U : 1U); i++) {
            for (tl_span rest = tl_text_span(logs[i]); rest.length;) {
                tl_span line = tl_span_line(&rest);
                if (memmem(line.data, line.length, *signs, strlen(*signs)))
                    return line;
            }
        }
    }
    return (tl_span){"", 0};
}

static bool shows(const evidence *seen, const char *const *signs) {
    return line_with(seen, signs).length > 0;
}

static bool was_killed_by(const evidence *seen, int number) {
    const supervisor_report *report = &seen->outcome->report;
    return report->over == WITHIN_LIMITS && WIFSIGNALED(report->status) &&
           WTERMSIG(report->status) == number;
}

// A compiler's ordinary exit with an error is not, unless the source is known to be right.
static bool is_suspect(const evidence *seen) {
    bool is_refusal = seen->is_build && seen->program->purpose == TO_BE_JUDGED &&
                      WIFEXITED(seen->outcome->report.status);
    return run_broke_down(seen->outcome) && !is_refusal;
}

static bool hard_limit_is_below(int resource, int64_t needed) {
    struct rlimit limit;
    return getrlimit((__rlimit_resource_t)resource, &limit) == 0 && limit.rlim_max < (rlim_t)needed;
}

// The limits may be NO_LIMITS, which leave no room above them.
static int64_t raised(int64_t limit, int64_t more) {
    return limit > INT64_MAX - more ? INT64_MAX : limit + more;
}

// Some runtimes swallow a failed write, so a side file that is exactly full counts too.
static bool hit_file_size_limit(const evidence *seen) {
    if (!hard_limit_is_below(RLIMIT_FSIZE, raised(seen->limits->output_bytes, 1)))
        return false;
    return seen->is_build || was_killed_by(seen, SIGXFSZ) || shows(seen, FILE_SIZE_SIGNS) ||
           hard_limit_is_below(RLIMIT_FSIZE, (int64_t)seen->outcome->side.length + 1);
}

static bool hit_cpu_limit(const evidence *seen) {
    double seconds = seen->limits->cpu_seconds;
    return (was_killed_by(seen, SIGKILL) || was_killed_by(seen, SIGXCPU)) &&
           hard_limit_is_below(RLIMIT_CPU, isfinite(seconds) ? (int64_t)seconds + 2 : INT64_MAX);
}

static bool may_lack_stack(const evidence *seen) {
    return !seen->is_build &&
           hard_limit_is_below(RLIMIT_STACK, program_stack_bytes(seen->program)) &&
           (was_killed_by(seen, SIGSEGV) || was_killed_by(seen, SIGBUS) ||
            shows(seen, STACK_SIGNS));
}

// A thread that fails to start leaves the exit status at 0, so the signs count on their own.
static bool may_lack_addresses(const evidence *seen, int resource) {
    const language *row = seen->program->language;
    int64_t needed = raised(seen->limits->memory_bytes, SPARE_ADDRESSES);
    if (!row || row->runs_on == RUNTIME_JVM || row->runs_on == RUNTIME_NODE ||
        row->runs_on == RUNTIME_MONO)
        needed = raised(needed, RUNTIME_ADDRESSES);
    return hard_limit_is_below(resource, needed) &&
           (is_suspect(seen) || shows(seen, MEMORY_SIGNS) || shows(seen, THREAD_SIGNS));
}

static bool may_lack_processes(const evidence *seen) {
    return (is_suspect(seen) && hard_limit_is_below(RLIMIT_NPROC, NEEDED_PROCESSES)) ||
           (hard_limit_is_below(RLIMIT_NPROC, AMPLE_PROCESSES) && shows(seen, THREAD_SIGNS));
}

// The letter of the ulimit option that may have caused the outcome, or zero.
static char limit_to_blame(const evidence *seen) {
    if (hit_file_size_limit(seen))
        return 'f';
    if (!run_broke_down(seen->outcome) && seen->outcome->errors.length == 0)
        return 0;
    if (hit_cpu_limit(seen))
        return 't';
    if (may_lack_addresses(seen, RLIMIT_AS))
        return 'v';
    if (may_lack_addresses(seen, RLIMIT_DATA))
        return 'd';
    if (may_lack_stack(seen))
        return 's';
    if (may_lack_processes(seen))
        return 'u';
    return run_broke_down(seen->outcome) && hard_limit_is_below(RLIMIT_NOFILE, NEEDED_FILES) ? 'n'
                                                                                             : 0;
}

// `quoted` is the line to show; if it is empty, the way in which the run ended is.
static bool blame(const evidence *seen, const char *cause, tl_span quoted, tl_error *error) {
    g_auto(tl_text) ending = {0};
    if (quoted.length)
        tl_text_escape(&ending, quoted, 300);
    else
        describe_ending(seen->outcome, seen->limits, &ending);
    program_restore_names(seen->program, &ending);
    tl_error_set(error, TL_FAILURE,
                 seen->is_build ? _("cannot build %s here: %s (%s)")
                                : _("cannot judge %s here: %s (%s)"),
                 program_name(&seen->program->request), cause, tl_text_string(&ending));
    return false;
}

static bool limits_are_innocent(const evidence *seen, tl_error *error) {
    char letter = limit_to_blame(seen);
    if (!letter)
        return true;
    g_autofree char *cause =
        string_format(_("the hard limit `ulimit -%c` is lower than it may need"), letter);
    blame(seen, cause, (tl_span){"", 0}, error);
    return false;
}

uint64_t count_memory_kills(void) {
    static const char label[] = "\noom_kill ";
    g_auto(tl_text) counters = {0};
    tl_error ignored = {0};
    file_read("/proc/vmstat", &counters, &ignored);
    const char *found = strstr(tl_text_string(&counters), label);
    uint64_t count = found ? strtoull(found + strlen(label), NULL, 10) : 0;
    return count;
}

bool run_is_own_doing(const program *built, const run_limits *limits, const run_outcome *outcome,
                      uint64_t memory_kills, tl_error *error) {
    evidence seen = {built, limits, outcome, false};
    if (was_killed_by(&seen, SIGKILL) && count_memory_kills() > memory_kills)
        return blame(&seen, _("the machine ran out of memory"), (tl_span){"", 0}, error);
    if (was_killed_by(&seen, SIGSYS) && program_is_confined(built))
        return blame(&seen,
                     _("a program for another architecture, such as a 32-bit one, runs only with "
                       "--no-sandbox"),
                     (tl_span){"", 0}, error);
    return limits_are_innocent(&seen, error);
}

static bool is_nearly_full(const char *folder) {
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
           disk.f_bavail * disk.f_frsize < NEEDED_SPACE;
}

// A compiler that used too much time or memory is another matter: a source can make it do so.
bool failed_build_is_own_doing(const program *self, const run_outcome *outcome, tl_error *error) {
    enum { SIGNAL_AS_A_SHELL_TELLS_IT = 128 };
    evidence seen = {self, compiler_limits(self), outcome, true};
    if (!limits_are_innocent(&seen, error))
        return false;
    int status = outcome->report.status;
    if (outcome->report.over == WITHIN_LIMITS &&
        (WIFSIGNALED(status) || WEXITSTATUS(status) > SIGNAL_AS_A_SHELL_TELLS_IT))
        return blame(&seen, _("the compiler was killed"), (tl_span){"", 0}, error);
    if (outcome->report.over == OVER_WALL)
        return blame(&seen, _("the compiler hangs"), (tl_span){"", 0}, error);
    const char *const *kinds[] = {COMPILER_SIGNS, MEMORY_SIGNS, THREAD_SIGNS};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (shows(&seen, kinds[i]))
            return blame(&seen, _("the compiler broke down"), line_with(&seen, kinds[i]), error);
    return !is_nearly_full(self->folder) ||
           blame(&seen, _("TMPDIR has no space left"), (tl_span){"", 0}, error);
}
