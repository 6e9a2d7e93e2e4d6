#include "runner/support/warden.h"

#include "runner/support/offspring.h"
#include "system/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_NANOSECONDS = 10 * 1000 * 1000, MOST_PROCESSES = 64 };

static excess excess_of(const run_limits *limits, const warden_report *used) {
    struct stat output;
    if (fstat(STDOUT_FILENO, &output) == 0 && output.st_size > limits->output_bytes)
        return OVER_OUTPUT;
    if (used->peak_bytes > limits->memory_bytes)
        return OVER_MEMORY;
    if (used->cpu_seconds > limits->cpu_seconds)
        return OVER_CPU;
    return used->wall_seconds > limits->wall_seconds ? OVER_WALL : WITHIN_LIMITS;
}

// The child is not reaped yet, so its number cannot pass to another process before the kill.
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static bool hung_up(void) {
    return poll(&(struct pollfd){.fd = WARDEN_SOCKET, .events = POLLIN}, 1, 0) > 0;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static warden_report watch(pid_t child, const run_limits *limits, const sigset_t *child_signal) {
    warden_report report = {0};
    double start = clock_seconds(), next_look = TICK_NANOSECONDS * 1e-9;
    while (report.over == WITHIN_LIMITS) {
        sigtimedwait(child_signal, NULL, &(struct timespec){.tv_nsec = TICK_NANOSECONDS});
        report.wall_seconds = clock_seconds() - start;
        if (has_ended(child) || hung_up())
            break;
        if (report.wall_seconds < next_look)
            continue;
        next_look = report.wall_seconds + TICK_NANOSECONDS * 1e-9;
        offspring_usage usage = offspring_measure();
        report.cpu_seconds = usage.cpu_seconds;
        report.peak_bytes = usage.resident_bytes;
        report.over =
            usage.processes > MOST_PROCESSES ? OVER_PROCESSES : excess_of(limits, &report);
    }
    kill(-child, SIGKILL);
    kill(child, SIGKILL); // It may have left its group.
    struct rusage usage = {0};
    while (wait4(child, &report.status, 0, &usage) < 0 && errno == EINTR)
        continue;
    offspring_end();
    double cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    if (cpu_seconds > report.cpu_seconds || report.over == WITHIN_LIMITS)
        report.cpu_seconds = cpu_seconds;
    if (usage.ru_maxrss * 1024 > report.peak_bytes || report.over == WITHIN_LIMITS)
        report.peak_bytes = usage.ru_maxrss * 1024;
    if (report.over == WITHIN_LIMITS)
        report.over = excess_of(limits, &report);
    return report;
}

void tiltlab_warden_serve(void) {
    sigset_t child_signal, usual;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, &usual);
    prctl(PR_SET_CHILD_SUBREAPER, 1); // Orphans come to the warden, where they can be found.
    send(WARDEN_SOCKET, "!", 1, MSG_NOSIGNAL);
    run_limits limits;
    while (recv(WARDEN_SOCKET, &limits, sizeof limits, MSG_WAITALL) == sizeof limits) {
        pid_t child = fork();
        if (child < 0)
            break;
        setpgid(child, child); // On both sides, so that it holds whichever runs first.
        if (child == 0) {
            close(WARDEN_SOCKET);
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            sigprocmask(SIG_SETMASK, &usual, NULL);
            return;
        }
        warden_report report = watch(child, &limits, &child_signal);
        send(WARDEN_SOCKET, &report, sizeof report, MSG_NOSIGNAL);
    }
    _exit(0);
}
