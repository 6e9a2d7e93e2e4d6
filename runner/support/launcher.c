// Starts a command with a judge's limits: launcher STACK_BYTES MODE RULES LIBRARY COMMAND...
//
//     fresh     be the warden, and execute the command for every order
//     probe     the same, with the probe in LIBRARY loaded into the command
//     preload   become the command, with the warden in LIBRARY loaded into it
//     become    become the command, which starts the warden itself
//
// RULES is `free`, or `confined` if RULES_DESCRIPTOR holds some.
#include "runner/support/confine.h"
#include "runner/support/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// Above any output limit, so that the warden is the one to notice too much output.
enum { LARGEST_FILE = 512 << 20 };
enum { OPEN_FILES = 1024 };

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit((__rlimit_resource_t)resource, &limit) == 0) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit((__rlimit_resource_t)resource, &limit);
    }
}

// By descriptor, because LD_PRELOAD cannot name a path that has a space in it.
static void preload(const char *library) {
    int descriptor = open(library, O_RDONLY);
    if (descriptor < 0 || dup2(descriptor, PRELOAD_DESCRIPTOR) < 0)
        exit(127);
    if (descriptor != PRELOAD_DESCRIPTOR)
        close(descriptor);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", PRELOAD_DESCRIPTOR);
    setenv("LD_PRELOAD", path, 1);
    setenv("LD_BIND_NOW", "1", 1); // Once now, not in every child.
}

int main(int count, char **arguments) {
    if (count < 6) {
        fputs("This helper is started by tiltlab.\n", stderr);
        return 2;
    }
    closefrom(PASSED_DESCRIPTORS);
    rlim_t stack = strtoull(arguments[1], NULL, 10);
    if (stack)
        set_limit(RLIMIT_STACK, stack);
    // A soft limit of the user's shell is no limit of the problem's.
    set_limit(RLIMIT_AS, RLIM_INFINITY);
    set_limit(RLIMIT_DATA, RLIM_INFINITY);
    set_limit(RLIMIT_CPU, RLIM_INFINITY);
    set_limit(RLIMIT_NPROC, RLIM_INFINITY);
    set_limit(RLIMIT_NOFILE, OPEN_FILES);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, LARGEST_FILE);
    const char *mode = arguments[2];
    char **command = arguments + 5;
    bool is_probed = strcmp(mode, "probe") == 0, is_fresh = is_probed || strcmp(mode, "fresh") == 0;
    if (strcmp(arguments[3], "free") != 0 &&
        !(confine_launcher(RULES_DESCRIPTOR) && (is_fresh || confine_server()))) {
        fprintf(stderr, "cannot confine %s: %s\n", command[0], strerror(errno));
        return 127;
    }
    if (is_probed || strcmp(mode, "preload") == 0)
        preload(arguments[4]);
    if (is_fresh)
        warden_serve_afresh(command);
    execv(command[0], command);
    fprintf(stderr, "cannot execute %s: %s\n", command[0], strerror(errno));
    return 127;
}
