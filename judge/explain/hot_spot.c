// Where a program is while it uses too much time, memory or output.
#include "judge/explain/experiments.h"

#include "runner/watching/stops.h"

#include <math.h>
#include <stdlib.h>

static const double SECONDS_FOR_A_SMALL_CASE = 0.5, SHARE_OF_THE_JOB = 0.5,
                    SECONDS_TO_OVERFLOW = 1.5;
// The lines that are named hold this share of the stops.
static const double MOST_OF_THE_STOPS = 0.9;

static int by_value(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

// In the sorted stops.
static int commonest_line(const stop_list *stops, size_t *times) {
    int best = 0;
    *times = 0;
    for (size_t start = 0, end = 0; start < stops->count; start = end) {
        while (end < stops->count && stops->lines[end] == stops->lines[start])
            end++;
        if (end - start > *times) {
            *times = end - start;
            best = stops->lines[start];
        }
    }
    return best;
}

typedef struct {
    int first, last;
    size_t inside; // Stops.
} line_range;

static line_range narrowest_range(const stop_list *stops) {
    size_t wanted = (size_t)ceil(MOST_OF_THE_STOPS * (double)stops->count), best = 0;
    const int *lines = stops->lines;
    for (size_t start = 1; start + wanted <= stops->count; start++)
        if (lines[start + wanted - 1] - lines[start] < lines[best + wanted - 1] - lines[best])
            best = start;
    line_range range = {lines[best], lines[best + wanted - 1]};
    for (size_t i = 0; i < stops->count; i++)
        range.inside += lines[i] >= range.first && lines[i] <= range.last;
    return range;
}

static void observe_stops(const program *tested, stop_list *stops, observation *seen) {
    qsort(stops->lines, stops->count, sizeof *stops->lines, by_value);
    size_t times = 0;
    seen->line = commonest_line(stops, &times);
    line_range range = narrowest_range(stops);
    place_text where = source_place(tested, seen->line);
    const char *place = where.text;
    tl_text *text = &seen->text;
    if (stops->count == 1)
        tl_text_format(text, _("%s: stopped once on this case, it was here:"), place);
    else if (times == stops->count)
        tl_text_format(text, _("%s: stopped %zu times on this case, it was always here:"), place,
                       times);
    else if (range.inside > times)
        tl_text_format(text,
                       _("%s: of %zu stops on this case, %zu were within lines %d to %d, and most "
                         "(%zu) here:"),
                       place, stops->count, range.inside, range.first, range.last, times);
    else
        tl_text_format(text, _("%s: of %zu stops on this case, most (%zu) were here:"), place,
                       stops->count, times);
    text_add_source_line(text, tested, seen->line);
}

// On a judge's large stack, endless recursion uses up the JVM's time or memory before it overflows.
static bool overflows_a_smaller_stack(const explain_job *job, observation *seen) {
    const program *tested = job->tested;
    if (!tested->language || !tested->language->runs_on->stack_option)
        return false;
    const char *option = tested->language->runs_on->stack_option;
    g_autofree char *smaller = string_format("%s32m", option);
    program variant = *tested;
    variant.limits.memory_bytes += 1 << 30; // Overflowing takes several times the stack.
    g_auto(string_list) command = {0};
    for (char *const *word = tested->run.items; *word; word++)
        list_add(&command, g_str_has_prefix(*word, option) ? smaller : *word);
    variant.run = command;
    g_auto(trial) result = trial_of_variant(job, &variant, SECONDS_TO_OVERFLOW);
    trace thrown = trace_of_exception(tested, tl_text_span(&result.run.errors));
    if (thrown.line && span_holds(thrown.cause, tested->language->runs_on->stack_overflow)) {
        seen->line = thrown.line;
        tl_text_format(&seen->text,
                       _("%s: given a stack of 32 MB, it recurses until that overflows here:"),
                       source_place(tested, thrown.line).text);
        text_add_source_line(&seen->text, tested, thrown.line);
    }
    return seen->line != 0;
}

// The first half of the run is left out, since that is where input is read.
void find_hot_spot(const explain_job *job, explanation *why) {
    const failure *found = job->found;
    if (!found->item.large && overflows_a_smaller_stack(job, &why->observed[OBSERVED_HOT_SPOT]))
        return;
    if (problem_is_interactive(job->problem)) // It would be stopped with nobody to talk to.
        return;
    const supervisor_report *used = &found->result.run.report;
    double seconds = used->cpu_seconds;
    if (found->result.verdict == TIME_LIMIT)
        seconds =
            fmin(job->tested->limits.cpu_seconds,
                 fmax(SECONDS_FOR_A_SMALL_CASE,
                      found->item.large ? SHARE_OF_THE_JOB * job->seconds : job->manner.cut_off));
    stops_job stopping = {.order = {.input = tl_text_span(&found->item.input),
                                    .limits = job->tested->limits,
                                    .variation = found->result.variation,
                                    .give_up_at = job->manner.give_up_at},
                          .from_seconds = seconds / 2,
                          .to_seconds = seconds,
                          .sleeps = used->over == OVER_WALL};
    stop_list stops = stops_take(job->tested, &stopping);
    if (stops.count)
        observe_stops(job->tested, &stops, &why->observed[OBSERVED_HOT_SPOT]);
    free(stops.lines);
}
