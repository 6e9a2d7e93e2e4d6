// The warden's side of confinement; ../confinement.h has the other.
//
// The launcher gives up its privileges and takes on the filter of system calls, once, for itself
// and all its children. Every run then enters a Landlock domain of its own, with the warden outside
// it. A fork server is the program's own process, so it enters one before it is executed, and its
// runs enter a second that only cuts them off from the server.
#ifndef RUNNER_SUPPORT_CONFINE_H
#define RUNNER_SUPPORT_CONFINE_H

#include <stdbool.h>
#include <stdint.h>

// The first version of Landlock that governs each of these.
enum { LANDLOCK_OF_RENAMING = 2, LANDLOCK_OF_TRUNCATING = 3, LANDLOCK_OF_SIGNALS = 6 };

enum { MAY_READ = 'r', MAY_WRITE = 'w' };

// Starts the file of rules. The filter follows, and then for each grant its letter and a real path
// that ends with a NUL.
typedef struct {
    uint32_t landlock_version, filter_bytes;
} rules_header;

// On failure, each of these sets errno.

// Reads the rules from the descriptor, and closes it.
bool confine_launcher(int descriptor);
bool confine_server(void);

// In the warden before each fork, and in the child after it. Without rules they do nothing.
bool confine_prepare_run(void);
bool confine_run(void);

#endif
