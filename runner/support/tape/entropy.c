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
