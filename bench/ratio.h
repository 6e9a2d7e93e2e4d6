// A ratio of two times: how it is saved, and how it is worded wherever it is shown.
#ifndef BENCH_RATIO_H
#define BENCH_RATIO_H

#include "system/json.h"

typedef struct {
    double ratio;     // How many times as long one thing takes as another: above 1 is slower.
    double low, high; // The 95% confidence interval. From one sample it is 0 to infinity.
    bool within_noise;
} time_ratio;

bool ratio_has_interval(time_ratio compared);

// Adds an object with `ratio`, `low`, `high`, `within_noise` and, unless it is NULL, `against`.
void ratio_put(json_object *parent, const char *key, time_ratio compared, const char *against);

// Reads such an object, of any release. False if it is NULL or holds no ratio.
bool ratio_read(const json_object *object, time_ratio *compared);

// Appends "158x slower" or "24.2x faster" for a ratio of times. No factor is below 1.
void text_add_factor(tl_text *out, double ratio);

// Appends "158x slower (150 to 166)", "within the noise (1.02x faster to 1.05x slower)" or
// "158x slower (no interval)".
void text_add_ratio(tl_text *out, time_ratio compared);

#endif
