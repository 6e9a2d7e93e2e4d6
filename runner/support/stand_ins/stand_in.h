// Stand-ins for functions of the C library that confinement would make fail. They are linked into a
// confined C or C++ program that uses them, and loaded into a runtime or a command.
#ifndef RUNNER_SUPPORT_STAND_INS_STAND_IN_H
#define RUNNER_SUPPORT_STAND_INS_STAND_IN_H

#include <stdlib.h>

// Weak, since a program may have a function of its own by that name.
#define STANDS_IN_FOR(name) __asm__(name) __attribute__((weak, visibility("default")))
#define SAME_AS(name) __attribute__((alias(name)))

static inline const char *scratch_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder ? folder : ".";
}

#endif
