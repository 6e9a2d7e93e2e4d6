#include "bench/likeness.h"

#include "base/translation.h"
#include "bench/comparison.h"
#include "bench/ratio.h"

#include <math.h>
#include <string.h>

static const double BUSY_LOAD = 0.25;

static bool agree_on(const json_object *first, const json_object *second, const char *key) {
    json_object *one = json_member(first, key), *other = json_member(second, key);
    return !one || !other ||
           strcmp(json_object_get_string(one), json_object_get_string(other)) == 0;
}

bool runs_share_processor(const json_object *result, const json_object *old) {
    return agree_on(result, old, KEY_PROCESSOR);
}

bool runs_share_optimisation(const json_object *result, const json_object *old) {
    return json_member(result, KEY_PROGRAMS) || agree_on(result, old, KEY_OPTIMISED);
}

static uint64_t workload_seed(const json_object *result) {
    return json_member(result, KEY_SEED) ? json_count(result, KEY_SEED) : USUAL_WORKLOAD_SEED;
}

bool runs_share_cases(const json_object *result, const json_object *old, const char *workload) {
    if (json_member(result, KEY_PROGRAMS))
        return agree_on(result, old, KEY_CASES) && agree_on(result, old, KEY_INPUT_SHA256);
    const json_object *now = json_item_with(json_member(result, KEY_WORKLOADS), KEY_NAME, workload),
                      *before = json_item_with(json_member(old, KEY_WORKLOADS), KEY_NAME, workload);
    return workload_seed(result) == workload_seed(old) && agree_on(now, before, KEY_CASES) &&
           agree_on(now, before, KEY_INPUT_BYTES);
}

// Nobody is likely to have changed the baseline solver, nor any solver while working on a program.
static bool is_control(const json_object *result, const json_object *entry) {
    return json_member(result, KEY_PROGRAMS)
               ? !summary_is_of_program(entry)
               : strcmp(json_string(entry, KEY_CONTENDER), json_string(result, KEY_BASELINE)) == 0;
}

static void doubt_controls(json_object *notes, const json_object *result, const json_object *old) {
    double logarithms = 0, count = 0;
    JSON_EACH (entry, json_member(result, KEY_SUMMARY)) {
        time_ratio change;
        if (is_control(result, entry) &&
            runs_share_cases(result, old, json_string(entry, KEY_WORKLOAD)) &&
            ratio_read(json_member(entry, KEY_AGAINST_SAVED_RUN), &change)) {
            logarithms += change.within_noise ? 0 : log(change.ratio);
            count++;
        }
    }
    if (fabs(logarithms) <= count * log(DRIFT_BETWEEN_RUNS))
        return;
    g_auto(tl_text) factor = {0};
    text_add_factor(&factor, exp(logarithms / count));
    if (json_member(result, KEY_PROGRAMS))
        json_put_format(
            notes, NULL,
            _("The built-in solvers ran %s than in the saved run. Unless tiltlab changed, the "
              "machine did."),
            factor.data);
    else
        json_put_format(
            notes, NULL,
            _("The baseline %s ran %s than in the saved run. Unless it or its build changed, the "
              "machine did."),
            json_string(result, KEY_BASELINE), factor.data);
}

static void doubt_cases(json_object *notes, const json_object *result, const json_object *old) {
    if (json_member(result, KEY_PROGRAMS) && !runs_share_cases(result, old, NULL))
        json_put_format(
            notes, NULL,
            _("The saved run timed other cases. Give both runs the same --suite or --seed."));
    JSON_EACH (load, json_member(result, KEY_WORKLOADS)) {
        const char *name = json_string(load, KEY_NAME);
        if (!runs_share_cases(result, old, name))
            json_put_format(notes, NULL, _("In the saved run the workload %s had other cases."),
                            name);
    }
}

void put_doubts(json_object *result, const json_object *old) {
    json_object *notes = json_put_array(result, KEY_NOTES);
    if (json_number(result, KEY_OTHER_LOAD) > BUSY_LOAD)
        json_put_format(notes, NULL,
                        _("Other processes took %.0f%% of the machine during this run."),
                        100 * json_number(result, KEY_OTHER_LOAD));
    if (!old)
        return;
    if (json_number(old, KEY_OTHER_LOAD) > BUSY_LOAD)
        json_put_format(notes, NULL,
                        _("Other processes took %.0f%% of the machine during the saved run."),
                        100 * json_number(old, KEY_OTHER_LOAD));
    if (!json_member(old, KEY_PROCESSOR))
        json_put_format(
            notes, NULL,
            _("The saved run does not name its processor, and may be from another machine."));
    else if (!runs_share_processor(result, old))
        json_put_format(notes, NULL, _("The saved run was made on %s, and this one on %s."),
                        json_string(old, KEY_PROCESSOR), json_string(result, KEY_PROCESSOR));
    if (!runs_share_optimisation(result, old))
        json_put_format(
            notes, NULL,
            _("The solvers were built with optimisation for only one of the two runs."));
    doubt_cases(notes, result, old);
    doubt_controls(notes, result, old);
}
