#include "runner/support/supervisor/offspring.h"

#include "runner/support/supervisor/listing.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Fields of /proc/PID/stat, numbered as in proc(5).
enum {
    STATE = 3,
    PARENT = 4,
    FIRST_TICKS = 14, // User and system time, its own and then that of the children it reaped.
    LAST_TICKS = 17,
    THREADS = 20,
    RESIDENT_PAGES = 24,
    FIELDS
};

enum { TEXT_BYTES = 1024 };

// On failure errno is set.
static bool read_text(int folder, const char *path, char text[TEXT_BYTES]) {
    int descriptor = openat(folder, path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    ssize_t length = read(descriptor, text, TEXT_BYTES - 1);
    close(descriptor);
    text[length > 0 ? length : 0] = '\0';
    return true;
}

static bool read_fields(const listing *list, pid_t number, long long fields[FIELDS]) {
    char path[32], text[TEXT_BYTES];
    snprintf(path, sizeof path, "%d/stat", number);
    if (!read_text(list->folder, path, text))
        return false;
    char *rest = strrchr(text, ')'); // The name before it may hold anything.
    if (!rest || strlen(rest) < 4)
        return false;
    fields[STATE] = (unsigned char)rest[2];
    rest += 3;
    for (int field = PARENT; field < FIELDS; field++)
        fields[field] = strtoll(rest, &rest, 10);
    return true;
}

static bool is_awake(const long long fields[FIELDS]) {
    return fields[STATE] == 'R' || fields[STATE] == 'D';
}

static bool any_thread_is_awake(pid_t process) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    listing threads;
    listing_open(&threads, AT_FDCWD, path);
    bool awake = false;
    for (pid_t thread; !awake && (thread = listing_next_number(&threads));) {
        long long fields[FIELDS];
        awake = read_fields(&threads, thread, fields) && is_awake(fields);
    }
    listing_close(&threads);
    return awake;
}

void offspring_measure(bool look_at_threads, offspring_usage *usage) {
    memset(usage, 0, offsetof(offspring_usage, members));
    pid_t self = getpid(), leader = getsid(0);
    listing processes;
    listing_open(&processes, AT_FDCWD, "/proc");
    for (pid_t process; (process = listing_next_number(&processes));) {
        long long fields[FIELDS];
        if (process == self || process == leader || getsid(process) != leader ||
            !read_fields(&processes, process, fields))
            continue;
        usage->processes++;
        for (int field = FIRST_TICKS; field <= LAST_TICKS; field++)
            usage->cpu_seconds += (double)fields[field] / (double)sysconf(_SC_CLK_TCK);
        int64_t bytes = fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE);
        usage->resident_bytes += bytes;
        if (bytes > usage->largest_bytes)
            usage->largest_bytes = bytes;
        if (usage->listed < MOST_LISTED)
            usage->members[usage->listed++] =
                (offspring_member){process, (pid_t)fields[PARENT], bytes};
        usage->awake |= is_awake(fields);
        if (!usage->awake && look_at_threads && fields[THREADS] > 1)
            usage->awake = any_thread_is_awake(process);
    }
    listing_close(&processes);
}

// Each of its pages, divided by the number of processes that have it.
static int64_t share_of(const offspring_member *member) {
    static const char label[] = "\nPss:";
    // Until it executes something, a child of vfork has its parent's very memory.
    if (syscall(SYS_kcmp, member->number, member->parent, KCMP_VM, 0, 0) == 0)
        return 0;
    char path[48], text[TEXT_BYTES];
    snprintf(path, sizeof path, "/proc/%d/smaps_rollup", member->number);
    if (!read_text(AT_FDCWD, path, text))
        return errno == ESRCH || getsid(member->number) < 0 ? 0 : member->resident_bytes;
    const char *found = strstr(text, label);
    return found ? strtoll(found + strlen(label), NULL, 10) * 1024 : 0;
}

int64_t offspring_distinct_bytes(const offspring_usage *usage) {
    int64_t bytes = usage->resident_bytes;
    for (int i = 0; i < usage->listed; i++)
        bytes += share_of(&usage->members[i]) - usage->members[i].resident_bytes;
    return bytes > usage->largest_bytes ? bytes : usage->largest_bytes;
}

static bool kill_children(void) {
    bool killed = false;
    listing processes;
    listing_open(&processes, AT_FDCWD, "/proc");
    for (pid_t process; (process = listing_next_number(&processes));) {
        long long fields[FIELDS];
        if (read_fields(&processes, process, fields) && fields[PARENT] == getpid())
            killed |= kill(process, SIGKILL) == 0;
    }
    listing_close(&processes);
    return killed;
}

void offspring_end(void) {
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        if (!kill_children())
            return;
        wait(NULL);
    }
}
