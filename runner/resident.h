// Runs in a JVM that stays up between them; support/Resident.java is the other end.
#ifndef RUNNER_RESIDENT_H
#define RUNNER_RESIDENT_H

#include "runner/session.h"

#include <time.h>

// Starts the JVM in a session just opened with START_RESIDENT, and finds the clock of its CPU time.
// Closes the session and returns false if the JVM does not start or declines the program.
bool resident_start(session *jvm, int64_t memory_bytes, clockid_t *cpu_clock);

// False if the run says nothing about the program. The session is closed whenever the JVM is unfit
// for another run.
bool resident_run(session *jvm, clockid_t cpu_clock, const run_order *order, run_outcome *outcome);

#endif
