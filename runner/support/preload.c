// Turns a compiled program into a fork server, without changing a byte of it.
//
// A program's entry point calls __libc_start_main after the system's libraries are set up and
// before any of the program's own constructors, some of which read input. Standing in for that
// function also lets every child have arguments of its own.
#include "runner/support/warden.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef int start_function(void *entry, int count, char **arguments, void *initialise, void *finish,
                           void *unload, void *stack_end);

__attribute__((visibility("default")))
start_function serve_before_main __asm__("__libc_start_main");

int serve_before_main(void *entry, int count, char **arguments, void *initialise, void *finish,
                      void *unload, void *stack_end) {
    void *symbol = dlsym(RTLD_NEXT, "__libc_start_main");
    start_function *start = NULL;
    memcpy(&start, &symbol, sizeof start);
    unsetenv("LD_PRELOAD");
    unsetenv("LD_BIND_NOW");
    close(PRELOAD_DESCRIPTOR);
    arguments = tiltlab_warden_serve(arguments);
    while (arguments[count])
        count++;
    return start(entry, count, arguments, initialise, finish, unload, stack_end);
}
