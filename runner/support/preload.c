// Turns a compiled program into a fork server, without changing a byte of it.
//
// A preloaded library's constructor runs after those of the system's libraries and before any of
// the program's own, some of which read input.
#include "runner/support/warden.h"

#include <stdlib.h>
#include <unistd.h>

__attribute__((constructor)) static void serve_before_main(void) {
    if (!getenv("TILTLAB_PRELOADED"))
        return;
    unsetenv("TILTLAB_PRELOADED");
    unsetenv("LD_PRELOAD");
    close(PRELOAD_DESCRIPTOR);
    tiltlab_warden_serve();
}
