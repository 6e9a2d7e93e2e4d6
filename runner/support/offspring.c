#include "runner/support/offspring.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

// The numbered entries of a folder in /proc. Unlike opendir, this leaves the heap untouched.
typedef struct {
    int folder;
    ssize_t offset, length;
    alignas(struct dirent64) char entries[4096];
} listing;

static void listing_open(listing *list, const char *path) {
    list->folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    list->offset = list->length = 0;
}

// Zero at the end.
static pid_t listing_next(listing *list) {
    for (;;) {
        if (list->offset >= list->length) {
            list->offset = 0;
            list->length = getdents64(list->folder, list->entries, sizeof list->entries);
            if (list->length <= 0)
                return 0;
        }
        const struct dirent64 *entry = (const void *)(list->entries + list->offset);
        list->offset += entry->d_reclen;
        pid_t number = (pid_t)strtol(entry->d_name, NULL, 10);
        if (number > 0)
            return number;
    }
}

static bool read_fields(const listing *list, pid_t number, long long fields[FIELDS]) {
    char text[1024];
    snprintf(text, sizeof text, "%d/stat", number);
    int descriptor = openat(list->folder, text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    ssize_t length = read(descriptor, text, sizeof text - 1);
    close(descriptor);
    text[length > 0 ? length : 0] = '\0';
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
    listing_open(&threads, path);
    bool awake = false;
    for (pid_t thread; !awake && (thread = listing_next(&threads));) {
        long long fields[FIELDS];
        awake = read_fields(&threads, thread, fields) && is_awake(fields);
    }
    close(threads.folder);
    return awake;
}

offspring_usage offspring_measure(bool look_at_threads) {
    offspring_usage usage = {0};
    pid_t self = getpid();
    listing processes;
    listing_open(&processes, "/proc");
    for (pid_t process; (process = listing_next(&processes));) {
        long long fields[FIELDS];
        if (process == self || getsid(process) != self || !read_fields(&processes, process, fields))
            continue;
        usage.processes++;
        for (int field = FIRST_TICKS; field <= LAST_TICKS; field++)
            usage.cpu_seconds += (double)fields[field] / (double)sysconf(_SC_CLK_TCK);
        usage.resident_bytes += fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE);
        usage.awake |= is_awake(fields);
        if (!usage.awake && look_at_threads && fields[THREADS] > 1)
            usage.awake = any_thread_is_awake(process);
    }
    close(processes.folder);
    return usage;
}

static bool kill_children(void) {
    bool killed = false;
    listing processes;
    listing_open(&processes, "/proc");
    for (pid_t process; (process = listing_next(&processes));) {
        long long fields[FIELDS];
        if (read_fields(&processes, process, fields) && fields[PARENT] == getpid())
            killed |= kill(process, SIGKILL) == 0;
    }
    close(processes.folder);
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
