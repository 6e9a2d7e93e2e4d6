// Timings as statistics: the repetitions of each benchmark in a result in Google Benchmark's
// format.
#ifndef BENCH_SERIES_H
#define BENCH_SERIES_H

#include "bench/ratio.h"

typedef struct {
    const char *name; // ID/CONTENDER/WORKLOAD; the JSON owns it.
    char *contender;
    const char *workload;
    double *samples; // Nanoseconds a case, sorted.
    size_t count;
    double *in_order; // The same, as they were taken.
} series;

typedef struct {
    series *items; // In the order of the result's `order` list, if it has one.
    size_t count;
} series_list;

series_list series_read(const json_object *result);
// The same for the programs that were also timed without their start-up.
series_list series_read_without_start_up(const json_object *result);
void series_free(series_list *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(series_list, series_free)

// Whether an entry of `benchmarks` is no aggregate, and yet gives no sample or a senseless one.
bool repetition_is_damaged(const json_object *run);

const series *series_find(const series_list *list, const char *contender, const char *workload);

double series_quantile(const series *timings, double fraction);

static inline double series_median(const series *timings) {
    return series_quantile(timings, 0.5);
}

// Half the distance between the quartiles, as a fraction of the median.
double series_spread(const series *timings);

// How many times as long `timings` takes as `base`, by Yuen's interval on the logarithms: Welch's,
// with the fastest and the slowest fifth set aside where there are ten samples or more. It is
// within the noise if that interval includes 1.
time_ratio series_compare(const series *timings, const series *base);

// The same for timings that were taken in the same rounds, from the ratios round by round, which
// leaves out whatever slowed both.
time_ratio series_compare_by_round(const series *timings, const series *base);

// Appends a time with a unit that suits it.
void text_add_duration(tl_text *out, double nanoseconds);

#endif
