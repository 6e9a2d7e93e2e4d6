#include "bench/gate.h"

#include "base/translation.h"
#include "bench/likeness.h"
#include "bench/series.h"

typedef struct {
    const json_object *result, *old;
    double limit; // As a ratio.
    size_t compared;
    json_object *slower, *unclear, *not_compared, *not_timed;
} tally;

bool gate_check_saved_run(const json_object *old, const char *path, tl_error *error) {
    const json_object *runs = json_member(old, KEY_BENCHMARKS);
    for (size_t i = 0; i < json_length(runs); i++)
        if (repetition_is_damaged(json_item(runs, i)))
            return TL_FAIL(
                error, TL_BAD_INPUT,
                "%s: benchmarks[%zu] needs a name such as ID/SOLVER/WORKLOAD and times above 0",
                path, i);
    g_auto(series_list) list = series_read(old);
    bool is_repeated = false;
    for (size_t i = 0; i < list.count; i++)
        is_repeated |= list.items[i].count > 1;

    return is_repeated ||
           TL_FAIL(error, TL_BAD_INPUT,
                   "%s: has no benchmark with two repetitions or more, so its noise is unknown",
                   path);
}

static void add_row(json_object *list, const char *contender, const char *workload, bool is_whole) {
    json_object *row = json_put_object(list, NULL);
    json_put_string(row, KEY_CONTENDER, contender);
    json_put_string(row, KEY_WORKLOAD, workload);
    json_put_bool(row, KEY_WITHOUT_START_UP, !is_whole);
}

// `timed` is the entry itself, or its part without start-up.
static void weigh(tally *rows, const json_object *entry, const json_object *timed) {
    const char *workload = json_string(entry, KEY_WORKLOAD);
    json_object *list = rows->not_compared;
    time_ratio change;
    if (ratio_read(json_member(timed, KEY_AGAINST_SAVED_RUN), &change) &&
        ratio_has_interval(change) && runs_share_cases(rows->result, rows->old, workload)) {
        rows->compared++;
        if (change.high <= rows->limit)
            return;
        list = change.ratio > rows->limit && !change.within_noise ? rows->slower : rows->unclear;
    }
    add_row(list, json_string(entry, KEY_CONTENDER), workload, timed == entry);
}

// Beside programs, the built-in solvers are only there to show what the machine did.
static bool is_gated(const json_object *result, const char *contender) {
    const json_object *programs = json_member(result, KEY_PROGRAMS);
    return !programs || json_item_with(programs, KEY_PATH, contender);
}

static void find_untimed(tally *rows, bool is_whole) {
    series_list (*reader)(const json_object *) =
        is_whole ? series_read : series_read_without_start_up;
    g_auto(series_list) now = reader(rows->result), before = reader(rows->old);
    for (size_t i = 0; i < before.count; i++) {
        const series *earlier = &before.items[i];
        if (is_gated(rows->old, earlier->contender) &&
            !series_find(&now, earlier->contender, earlier->workload))
            add_row(rows->not_timed, earlier->contender, earlier->workload, is_whole);
    }
}

static const char *obstacle(const tally *rows, bool is_forced) {
    if (rows->compared == 0)
        return _("Nothing could be compared: a benchmark needs the same name, the same cases and "
                 "two repetitions or more in both runs.");
    if (!is_forced && !runs_share_processor(rows->result, rows->old))
        return _("The two runs were made on different processors. Make both on one machine, or "
                 "give --force.");
    if (!is_forced && !runs_share_optimisation(rows->result, rows->old))
        return _("Only one of the two runs was built with optimisation. Build both alike, or give "
                 "--force.");
    return NULL;
}

gate_verdict put_gate(json_object *result, const json_object *old, gate_rule rule) {
    static const char *const names[] = {
        [GATE_PASSED] = "passed", [GATE_FAILED] = "slower", [GATE_UNDECIDED] = "undecided"};
    json_object *gate = json_put_object(result, KEY_GATE),
                *summary = json_member(result, KEY_SUMMARY);
    tally rows = {.result = result, .old = old, .limit = 1 + rule.percent / 100};
    rows.slower = json_put_array(gate, KEY_SLOWER);
    rows.unclear = json_put_array(gate, KEY_UNCLEAR);
    rows.not_compared = json_put_array(gate, KEY_NOT_COMPARED);
    rows.not_timed = json_put_array(gate, KEY_NOT_TIMED);
    JSON_EACH (entry, summary) {
        const json_object *own = json_member(entry, KEY_WITHOUT_START_UP);
        if (is_gated(result, json_string(entry, KEY_CONTENDER)))
            weigh(&rows, entry, entry);
        if (own)
            weigh(&rows, entry, own);
    }
    find_untimed(&rows, true);
    find_untimed(&rows, false);
    const char *reason = obstacle(&rows, rule.is_forced);
    gate_verdict verdict = json_length(rows.slower) ? GATE_FAILED : GATE_PASSED;
    if (reason)
        verdict = GATE_UNDECIDED;
    json_put_real(gate, KEY_FAIL_ABOVE, rule.percent);
    json_put_count(gate, KEY_COMPARED, rows.compared);
    json_put_string(gate, KEY_VERDICT, names[verdict]);
    json_put_string(gate, KEY_REASON, reason);
    return verdict;
}
