#include "bench/comparison.h"

#include "bench/series.h"

// Two runs of one binary can differ by several percent with every appearance of significance, so
// between runs a smaller change than this is not believed.
static const double DRIFT = 1.10;

static void put_ratio(json_object *entry, const char *key, time_ratio ratio, double doubt) {
    json_object *object = json_put_object(entry, key);
    json_put_real(object, "ratio", ratio.ratio);
    json_put_real(object, "low", ratio.low);
    json_put_real(object, "high", ratio.high);
    json_put_bool(object, "within_noise",
                  (ratio.low <= 1 && ratio.high >= 1) ||
                      (ratio.ratio < doubt && ratio.ratio > 1 / doubt));
}

static const series *fastest_program(const json_object *programs, const series_list *list) {
    const series *fastest = NULL;
    for (size_t i = 0; i < json_length(programs); i++) {
        const series *timings =
            series_find(list, json_string(json_item(programs, i), "path"), NULL);
        if (timings && (!fastest || series_compare(timings, fastest).ratio < 1))
            fastest = timings;
    }
    return fastest;
}

void put_comparisons(json_object *result, const json_object *old) {
    series_list now = series_read(result), before = series_read(old);
    const series *fastest = fastest_program(json_member(result, "programs"), &now);
    json_object *summary = json_put_array(result, "summary");
    for (const series *timings = now.items; timings < now.items + now.count; timings++) {
        json_object *entry = json_put_object(summary, NULL);
        json_put_string(entry, "contender", timings->contender);
        json_put_string(entry, "workload", timings->workload);
        json_put_real(entry, "nanoseconds", series_median(timings));
        json_put_real(entry, "spread", series_spread(timings));
        const series *base = series_find(&now, json_string(result, "baseline"), timings->workload);
        if (base)
            json_put_real(entry, "speed_up", series_median(base) / series_median(timings));
        if (fastest && timings != fastest)
            put_ratio(entry, "against_fastest_program", series_compare(timings, fastest), 1);
        const series *earlier = series_find(&before, timings->contender, timings->workload);
        if (earlier)
            put_ratio(entry, "against_saved_run", series_compare(timings, earlier), DRIFT);
    }
    if (old)
        json_put_bool(result, "has_saved_run", true);
    series_free(&before);
    series_free(&now);
}
