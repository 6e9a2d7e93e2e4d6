// Takes the buffer from the standard output of a compiled program; probe.h says when.
#include "runner/support/probe/probe.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SYNC_WITH_STDIO "_ZNSt8ios_base15sync_with_stdioEb"

__attribute__((visibility("default"))) bool sync_with_stdio(bool wanted) __asm__(SYNC_WITH_STDIO);

// C++'s cout gets a buffer of its own only through this call.
bool sync_with_stdio(bool wanted) {
    void *symbol = dlsym(RTLD_NEXT, SYNC_WITH_STDIO);
    bool (*usual)(bool) = NULL;
    memcpy(&usual, &symbol, sizeof usual);
    return !usual || getenv(PROBE_UNBUFFERED) || usual(wanted);
}

__attribute__((constructor)) static void remove_buffer(void) {
    if (getenv(PROBE_UNBUFFERED))
        setvbuf(stdout, NULL, _IONBF, 0);
}
