// Takes over the random numbers and the clocks of a generator in Java.
#ifndef RUNNER_LANGUAGES_JAVA_SEEDS_H
#define RUNNER_LANGUAGES_JAVA_SEEDS_H

#include "tiltlab/text.h"

// Leads its uses of them to support/tape/TiltlabRandom.java, which is appended. Every line keeps
// its number.
bool java_take_over_randomness(tl_text *source, tl_error *error);

#endif
