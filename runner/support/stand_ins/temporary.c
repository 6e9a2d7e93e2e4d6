// The C library makes these in /tmp, whatever TMPDIR says.
#include "runner/support/stand_ins/stand_in.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

FILE *scratch_file(void) STANDS_IN_FOR("tmpfile");
FILE *large_scratch_file(void) STANDS_IN_FOR("tmpfile64") SAME_AS("tmpfile");
char *scratch_name(char *name) STANDS_IN_FOR("tmpnam");

FILE *scratch_file(void) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tmpXXXXXX", scratch_folder());
    int descriptor = mkstemp(path);
    if (descriptor < 0)
        return NULL;
    unlink(path);
    return fdopen(descriptor, "w+b");
}

// The name must be short, so it is one in the current folder.
char *scratch_name(char *name) {
    static char own[L_tmpnam];
    name = name ? name : own;
    snprintf(name, L_tmpnam, "./tmpXXXXXX");
    int descriptor = mkstemp(name);
    if (descriptor < 0)
        return NULL;
    close(descriptor);
    unlink(name);
    return name;
}
