// Google Benchmark, as seen from C.
#ifndef BENCH_SHIM_H
#define BENCH_SHIM_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *name;
    void (*run)(void *context); // One iteration.
    void *context;
    long items; // In one iteration.
    // NULL, or for work that another process does: the CPU time of the last iteration.
    double (*seconds)(void *context);
} shim_benchmark;

// Runs the repetitions of all benchmarks in random order, each for at least `seconds`. Returns the
// library's JSON, which the caller frees; NULL if tiltlab was built without the library.
char *shim_run(const shim_benchmark *benchmarks, size_t count, int repetitions, double seconds);

#ifdef __cplusplus
}
#endif

#endif
