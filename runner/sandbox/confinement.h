// Keeps a program that is not the user's own, and its compiler, away from the user's files, the
// network and other processes. docs/confinement.md says what that does not stop.
#ifndef RUNNER_SANDBOX_CONFINEMENT_H
#define RUNNER_SANDBOX_CONFINEMENT_H

#include "system/strings.h"

// `{0}` confines nothing. Everything in it is borrowed.
typedef struct {
    int landlock_version; // That of the kernel, or an older one.
    // Paths that stay closed even where they lie among installed software. Each may be NULL.
    char *const *hidden;
    const char *home; // A folder that is the program's own, and that it may read.
    // A fork server shares its process with the program, which could thus misreport its times.
    bool never_preloaded;
} confinement;

// Zero if this kernel cannot confine a process.
int confinement_version(void);

#endif
