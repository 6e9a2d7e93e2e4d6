#include "system/interrupt.h"

#include "base/translation.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static atomic_int holders, pending_signal, signal_count;
static _Thread_local int overlooked_count;
static atomic_int nowhere = -1; // A descriptor.

// Dying of the signal itself lets a calling shell stop its loop too.
static void die_of(int number) {
    const char *message = _("\ntiltlab: interrupted\n"); // The look-up only reads.
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    if (nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    }
    pending_signal = number;
    signal_count++;
    if (holders == 0)
        die_of(number);
}

void interrupt_install(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) // Under nohup it stays ignored.
        sigaction(SIGHUP, &action, NULL);
    // A closed pipe and a file size limit show as failed writes, which are reported.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void interrupt_hold(void) {
    holders++;
}

void interrupt_release(void) {
    if (--holders == 0 && pending_signal)
        die_of(pending_signal);
}

bool interrupted(void) {
    return signal_count > overlooked_count;
}

void interrupt_overlook(bool on) {
    overlooked_count = on ? signal_count : 0;
}

void interrupt_silently(void) {
    nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
}
