#include "runner/dialogue/activity.h"

#include "base/random.h"
#include "system/files.h"

#include <dirent.h>
#include <linux/futex.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

enum { CALL_ARGUMENTS = 6, PATH_BYTES = 64, STATUS_BYTES = 4096 };
enum { SECONDS_FOR_GOOD = 50 }; // An idle Go program has a thread that looks round every minute.

// The JVM's own threads have timers, and wake none of the program's.
// Not translated: the beginnings of their names.
static const char *const HOUSEKEEPERS[] = {
    "VM Thread",      "VM Periodic",    "C1 Compiler",    "C2 Compiler", "Common-Cleaner",
    "Sweeper thread", "Monitor Deflat", "Service Thread", "G1 ",         NULL};

// The system call in which a thread sleeps.
typedef struct {
    pid_t process;
    long number;
    unsigned long arguments[CALL_ARGUMENTS];
} call;

static bool descriptor_is(pid_t process, unsigned long descriptor, const struct stat *stream) {
    char path[PATH_BYTES];
    struct stat found;
    snprintf(path, sizeof path, "/proc/%d/fd/%d", process, (int)descriptor);
    return stat(path, &found) == 0 && found.st_dev == stream->st_dev &&
           found.st_ino == stream->st_ino;
}

static bool futex_has_timer(const call *made) {
    struct timespec wait = {0};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in the other process.
    struct iovec here = {&wait, sizeof wait}, there = {(void *)made->arguments[3], sizeof wait};
    if (there.iov_base && (made->arguments[1] & (unsigned)FUTEX_CMD_MASK) == FUTEX_WAIT)
        process_vm_readv(made->process, &here, 1, &there, 1, 0);
    return there.iov_base && wait.tv_sec < SECONDS_FOR_GOOD;
}

// Which descriptors it watches is not known, and its input may well be one.
static activity watching(bool has_descriptors, bool has_timer) {
    return (activity){.reads = has_descriptors, .may_wake = has_timer};
}

static activity meaning_of(const call *made, const observed_side *side) {
    const unsigned long *given = made->arguments;
    bool is_own = false;
    switch (made->number) {
    case SYS_read:
    case SYS_readv:
        is_own = descriptor_is(made->process, given[0], &side->input);
        return (activity){.reads = is_own, .may_wake = !is_own};
    case SYS_write:
    case SYS_writev:
        is_own = descriptor_is(made->process, given[0], &side->output);
        return (activity){.writes = is_own, .may_wake = !is_own};
    case SYS_futex:
        return (activity){.may_wake = futex_has_timer(made)};
    case SYS_wait4:
    case SYS_waitid:
        return (activity){0};
#ifdef SYS_poll
    case SYS_poll:
        return watching(given[1], (int)given[2] >= 0);
    case SYS_select:
        return watching(given[0], given[4]);
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
        return watching(true, (int)given[3] >= 0);
    case SYS_ppoll:
        return watching(given[1], given[2]);
    case SYS_pselect6:
        return watching(given[0], given[4]);
    default:
        return (activity){.may_wake = true};
    }
}

// `text` is that of the thread's file `syscall`, which some systems do not let anybody read.
static activity meaning_of_text(char *text, pid_t process, const observed_side *side) {
    if (*text == '\0')
        return watching(true, true);
    call made = {process, strtol(text, &text, 10)};
    for (int i = 0; i < CALL_ARGUMENTS; i++)
        made.arguments[i] = strtoul(text, &text, 16);
    return meaning_of(&made, side);
}

static const char *status_field(const char *status, const char *label) {
    const char *found = strstr(status, label);
    return found ? found + strlen(label) : "";
}

static bool is_housekeeper(const char *name) {
    for (const char *const *start = HOUSEKEEPERS; *start; start++)
        if (g_str_has_prefix(name, *start))
            return true;
    return false;
}

static void read_of_thread(pid_t process, pid_t thread, const char *name, char *text) {
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
    file_read_start(path, text, STATUS_BYTES);
}

// The count of its switches is read last. So if two looks find a thread in a call with the same
// count, it has slept from the one to the other. Not translated: the kernel's words.
static void add_thread(pid_t process, pid_t thread, const observed_side *side, activity *seen) {
    char made[STATUS_BYTES], status[STATUS_BYTES];
    read_of_thread(process, thread, "syscall", made);
    read_of_thread(process, thread, "status", status);
    char state = *status_field(status, "\nState:\t");
    seen->progress =
        scramble(seen->progress + ((uint64_t)thread << 32) +
                 strtoull(status_field(status, "\nvoluntary_ctxt_switches:"), NULL, 10));
    seen->is_busy |= !strchr("STtZ", state) || state == '\0' || g_str_has_prefix(made, "running");
    if (seen->is_busy || state == 'Z' || is_housekeeper(status_field(status, "Name:\t")))
        return;
    activity own = meaning_of_text(made, process, side);
    seen->reads |= own.reads;
    seen->writes |= own.writes;
    seen->may_wake |= own.may_wake;
}

// Zero at the end. The folder may be NULL.
static pid_t next_number(DIR *folder) {
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (g_ascii_isdigit(*entry->d_name))
            return (pid_t)strtol(entry->d_name, NULL, 10);
    return 0;
}

static void add_process(pid_t process, const observed_side *side, activity *seen) {
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    seen->is_busy |= !threads;
    for (pid_t thread; !seen->is_busy && (thread = next_number(threads));)
        add_thread(process, thread, side, seen);
    if (threads)
        closedir(threads);
    seen->has_output |= !seen->is_busy && descriptor_is(process, STDOUT_FILENO, &side->output);
}

void activity_observe(const observed_side sides[2], activity seen[2]) {
    // Supervisors lie in their session's first group. They matter while they start or end a run.
    activity supervisors[2] = {{0}};
    seen[0] = seen[1] = (activity){0};
    DIR *processes = opendir("/proc");
    for (pid_t process; (process = next_number(processes));) {
        pid_t leader = getsid(process);
        for (int i = 0; i < 2; i++)
            if (leader == sides[i].supervisor)
                add_process(process, &sides[i],
                            getpgid(process) == leader ? &supervisors[i] : &seen[i]);
    }
    if (processes)
        closedir(processes);
    for (int i = 0; i < 2; i++)
        if (seen[i].is_busy || (supervisors[i].is_busy && !seen[i].reads && !seen[i].writes))
            seen[i] = (activity){.is_busy = true};
}
