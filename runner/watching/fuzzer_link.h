// tiltlab's end of the connection to one libFuzzer; support/fuzzer_link.h has the picture.
#ifndef RUNNER_WATCHING_FUZZER_LINK_H
#define RUNNER_WATCHING_FUZZER_LINK_H

#include "base/translation.h"
#include "runner/process/session.h"
#include "runner/support/fuzzer_link.h"

#define WITHOUT_LIBFUZZER                                                                          \
    N_("this tiltlab was built without libFuzzer; on Debian, install the packages clang and "      \
       "libclang-rt-dev, and build again")

typedef struct {
    session line;
    fuzzer_exchange *exchange; // Ours to use between fuzzer_link_await and fuzzer_link_answer.
} fuzzer_link;

// False, with an error that names the packages, if tiltlab was built without libFuzzer.
bool fuzzer_link_is_installed(tl_error *error);

// Guides with one corpus folder take over each other's new entries. Close it even if this fails.
bool fuzzer_link_open(fuzzer_link *self, const char *corpus, uint64_t seed, tl_error *error);
void fuzzer_link_close(fuzzer_link *self);

// Waits for libFuzzer's next request. False if it has stopped, which is an error, or on a signal.
bool fuzzer_link_await(fuzzer_link *self, tl_error *error);
void fuzzer_link_answer(const fuzzer_link *self);

#endif
