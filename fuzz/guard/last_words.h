// In a guard's child: notes how and where the solver ended the process.
#ifndef FUZZ_GUARD_LAST_WORDS_H
#define FUZZ_GUARD_LAST_WORDS_H

#include "fuzz/guard/guarded.h"

#include <pthread.h>

// From now on a crash or a call of exit is written to `failure`.
void last_words_install(breakdown *failure);

// Addresses are noted as they are within the file that dlopen gave this handle for.
void last_words_relate_to(void *handle);

// Starts a thread with a stack of about this size, whose overflow can be noted too.
bool last_words_start_thread(pthread_t *thread, size_t stack_bytes, void (*work)(void *context),
                             void *context);

#endif
