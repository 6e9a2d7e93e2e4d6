// The wall limit is there to catch a program that sleeps. On a busy machine one that never sleeps
// can take any length of time, so what counts against that limit is its CPU time and the time
// between looks at which none of its threads wanted a core.
#include "runner/support/watch.h"

#include "runner/support/offspring.h"
#include "system/clock.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_NANOSECONDS = 10 * 1000 * 1000, MOST_PROCESSES = 64 };
static const double TICK_SECONDS = (double)TICK_NANOSECONDS * 1e-9;

// In a longer gap between looks the warden was held up itself, and knows nothing of the program.
static const double LONGEST_GAP_SECONDS = 0.25;

// A run that is neither over a limit nor finished after this much is given up, without a verdict.
static const double STARVED_FACTOR = 100, STARVED_EXTRA_SECONDS = 120;

typedef struct {
    double last_look, asleep_seconds;
    bool was_asleep;
} sleep_record;

static excess excess_of(const run_limits *limits, const warden_report *used) {
    struct stat output;
    if (fstat(STDOUT_FILENO, &output) == 0 && output.st_size > limits->output_bytes)
        return OVER_OUTPUT;
    if (used->peak_bytes > limits->memory_bytes)
        return OVER_MEMORY;
    return used->cpu_seconds > limits->cpu_seconds ? OVER_CPU : WITHIN_LIMITS;
}

// The child is not reaped yet, so its number cannot pass to another process before the kill.
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static bool hung_up(void) {
    return poll(&(struct pollfd){.fd = WARDEN_SOCKET, .events = POLLIN}, 1, 0) > 0;
}

static void look(pid_t child, const run_limits *limits, sleep_record *record,
                 warden_report *report) {
    offspring_usage usage = offspring_measure(isfinite(limits->wall_seconds));
    double gap = report->wall_seconds - record->last_look;
    if (record->was_asleep && !usage.awake)
        record->asleep_seconds += gap < LONGEST_GAP_SECONDS ? gap : LONGEST_GAP_SECONDS;
    record->was_asleep = !usage.awake;
    record->last_look = report->wall_seconds;

    report->cpu_seconds = usage.cpu_seconds;
    report->peak_bytes = usage.resident_bytes;
    report->over = usage.processes > MOST_PROCESSES ? OVER_PROCESSES : excess_of(limits, report);
    if (report->over != WITHIN_LIMITS)
        return;
    if (limits->quit_seconds > 0 &&
        record->asleep_seconds + usage.cpu_seconds > limits->quit_seconds)
        kill(child, SIGQUIT);
    if (report->wall_seconds > limits->wall_seconds &&
        record->asleep_seconds + usage.cpu_seconds > limits->wall_seconds)
        report->over = OVER_WALL;
    else if (report->wall_seconds > STARVED_FACTOR * limits->wall_seconds + STARVED_EXTRA_SECONDS)
        report->mishap = STARVED;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

// The kernel's own account is exact, and covers what happened since the last look.
static void reap(pid_t child, const run_limits *limits, warden_report *report) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL); // It may have left its group.
    struct rusage usage = {0};
    while (wait4(child, &report->status, 0, &usage) < 0 && errno == EINTR)
        continue;
    offspring_end();
    bool within_limits = report->over == WITHIN_LIMITS;
    double cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    if (within_limits || cpu_seconds > report->cpu_seconds)
        report->cpu_seconds = cpu_seconds;
    if (within_limits || usage.ru_maxrss * 1024 > report->peak_bytes)
        report->peak_bytes = usage.ru_maxrss * 1024;
    if (within_limits)
        report->over = excess_of(limits, report);
}

warden_report watch_child(pid_t child, const run_limits *limits) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    warden_report report = {0};
    sleep_record record = {0};
    double start = clock_seconds();
    while (report.over == WITHIN_LIMITS && report.mishap == NO_MISHAP) {
        sigtimedwait(&child_signal, NULL, &(struct timespec){.tv_nsec = TICK_NANOSECONDS});
        report.wall_seconds = clock_seconds() - start;
        if (has_ended(child) || hung_up())
            break;
        if (report.wall_seconds >= record.last_look + TICK_SECONDS)
            look(child, limits, &record, &report);
    }
    reap(child, limits, &report);
    return report;
}
