// Times a program from inside a fork server's child, which leaves out what it costs to make, load
// and remove a process. The watch runs from before the program's first constructor until its last
// destructor has run and its output is flushed.
#ifndef RUNNER_SUPPORT_SUPERVISOR_STOPWATCH_H
#define RUNNER_SUPPORT_SUPERVISOR_STOPWATCH_H

// With this in a fork server's environment, a run leaves its CPU seconds in SIDE_DESCRIPTOR, as a
// double. It leaves nothing if it ends by a signal, an exec or a system call of its own.
#define STOPWATCH_VARIABLE "TILTLAB_STOPWATCH"

void stopwatch_start(void);

// Does nothing in a process that has not started the watch.
void stopwatch_stop(void);

#endif
