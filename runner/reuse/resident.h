// Runs in a JVM or a Node.js that stays up between them; support/Resident.java and
// support/node/resident.js are the other ends.
//
// A resident greets on RESIDENT_REPORTS with its process number, or exits if the program does not
// suit it. An order on RESIDENT_ORDERS is a count and that many arguments, each ended by a NUL.
// Both numbers have four bytes, the highest first. The answer is a byte with the exit status, and
// then one that is not zero if the resident can take another order.
#ifndef RUNNER_REUSE_RESIDENT_H
#define RUNNER_REUSE_RESIDENT_H

#include "runner/process/session.h"

#include <time.h>

// Starts the resident in a session just opened with START_RESIDENT, and finds the clock of its CPU
// time. Closes the session and returns false if it does not start or declines the program.
bool resident_start(session *resident, int64_t memory_bytes, clockid_t *cpu_clock);

// False if the run says nothing about the program. The session is closed whenever the resident is
// unfit for another run.
bool resident_run(session *resident, clockid_t cpu_clock, const run_order *order,
                  run_outcome *outcome);

#endif
