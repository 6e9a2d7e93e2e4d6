// Ctrl-C, SIGTERM and SIGHUP. They end the process at once, unless something needs tidying first.
#ifndef SYSTEM_INTERRUPT_H
#define SYSTEM_INTERRUPT_H

#include <stdbool.h>

void interrupt_install(void);

// Between a hold and its release a signal is only noted. The last release then ends the process.
void interrupt_hold(void);
void interrupt_release(void);

// Whether a signal is waiting for the holders to finish.
bool interrupted(void);

// While it is on, this thread goes on as if the signals so far had not come.
void interrupt_overlook(bool on);

// From the first signal on, nothing that the process prints is seen.
void interrupt_silently(void);

#endif
