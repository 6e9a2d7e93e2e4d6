// What generators seed themselves from when they ignore their argument: clocks, the process number
// and std::random_device. Each depends here on the case's seed alone.
#include "base/random.h"
#include "runner/support/tape/tape.h"

#include <sys/time.h>
#include <time.h>

time_t hook_time(time_t *copy) HOOK("time");
clock_t hook_clock(void) HOOK("clock");
int hook_gettimeofday(struct timeval *now, void *zone) HOOK("gettimeofday");
int hook_clock_gettime(clockid_t which, struct timespec *now) HOOK("clock_gettime");
int hook_getpid(void) HOOK("getpid");
int64_t hook_system_clock(void) HOOK("_ZNSt6chrono3_V212system_clock3nowEv");
int64_t hook_steady_clock(void) HOOK("_ZNSt6chrono3_V212steady_clock3nowEv");
unsigned hook_random_device(void *self) HOOK("_ZNSt13random_device9_M_getvalEv");

// The seed methods of std::mt19937 and std::mt19937_64, which are not inlined at -O0. These catch
// an engine with no seed or a constant one.
void hook_seed_twister(uint64_t *words, uint64_t value) __asm__(
    "_ZNSt23mersenne_twister_engineImLm32ELm624ELm397ELm31ELm2567483615ELm11ELm4294967295ELm7E"
    "Lm2636928640ELm15ELm4022730752ELm18ELm1812433253EE4seedEm");
void hook_seed_wide_twister(uint64_t *words, uint64_t value) __asm__(
    "_ZNSt23mersenne_twister_engineImLm64ELm312ELm156ELm31ELm13043109905998158313ELm29E"
    "Lm6148914691236517205ELm17ELm8202884508482404352ELm37ELm18444473444759240704ELm43E"
    "Lm6364136223846793005EE4seedEm");

enum { BILLION = 1000000000 };

// Each reading moves the clock on, so that a loop that waits for it ends.
static int64_t nanoseconds_run(void) {
    static int64_t readings;
    return 100000 * ++readings + (int64_t)(dice_for(tiltlab_tape_seed(), 1).state % 100000000);
}

static int64_t nanoseconds_now(void) {
    return ((int64_t)BILLION + tiltlab_tape_seed()) * BILLION + nanoseconds_run();
}

time_t hook_time(time_t *copy) {
    time_t now = nanoseconds_now() / BILLION;
    if (copy)
        *copy = now;
    return now;
}

clock_t hook_clock(void) {
    return nanoseconds_run() / (BILLION / CLOCKS_PER_SEC);
}

int hook_gettimeofday(struct timeval *now, void *zone) {
    (void)zone;
    int64_t nanoseconds = nanoseconds_now();
    *now = (struct timeval){nanoseconds / BILLION, nanoseconds % BILLION / 1000};
    return 0;
}

int hook_clock_gettime(clockid_t which, struct timespec *now) {
    (void)which;
    int64_t nanoseconds = nanoseconds_now();
    *now = (struct timespec){nanoseconds / BILLION, nanoseconds % BILLION};
    return 0;
}

// Above every real one, so that it names no process.
int hook_getpid(void) {
    return (int)(dice_for(tiltlab_tape_seed(), 2).state >> 34) | 1 << 23;
}

int64_t hook_system_clock(void) {
    return nanoseconds_now();
}

int64_t hook_steady_clock(void) {
    return nanoseconds_now();
}

unsigned hook_random_device(void *self) {
    (void)self;
    static uint64_t draws;
    return (unsigned)dice_for(tiltlab_tape_seed(), 3 + draws++).state;
}

// As the C++ standard defines it. The word after the state is the place of the next draw.
static void seed_twister(uint64_t *words, size_t count, int width, uint64_t multiplier,
                         uint64_t value) {
    uint64_t mask = UINT64_MAX >> (64 - width);
    words[0] = tiltlab_tape_reseed(value) & mask;
    for (size_t i = 1; i < count; i++)
        words[i] = ((words[i - 1] ^ words[i - 1] >> (width - 2)) * multiplier + i) & mask;
    words[count] = count;
}

void hook_seed_twister(uint64_t *words, uint64_t value) {
    seed_twister(words, 624, 32, 1812433253, value);
}

void hook_seed_wide_twister(uint64_t *words, uint64_t value) {
    seed_twister(words, 312, 64, UINT64_C(6364136223846793005), value);
}
