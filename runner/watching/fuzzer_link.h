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
    guide_exchange *exchange; // Ours to use between guide_await and guide_answer.
} guide;

// False, with an error that names the packages, if tiltlab was built without libFuzzer.
bool guide_is_installed(tl_error *error);

// Guides with one corpus folder take over each other's new entries. Close it even if this fails.
bool guide_open(guide *self, const char *corpus, uint64_t seed, tl_error *error);
void guide_close(guide *self);

// Waits for libFuzzer's next wish. False if it has stopped, which is an error, or on a signal.
bool guide_await(guide *self, tl_error *error);
void guide_answer(const guide *self);

#endif
