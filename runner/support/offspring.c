#include "runner/support/offspring.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Fields of /proc/PID/stat, numbered as in proc(5).
enum { PARENT = 4, USER_TICKS = 14, SYSTEM_TICKS = 15, RESIDENT_PAGES = 24, FIELDS };

static bool read_fields(pid_t process, long long fields[FIELDS]) {
    char text[1024];
    snprintf(text, sizeof text, "/proc/%d/stat", process);
    int descriptor = open(text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    ssize_t length = read(descriptor, text, sizeof text - 1);
    close(descriptor);
    text[length > 0 ? length : 0] = '\0';
    char *rest = strrchr(text, ')'); // The name before it may hold anything.
    if (!rest || strlen(rest) < 4)
        return false;
    rest += 3;
    for (int field = PARENT; field < FIELDS; field++)
        fields[field] = strtoll(rest, &rest, 10);
    return true;
}

static pid_t next_process(DIR *processes) {
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0)
            return process;
    }
    if (processes)
        closedir(processes);
    return 0;
}

offspring_usage offspring_measure(void) {
    offspring_usage usage = {0};
    pid_t self = getpid();
    DIR *processes = opendir("/proc");
    for (pid_t process; (process = next_process(processes));) {
        long long fields[FIELDS];
        if (process == self || getsid(process) != self || !read_fields(process, fields))
            continue;
        usage.processes++;
        usage.cpu_seconds +=
            (double)(fields[USER_TICKS] + fields[SYSTEM_TICKS]) / (double)sysconf(_SC_CLK_TCK);
        usage.resident_bytes += fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE);
    }
    return usage;
}

void offspring_end(void) {
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        bool killed = false;
        DIR *processes = opendir("/proc");
        for (pid_t process; (process = next_process(processes));) {
            long long fields[FIELDS];
            if (read_fields(process, fields) && fields[PARENT] == getpid())
                killed |= kill(process, SIGKILL) == 0;
        }
        if (!killed)
            return;
        wait(NULL);
    }
}
