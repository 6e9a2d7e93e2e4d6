// The quick way in which a runtime stays up between runs; support/Resident.java and
// support/node/resident.js are the other ends.
//
// A resident greets on RESIDENT_REPORTS with its process number, or exits if the program does not
// suit it. An order on RESIDENT_ORDERS is a count and that many arguments, each ended by a NUL.
// Both numbers have four bytes, the highest first. The answer is a byte with the exit status, and
// then one that is not zero if the resident can take another order.
#ifndef RUNNER_REUSE_RESIDENT_H
#define RUNNER_REUSE_RESIDENT_H

#include "runner/reuse/quick_path.h"

extern const quick_way RESIDENT_RUNTIME;

#endif
