#include "runner/support/supervisor/stopwatch.h"

#include "runner/support/supervisor/protocol.h"
#include "system/clock.h"

#include <link.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SMALLEST_PAGE = 4096, READY_STACK_BYTES = 16 << 10 };

static pid_t timed_process;
static double started;

// The loader has made this part of a writable segment read-only.
static bool is_protected(const struct dl_phdr_info *object, uintptr_t offset) {
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &object->dlpi_phdr[i];
        if (part->p_type == PT_GNU_RELRO && offset >= part->p_vaddr &&
            offset < part->p_vaddr + part->p_memsz)
            return true;
    }
    return false;
}

// A forked process pays a page fault for its first use of all code and of the libraries' data,
// which is loading over again. The program's own variables are left for it to pay for.
static int touch_pages(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    bool is_program = *object->dlpi_name == '\0';
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &object->dlpi_phdr[i];
        bool is_data = part->p_flags & PF_W;
        if (part->p_type != PT_LOAD || !(part->p_flags & PF_R) || (is_data && is_program))
            continue;
        for (uintptr_t offset = part->p_vaddr; offset < part->p_vaddr + part->p_memsz;
             offset = (offset | (SMALLEST_PAGE - 1)) + 1) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
            volatile char *byte = (volatile char *)(object->dlpi_addr + offset), held = *byte;
            if (is_data && !is_protected(object, offset))
                *byte = held;
        }
    }
    return 0;
}

static void touch_stack(void) {
    volatile char stack[READY_STACK_BYTES];
    for (size_t i = 0; i < sizeof stack; i += SMALLEST_PAGE)
        stack[i] = 0;
}

void stopwatch_start(void) {
    dl_iterate_phdr(touch_pages, NULL);
    touch_stack();
    timed_process = getpid();
    started = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

void stopwatch_stop(void) {
    if (!timed_process)
        return;
    double seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - started;
    struct rusage children;
    if (getpid() != timed_process || getrusage(RUSAGE_CHILDREN, &children) != 0)
        return;
    seconds += (double)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
               (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) * 1e-6;
    if (pwrite(SIDE_DESCRIPTOR, &seconds, sizeof seconds, 0) == sizeof seconds)
        timed_process = 0;
}
