// Linked in place of shim.cpp where Google Benchmark is not installed.
#include "bench/shim.h"

char *shim_run(const shim_benchmark *benchmarks, size_t count, int repetitions, double seconds) {
    (void)benchmarks;
    (void)count;
    (void)repetitions;
    (void)seconds;
    return NULL;
}
