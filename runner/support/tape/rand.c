// The C library's rand and random, which share one stream. It is the library's own, so a generator
// that calls srand with its argument makes the same case without tiltlab.
#include "base/random.h"
#include "runner/support/tape/tape.h"

#include <stdlib.h>

int hook_rand(void) HOOK("rand");
long hook_random(void) HOOK("random");
void hook_srand(unsigned seed) HOOK("srand");
void hook_srandom(unsigned seed) HOOK("srandom") SAME_AS("srand");
void hook_srand48(long seed) HOOK("srand48");
long hook_lrand48(void) HOOK("lrand48") SAME_AS("random");
double hook_drand48(void) HOOK("drand48");

static struct random_data stream;
static int32_t stream_state[32];
static uint64_t position;

static void seed_stream(uint64_t value) {
    unsigned seed = (unsigned)tiltlab_tape_reseed(value);
    // The library takes 0 for 1, which would give two seeds one case.
    unsigned start = seed ? seed : 0x9E3779B9;
    initstate_r(start, (char *)stream_state, sizeof stream_state, &stream);
    position = scramble(start);
}

static int draw(void) {
    if (!stream.state)
        seed_stream(1); // As the standard has it.
    int32_t fresh;
    random_r(&stream, &fresh);
    return (int)tiltlab_tape_choose((uint64_t)fresh, (uint64_t)RAND_MAX + 1, position++);
}

int hook_rand(void) {
    return draw();
}

long hook_random(void) {
    return draw();
}

void hook_srand(unsigned seed) {
    seed_stream(seed);
}

void hook_srand48(long seed) {
    seed_stream((uint64_t)seed);
}

double hook_drand48(void) {
    return draw() / (RAND_MAX + 1.0);
}
