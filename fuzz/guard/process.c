#include "fuzz/guard/process.h"

#include "base/translation.h"
#include "fuzz/guard/child.h"
#include "system/clock.h"
#include "system/files.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_STARTS = 5,
    START_MILLISECONDS = 400,
    LOOK_MILLISECONDS = 4,
    LAST_WORDS_MILLISECONDS = 300,
    ERRORS_BYTES = 1 << 20,
    SMALL_STACK_BYTES = 8 << 20,
};

// A solver has no way to return an error.
static _Noreturn void give_up(int cause) {
    fprintf(stderr, _("tiltlab: cannot start a process for a solver: %s\n"), tl_cause(cause));
    _exit(3);
}

// Once it is full, further writes fail, so a talkative solver costs no memory.
static int errors_new(void) {
    int errors = memfd_create("errors", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (errors >= 0 && ftruncate(errors, ERRORS_BYTES) == 0)
        fcntl(errors, F_ADD_SEALS, F_SEAL_GROW);
    return errors;
}

static void start_child(const tl_call *call) {
    solver_guard *guard = call->scratch;
    backtrace(&(void *){NULL}, 1); // Its first call loads a library, which a crash could not.
    guard->shared_size = sizeof(exchange) + ROOM_FOR_CASES + 2 * call->problem->case_capacity;
    guard->shared = mmap(NULL, guard->shared_size, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    int ends[2];
    pid_t parent = getpid();
    if (guard->shared == MAP_FAILED || (guard->errors = errors_new()) < 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 ||
        (guard->child = fork()) < 0)
        give_up(errno);
    bool is_child = guard->child == 0;
    guard->socket = ends[is_child];
    close(ends[!is_child]);
    if (is_child)
        child_serve(as_guarded(call->solver), guard,
                    guard->has_small_stack ? SMALL_STACK_BYTES
                                           : (size_t)call->problem->megabytes << 20,
                    parent);
}

// Returns the status.
static int end_child(solver_guard *guard) {
    int status = 0;
    kill(-guard->child, SIGKILL);
    kill(guard->child, SIGKILL);
    waitpid(guard->child, &status, 0);
    guard->child = 0;
    return status;
}

void child_stop(const tl_call *call) {
    solver_guard *guard = call->scratch;
    if (guard->child)
        end_child(guard);
    if (!guard->shared)
        return;
    close(guard->socket);
    close(guard->errors);
    munmap(g_steal_pointer(&guard->shared), guard->shared_size);
}

static bool has_ended(pid_t child) {
    siginfo_t details = {0};
    return waitid(P_PID, (id_t)child, &details, WEXITED | WNOHANG | WNOWAIT) != 0 || details.si_pid;
}

static bool gets_started(const solver_guard *guard) {
    double end = clock_seconds() + START_MILLISECONDS / 1e3;
    while (!guard->shared->has_loaded && !has_ended(guard->child)) {
        if (clock_seconds() > end)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
    }
    return true;
}

// A lock that another thread holds during the fork stays locked in the child, which then never
// starts, through no fault of the solver. The last try is watched as any run is.
exchange *child_ensure(const tl_call *call) {
    solver_guard *guard = call->scratch;
    for (int starts = 1; !guard->child; starts++) {
        start_child(call);
        if (starts < MOST_STARTS && !gets_started(guard))
            child_stop(call);
    }
    return guard->shared;
}

// What the child has used since it was last seen to get on.
typedef struct {
    uint64_t progress;
    double cpu_before, last_cpu, asleep;
    long megabytes_before;
} watch;

static double cpu_seconds_of(pid_t child) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(child, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

// The line is "PID (NAME) STATE ...", and its 24th field counts the pages in memory.
static char read_state(const solver_guard *guard, long *megabytes) {
    pid_t thread = guard->shared->thread ? guard->shared->thread : guard->child;
    g_autofree char *path = string_format("/proc/%d/task/%d/stat", guard->child, thread);
    g_autofree char *line = NULL;
    const char *rest = g_file_get_contents(path, &line, NULL, NULL) ? strrchr(line, ')') : NULL;
    g_auto(GStrv) fields = g_strsplit(rest ? rest : "", " ", 0);
    if (g_strv_length(fields) < 23)
        return '?';
    *megabytes = strtol(fields[22], NULL, 10) * sysconf(_SC_PAGESIZE) >> 20;
    return *fields[1];
}

// Only CPU time and sleep count, so that neither a busy machine nor Ctrl-Z can blame a solver.
static breakdown_kind look(const tl_call *call, watch *seen) {
    solver_guard *guard = call->scratch;
    uint64_t progress = 1 + guard->shared->done + guard->shared->steps * GUARD_BATCH;
    double cpu = cpu_seconds_of(guard->child);
    if (progress != seen->progress) {
        *seen = (watch){progress, cpu, cpu};
        return NO_BREAKDOWN;
    }
    long megabytes = 0;
    char state = read_state(guard, &megabytes);
    if ((state == 'S' || state == 'T') && cpu - seen->last_cpu < LOOK_MILLISECONDS / 1e4) {
        seen->asleep += LOOK_MILLISECONDS / 1e3;
        guard->seconds += LOOK_MILLISECONDS / 1e3;
    }
    seen->last_cpu = cpu;
    if (!seen->megabytes_before)
        seen->megabytes_before = megabytes;
    // With some to spare, so that a full stack is told as that.
    if (megabytes - seen->megabytes_before > call->problem->megabytes + LEAK_MEGABYTES)
        return TOOK_TOO_MUCH_MEMORY;
    double patience = guard->patience > 0 ? guard->patience : call->problem->seconds;
    return MAX(cpu - seen->cpu_before, seen->asleep) > patience ? RAN_ON : NO_BREAKDOWN;
}

static void keep_errors(solver_guard *guard) {
    char *kept = guard->failure.errors;
    off_t end = lseek(guard->errors, 0, SEEK_CUR), room = sizeof guard->failure.errors - 1;
    ssize_t length = pread(guard->errors, kept, (size_t)CLAMP(end, 0, room), MAX(end - room, 0));
    kept[MAX(length, 0)] = '\0';
}

// `kind` is what the watch saw, if the child did not end by itself.
static void note_breakdown(const tl_call *call, breakdown_kind kind) {
    solver_guard *guard = call->scratch;
    if (kind != NO_BREAKDOWN && tgkill(guard->child, guard->shared->thread, WHERE_SIGNAL) == 0)
        poll(&(struct pollfd){guard->socket, POLLIN}, 1, LAST_WORDS_MILLISECONDS);
    int status = end_child(guard);
    if (guard->shared->could_not_start)
        give_up(EAGAIN);
    breakdown *failure = &guard->failure;
    *failure = guard->shared->failure;
    failure->problem = call->problem;
    if (kind != NO_BREAKDOWN) {
        failure->kind = kind;
    } else if (failure->kind == NO_BREAKDOWN || failure->kind > EXITED) {
        failure->kind = WIFSIGNALED(status) ? CRASHED : EXITED;
        failure->number = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
    keep_errors(guard);
}

bool child_obeys(const tl_call *call) {
    solver_guard *guard = call->scratch;
    guard->shared->problem = call->problem;
    guard->shared->done = 0;
    char byte = 0;
    watch seen = {0};
    breakdown_kind kind = NO_BREAKDOWN;
    for (bool waits = send(guard->socket, &byte, 1, MSG_NOSIGNAL) == 1; waits;) {
        if (poll(&(struct pollfd){guard->socket, POLLIN}, 1, LOOK_MILLISECONDS) <= 0)
            waits = !has_ended(guard->child) && (kind = look(call, &seen)) == NO_BREAKDOWN;
        else if (read(guard->socket, &byte, 1) == 1)
            return true;
        else
            waits = false;
    }
    note_breakdown(call, kind);
    return false;
}
