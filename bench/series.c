#include "bench/series.h"

#include "base/memory.h"
#include "system/strings.h"

#include <math.h>
#include <string.h>

enum { LEAST_TO_TRIM = 10 };

static bool is_benchmark_name(const char *name) {
    return strchr(name, '/') != strrchr(name, '/');
}

static series *series_named(series_list *list, const char *name) {
    if (!is_benchmark_name(name))
        return NULL;
    const char *first = strchr(name, '/'), *last = strrchr(name, '/');
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, name) == 0)
            return &list->items[i];
    list->items = tl_reallocate(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count] =
        (series){.name = name,
                 .workload = last + 1,
                 .contender = string_format("%.*s", (int)(last - first - 1), first + 1)};
    return &list->items[list->count++];
}

static void add_sample(series *timings, double sample) {
    timings->samples =
        tl_reallocate(timings->samples, timings->count + 1, sizeof *timings->samples);
    timings->in_order =
        tl_reallocate(timings->in_order, timings->count + 1, sizeof *timings->in_order);
    size_t place = timings->count++;
    timings->in_order[place] = sample;
    for (; place > 0 && timings->samples[place - 1] > sample; place--)
        timings->samples[place] = timings->samples[place - 1];
    timings->samples[place] = sample;
}

static double whole_time(const json_object *run) {
    double rate = json_number(run, KEY_ITEMS_PER_SECOND);
    return rate > 0 ? 1e9 / rate : 0;
}

static double time_without_start_up(const json_object *run) {
    return json_number(run, KEY_TIME_WITHOUT_START_UP);
}

// In nanoseconds: from a thousandth of one to a day.
static bool is_plausible(double time) {
    return time >= 1e-3 && time <= 864e11;
}

static bool is_aggregate(const json_object *run) {
    return strcmp(json_string(run, KEY_RUN_TYPE), "aggregate") == 0;
}

bool repetition_is_damaged(const json_object *run) {
    return !is_aggregate(run) &&
           (!is_benchmark_name(json_string(run, KEY_NAME)) || !is_plausible(whole_time(run)) ||
            (json_member(run, KEY_TIME_WITHOUT_START_UP) &&
             !is_plausible(time_without_start_up(run))));
}

static series_list read_by(const json_object *result, double (*time_of)(const json_object *run)) {
    series_list list = {tl_allocate(1, sizeof(series)), 0};
    JSON_EACH (name, json_member(result, KEY_ORDER))
        series_named(&list, json_text(name));
    JSON_EACH (run, json_member(result, KEY_BENCHMARKS)) {
        double sample = time_of(run);
        if (!is_plausible(sample) || is_aggregate(run))
            continue;
        series *timings = series_named(&list, json_string(run, KEY_NAME));
        if (timings)
            add_sample(timings, sample);
    }
    size_t kept = 0;
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i].count)
            list.items[kept++] = list.items[i];
        else
            free(list.items[i].contender);
    list.count = kept;
    return list;
}

series_list series_read(const json_object *result) {
    return read_by(result, whole_time);
}

series_list series_read_without_start_up(const json_object *result) {
    return read_by(result, time_without_start_up);
}

void series_free(series_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].contender);
        free(list->items[i].samples);
        free(list->items[i].in_order);
    }
    free(list->items);
}

const series *series_find(const series_list *list, const char *contender, const char *workload) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].contender, contender) == 0 &&
            strcmp(list->items[i].workload, workload) == 0)
            return &list->items[i];
    return NULL;
}

double series_quantile(const series *timings, double fraction) {
    double position = fraction * (double)(timings->count - 1);
    size_t below = (size_t)position, above = (size_t)ceil(position);
    return timings->samples[below] +
           (position - (double)below) * (timings->samples[above] - timings->samples[below]);
}

double series_spread(const series *timings) {
    return (series_quantile(timings, 0.75) - series_quantile(timings, 0.25)) / 2 /
           series_median(timings);
}

typedef struct {
    double mean, variance_of_mean, freedom;
} log_summary;

// The mean is of the samples that are kept. For its variance each of the others counts as the
// nearest kept one, which is called winsorising.
static log_summary summarise(const series *timings) {
    size_t count = timings->count, trimmed = count < LEAST_TO_TRIM ? 0 : count / 5;
    double kept = (double)(count - 2 * trimmed), sum = 0, squares = 0;
    double least = log(timings->samples[trimmed]),
           most = log(timings->samples[count - 1 - trimmed]);
    for (size_t i = trimmed; i < count - trimmed; i++)
        sum += log(timings->samples[i]);
    double centre = (sum + (double)trimmed * (least + most)) / (double)count;
    for (size_t i = 0; i < count; i++)
        squares += pow(fmin(fmax(log(timings->samples[i]), least), most) - centre, 2);
    return (log_summary){sum / kept, squares / fmax(kept - 1, 1) / kept, kept - 1};
}

// The 97.5% point of Student's t, by its series in 1/freedom. The last term stands for all that
// follow, and keeps it within 1% down to one degree.
static double student_t(double freedom) {
    static const double terms[] = {1.959964, 2.372272, 2.822499, 2.555850,
                                   1.589535, 0.7329,   0.6732};
    double sum = 0;
    for (size_t i = COUNT_OF(terms); i-- > 0;)
        sum = sum / freedom + terms[i];
    return sum;
}

time_ratio series_compare(const series *timings, const series *base) {
    log_summary first = summarise(timings), second = summarise(base);
    double difference = first.mean - second.mean;
    double variance = first.variance_of_mean + second.variance_of_mean, margin = 0;
    if (first.freedom < 1 || second.freedom < 1)
        margin = INFINITY;
    else if (variance > 0)
        margin = sqrt(variance) *
                 student_t(pow(variance, 2) / (pow(first.variance_of_mean, 2) / first.freedom +
                                               pow(second.variance_of_mean, 2) / second.freedom));
    return (time_ratio){exp(difference), exp(difference - margin), exp(difference + margin),
                        fabs(difference) <= margin};
}

time_ratio series_compare_by_round(const series *timings, const series *base) {
    if (timings->count != base->count || base->count == 0)
        return series_compare(timings, base);
    series ratios = {0};
    for (size_t i = 0; i < base->count; i++)
        add_sample(&ratios, timings->in_order[i] / base->in_order[i]);
    time_ratio compared =
        series_compare(&ratios, &(series){.samples = (double[]){1, 1}, .count = 2});
    free(ratios.samples);
    free(ratios.in_order);
    return compared;
}

void text_add_duration(tl_text *out, double nanoseconds) {
    static const char *const units[] = {"ns", "us", "ms", "s"};
    size_t unit = 0;
    for (; nanoseconds >= 999.5 && unit + 1 < COUNT_OF(units); unit++)
        nanoseconds /= 1000;
    tl_text_format(out, "%.*f %s", (nanoseconds < 99.95) + (nanoseconds < 9.995), nanoseconds,
                   units[unit]);
}
