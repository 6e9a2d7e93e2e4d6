// An older Landlock cannot tell a program's own processes from others, so there a program may only
// signal itself. For the rest it asks the leader of its session, which is a supervisor.
#ifndef RUNNER_SUPPORT_SUPERVISOR_RELAY_H
#define RUNNER_SUPPORT_SUPERVISOR_RELAY_H

#include <stdbool.h>
#include <unistd.h>

// The request is this signal, whose value is the process times RELAYED_SIGNALS, plus the signal.
enum { RELAY_SIGNAL = 63, RELAYED_SIGNALS = 128 };

// Supervisors are in the leader's group.
static inline bool relay_reaches(pid_t process) {
    return process > 0 && getsid(process) == getsid(0) && getpgid(process) != getsid(0);
}

#endif
