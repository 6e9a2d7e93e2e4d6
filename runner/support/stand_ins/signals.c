// Lets a program signal its own processes under an older Landlock; relay.h says how.
#include "runner/support/stand_ins/stand_in.h"
#include "runner/support/supervisor/relay.h"

#include <errno.h>
#include <signal.h>
#include <sys/syscall.h>

int send_signal(pid_t process, int number) STANDS_IN_FOR("kill");

int send_signal(pid_t process, int number) {
    if (syscall(SYS_kill, process, number) == 0)
        return 0;
    if (errno != EPERM || number < 0 || number >= RELAYED_SIGNALS)
        return -1;
    if (relay_reaches(process))
        return sigqueue(getsid(0), RELAY_SIGNAL,
                        (union sigval){.sival_int = process * RELAYED_SIGNALS + number});
    errno = process > 0 && getsid(process) < 0 ? ESRCH : EPERM;
    return -1;
}
