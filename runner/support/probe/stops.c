// Stops a compiled program on a timer and tells where it was; probe.h says how.
#include "runner/support/probe/probe.h"
#include "runner/support/supervisor/protocol.h"

#include <errno.h>
#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum { DEEPEST_CALL = 32, DIGITS = 2 * sizeof(uintptr_t), MICROSECONDS_APART = 8000 };
// A backtrace from a handler starts with the handler and the kernel's trampoline.
enum { STOPPED_FRAME = 2 };

static uintptr_t load_address, code_end;

// The first object is the program itself.
static int note_extent(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    load_address = object->dlpi_addr;
    for (int i = 0; i < object->dlpi_phnum; i++)
        if (object->dlpi_phdr[i].p_type == PT_LOAD && (object->dlpi_phdr[i].p_flags & PF_X))
            code_end = object->dlpi_phdr[i].p_vaddr + object->dlpi_phdr[i].p_memsz;
    return 1;
}

static void tell_calls(int signal_number) {
    (void)signal_number;
    int cause = errno;
    void *frames[DEEPEST_CALL];
    char line[DEEPEST_CALL * (DIGITS + 1) + 1], *end = line;
    int depth = backtrace(frames, DEEPEST_CALL);
    for (int i = STOPPED_FRAME; i < depth; i++) {
        // A caller's address is that of the instruction after its call.
        uintptr_t address = (uintptr_t)frames[i] - load_address - (i > STOPPED_FRAME);
        if (address >= code_end)
            continue;
        for (int digit = DIGITS - 1; digit >= 0; digit--)
            *end++ = "0123456789abcdef"[(address >> 4 * digit) & 0xF];
        *end++ = ' ';
    }
    *end++ = '\n';
    if (write(SIDE_DESCRIPTOR, line, (size_t)(end - line)) < 0)
        errno = cause;
}

__attribute__((constructor)) static void start_timer(void) {
    const char *asleep = getenv(PROBE_STOPS_ASLEEP), *from = asleep ? asleep : getenv(PROBE_STOPS);
    if (!from)
        return;
    dl_iterate_phdr(note_extent, NULL);
    void *frame;
    backtrace(&frame, 1); // The first call loads the unwinder, which no handler may do.
    struct sigaction action = {.sa_handler = tell_calls, .sa_flags = SA_RESTART};
    sigaction(asleep ? SIGALRM : SIGPROF, &action, NULL);
    long milliseconds = strtol(from, NULL, 10);
    struct itimerval timer = {.it_interval = {0, asleep ? 0 : MICROSECONDS_APART},
                              .it_value = {milliseconds / 1000, milliseconds % 1000 * 1000 + 1}};
    setitimer(asleep ? ITIMER_REAL : ITIMER_PROF, &timer, NULL);
}
