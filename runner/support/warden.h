// The warden: a small process that stands between tiltlab and a program.
//
//     tiltlab <--- socket, fd 3 ---> warden ---- fork, for every order ----> program
//        |                                                                      |
//        +------------- three files in memory, fds 0, 1 and 2 ------------------+
//
// For each order the warden forks, watches the child's time, memory and output, kills whatever the
// child left behind, and reports. When the socket closes it cleans up and exits, so nothing
// outlives tiltlab even if that is killed. Its child either executes a command afresh (launcher.c),
// or simply returns into a program that is already loaded (preload.c, fork_server.py).
#ifndef RUNNER_SUPPORT_WARDEN_H
#define RUNNER_SUPPORT_WARDEN_H

#include <stdint.h>

enum { WARDEN_SOCKET = 3, RESIDENT_ORDERS = 4, RESIDENT_REPORTS = 5, PRELOAD_DESCRIPTOR = 6 };

typedef struct {
    double cpu_seconds, wall_seconds;
    int64_t memory_bytes, output_bytes;
} run_limits;

typedef enum {
    WITHIN_LIMITS,
    OVER_CPU,
    OVER_WALL,
    OVER_MEMORY,
    OVER_OUTPUT,
    OVER_PROCESSES
} excess;

typedef struct {
    double cpu_seconds, wall_seconds;
    int64_t peak_bytes;
    int status; // As from waitpid.
    excess over;
} warden_report;

// Sends one byte to say that it is ready, then serves. Returns only in a child.
__attribute__((visibility("default"))) void tiltlab_warden_serve(void);

#endif
