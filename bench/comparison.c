#include "bench/comparison.h"

#include "bench/series.h"

// Two runs of one binary can differ by several percent with every appearance of significance, so
// between runs a smaller change than this is not believed.
static const double DRIFT = 1.10;

static void put_ratio(json_object *entry, const char *key, time_ratio ratio, double doubt) {
    json_object *object = json_put_object(entry, key);
    json_put_real(object, KEY_RATIO, ratio.ratio);
    json_put_real(object, KEY_LOW, ratio.low);
    json_put_real(object, KEY_HIGH, ratio.high);
    json_put_bool(object, KEY_WITHIN_NOISE,
                  (ratio.low <= 1 && ratio.high >= 1) ||
                      (ratio.ratio < doubt && ratio.ratio > 1 / doubt));
}

static const series *fastest_program(const json_object *programs, const series_list *list) {
    const series *fastest = NULL;
    for (size_t i = 0; i < json_length(programs); i++) {
        const series *timings =
            series_find(list, json_string(json_item(programs, i), KEY_PATH), NULL);
        if (timings && (!fastest || series_compare(timings, fastest).ratio < 1))
            fastest = timings;
    }
    return fastest;
}

void put_comparisons(json_object *result, const json_object *old) {
    series_list now = series_read(result), before = series_read(old);
    const series *fastest = fastest_program(json_member(result, KEY_PROGRAMS), &now);
    json_object *summary = json_put_array(result, KEY_SUMMARY);
    for (const series *timings = now.items; timings < now.items + now.count; timings++) {
        json_object *entry = json_put_object(summary, NULL);
        json_put_string(entry, KEY_CONTENDER, timings->contender);
        json_put_string(entry, KEY_WORKLOAD, timings->workload);
        json_put_real(entry, KEY_NANOSECONDS, series_median(timings));
        json_put_real(entry, KEY_SPREAD, series_spread(timings));
        const series *base =
            series_find(&now, json_string(result, KEY_BASELINE), timings->workload);
        if (base)
            json_put_real(entry, KEY_SPEED_UP, series_median(base) / series_median(timings));
        if (fastest && timings != fastest)
            put_ratio(entry, KEY_AGAINST_FASTEST_PROGRAM, series_compare(timings, fastest), 1);
        const series *earlier = series_find(&before, timings->contender, timings->workload);
        if (earlier)
            put_ratio(entry, KEY_AGAINST_SAVED_RUN, series_compare(timings, earlier), DRIFT);
    }
    if (old)
        json_put_bool(result, KEY_HAS_SAVED_RUN, true);
    series_free(&before);
    series_free(&now);
}
