// The hooks that are linked into a generator in C or C++, as one object. They use only the C
// library, and any name that a program might define itself is weak.
#ifndef RUNNER_SUPPORT_TAPE_TAPE_H
#define RUNNER_SUPPORT_TAPE_TAPE_H

#include <stdint.h>

// Hidden, so that libraries, and the supervisor above all, keep the real function.
#define HOOK(name) __asm__(name) __attribute__((weak, visibility("hidden")))
#define SAME_AS(name) __attribute__((alias(name)))

uint32_t tiltlab_tape_seed(void);

// Records `fresh`, or replaces it from the tape. `position` names the place in its stream: if one
// comes twice the generator counts on equal draws, which an edited tape would not give it.
uint64_t tiltlab_tape_choose(uint64_t fresh, uint64_t bound, uint64_t position);

// What to seed a stream with when the program asks for `value`. The first value becomes the case's
// seed, whatever it was; equal values stay equal and different ones different.
uint64_t tiltlab_tape_reseed(uint64_t value);

#endif
