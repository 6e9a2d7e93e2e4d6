#include "bench/comparison.h"

#include "base/translation.h"
#include "bench/series.h"

#include <string.h>

static const char PROGRAM[] = "program", SOLVER[] = "solver";

// Two copies of one program can stay a few percent apart for a whole run.
static const double DRIFT_BETWEEN_COPIES = 1.05;

typedef time_ratio comparer(const series *timings, const series *base);

// One way of timing: whole, or without start-up.
typedef struct {
    series_list now, before;
    const series *fastest_program;
} measure;

static bool names_program(const json_object *result, const char *contender) {
    return json_item_with(json_member(result, KEY_PROGRAMS), KEY_PATH, contender);
}

bool summary_is_of_program(const json_object *entry) {
    return strcmp(json_string(entry, KEY_KIND), PROGRAM) == 0;
}

static measure measure_read(const json_object *result, const json_object *old,
                            series_list (*reader)(const json_object *result), comparer *compare) {
    measure times = {.now = reader(result), .before = reader(old)};
    for (size_t i = 0; i < times.now.count; i++) {
        const series *timings = &times.now.items[i];
        if (names_program(result, timings->contender) &&
            (!times.fastest_program || compare(timings, times.fastest_program).ratio < 1))
            times.fastest_program = timings;
    }
    return times;
}

static void measure_free(measure *times) {
    series_free(&times->now);
    series_free(&times->before);
}

// A ratio that is closer to 1 than `drift` is noise, whatever its interval.
static void put_ratio(json_object *entry, const char *key, const series *timings,
                      const series *base, comparer *compare, double drift) {
    if (!base || base == timings)
        return;
    time_ratio compared = compare(timings, base);
    compared.within_noise |= compared.ratio < drift && compared.ratio > 1 / drift;
    ratio_put(entry, key, compared, base->contender);
}

static json_object *entry_for(json_object *summary, const series *timings) {
    JSON_EACH (entry, summary) {
        if (json_object_is_type(entry, json_type_object) &&
            strcmp(json_string(entry, KEY_CONTENDER), timings->contender) == 0 &&
            strcmp(json_string(entry, KEY_WORKLOAD), timings->workload) == 0)
            return entry;
    }
    json_object *entry = json_put_object(summary, NULL);
    json_put_string(entry, KEY_CONTENDER, timings->contender);
    json_put_string(entry, KEY_WORKLOAD, timings->workload);
    return entry;
}

static const char *describe_workload(const json_object *result, const char *name) {
    if (json_member(result, KEY_PROGRAMS))
        return _("the largest cases of the suite, and a spread of the others");
    return json_string(json_item_with(json_member(result, KEY_WORKLOADS), KEY_NAME, name),
                       KEY_SUMMARY);
}

static void put_whole(json_object *entry, const json_object *result, const measure *whole,
                      const series *timings) {
    json_put_string(entry, KEY_KIND, names_program(result, timings->contender) ? PROGRAM : SOLVER);
    json_put_string(entry, KEY_DESCRIPTION, describe_workload(result, timings->workload));
    json_put_real(entry, KEY_NANOSECONDS, series_median(timings));
    json_put_real(entry, KEY_SPREAD, series_spread(timings));
    const series *base =
        series_find(&whole->now, json_string(result, KEY_BASELINE), timings->workload);
    if (base)
        json_put_real(entry, KEY_SPEED_UP, series_median(base) / series_median(timings));
    put_ratio(entry, KEY_AGAINST_BASELINE, timings, base, series_compare, 1);
    put_ratio(entry, KEY_AGAINST_FASTEST_PROGRAM, timings, whole->fastest_program, series_compare,
              1);
    put_ratio(entry, KEY_AGAINST_SAVED_RUN, timings,
              series_find(&whole->before, timings->contender, timings->workload), series_compare,
              DRIFT_BETWEEN_RUNS);
}

static void put_own(json_object *entry, const measure *own, const series *timings) {
    json_object *part = json_member(entry, KEY_WITHOUT_START_UP);
    if (!json_object_is_type(part, json_type_object))
        part = json_put_object(entry, KEY_WITHOUT_START_UP);
    json_put_real(part, KEY_NANOSECONDS, series_median(timings));
    json_put_real(part, KEY_SPREAD, series_spread(timings));
    put_ratio(part, KEY_AGAINST_FASTEST_PROGRAM, timings, own->fastest_program,
              series_compare_by_round, DRIFT_BETWEEN_COPIES);
    put_ratio(part, KEY_AGAINST_SAVED_RUN, timings,
              series_find(&own->before, timings->contender, timings->workload), series_compare,
              DRIFT_BETWEEN_RUNS);
}

void put_comparisons(json_object *result, const json_object *old) {
    measure whole = measure_read(result, old, series_read, series_compare),
            own = measure_read(result, old, series_read_without_start_up, series_compare_by_round);
    json_object *summary = json_member(result, KEY_SUMMARY);
    if (!json_object_is_type(summary, json_type_array))
        summary = json_put_array(result, KEY_SUMMARY);
    for (size_t i = 0; i < whole.now.count; i++) {
        const series *timings = &whole.now.items[i],
                     *own_timings = series_find(&own.now, timings->contender, timings->workload);
        json_object *entry = entry_for(summary, timings);
        put_whole(entry, result, &whole, timings);
        if (own_timings)
            put_own(entry, &own, own_timings);
    }
    if (whole.fastest_program)
        json_put_string(result, KEY_FASTEST_PROGRAM, whole.fastest_program->contender);
    if (old)
        json_put_bool(result, KEY_HAS_SAVED_RUN, true);
    measure_free(&own);
    measure_free(&whole);
}
