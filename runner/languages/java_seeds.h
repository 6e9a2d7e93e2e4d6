// Makes a Java generator that ignores its seed depend on its arguments alone.
#ifndef RUNNER_LANGUAGES_JAVA_SEEDS_H
#define RUNNER_LANGUAGES_JAVA_SEEDS_H

#include "tiltlab/text.h"

// Redirects unseeded random numbers and the clocks. Every line keeps its number.
void java_make_repeatable(tl_text *source);

#endif
