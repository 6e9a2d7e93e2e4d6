// The supervisor's side of confinement; runner/run/rules.h has the other.
//
// The launcher gives up its privileges and takes on the filter of system calls, once, for itself
// and all its children. Every run then enters a Landlock domain of its own, with the supervisor
// outside it. A fork server is the program's own process, so it enters one before it is executed,
// and its runs enter a second that only cuts them off from the server.
#ifndef RUNNER_SUPPORT_SUPERVISOR_CONFINE_H
#define RUNNER_SUPPORT_SUPERVISOR_CONFINE_H

#include "runner/support/supervisor/protocol.h"

// The first version of Landlock that governs each of these.
enum { LANDLOCK_OF_RENAMING = 2, LANDLOCK_OF_TRUNCATING = 3, LANDLOCK_OF_SIGNALS = 6 };

// The last is no rule, but a path that is tried to see that the rules hold.
enum { MAY_READ = 'r', MAY_WRITE = 'w', STAYS_CLOSED = 'c' };

// Starts the file of rules. The filter follows, and then for each grant its letter and a real path
// that ends with a NUL. The last grant is the folder that it may write in.
typedef struct {
    uint32_t landlock_version, filter_bytes;
    int64_t disk_bytes; // How much it may keep there.
} rules_header;

// On failure, each of these sets errno.

// Reads the rules from the descriptor, and closes it.
bool confine_launcher(int descriptor);

// In the launcher before it forks a server, and in the server after that.
bool confine_prepare_server(void);
bool confine_server(void);

// In the supervisor before each fork, and in the child after it. Without rules they do nothing.
bool confine_prepare_run(void);
system_error confine_run(void);

// NULL without rules, and inside a fork server.
const char *confine_writable_folder(int64_t *most_bytes);

#endif
