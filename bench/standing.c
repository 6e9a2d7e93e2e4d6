#include "bench/standing.h"

#include "base/translation.h"

#include <math.h>
#include <string.h>

// One solver's speed as a multiple of another's, on the workloads that both were timed on.
typedef struct {
    int workloads;
    double overall, lowest; // The first is a geometric mean.
    const char *weakest;
} relative_speed;

static bool is_of(const json_object *entry, const char *solver) {
    return strcmp(json_string(entry, KEY_CONTENDER), solver) == 0;
}

static relative_speed speed_against(const json_object *summary, const char *solver,
                                    const char *other) {
    relative_speed speed = {.lowest = INFINITY};
    double logarithms = 0;
    JSON_EACH (own, summary) {
        JSON_EACH (theirs, summary) {
            if (!is_of(own, solver) || !is_of(theirs, other) ||
                !json_same_string(own, theirs, KEY_WORKLOAD))
                continue;
            double ratio = json_number(theirs, KEY_NANOSECONDS) / json_number(own, KEY_NANOSECONDS);
            logarithms += log(ratio);
            speed.workloads++;
            if (!speed.weakest || ratio < speed.lowest) {
                speed.lowest = ratio;
                speed.weakest = json_string(own, KEY_WORKLOAD);
            }
        }
    }
    speed.overall = speed.workloads ? exp(logarithms / speed.workloads) : 0;
    return speed;
}

static char *speed_in_words(double ratio) {
    double factor = ratio < 1 ? 1 / ratio : ratio;
    return string_format(ratio < 1 ? _("%.*fx slower") : _("%.*fx faster"), factor < 10 ? 1 : 0,
                         factor);
}

// The baseline is the measure, or under a filter that leaves it out, the first other solver.
static void put_standing(json_object *standings, const json_object *result, const char *solver) {
    const json_object *summary = json_member(result, KEY_SUMMARY);
    const char *measure = NULL;
    int place = 1, count = 1;
    JSON_EACH (entry, summary) {
        const char *other = json_string(entry, KEY_CONTENDER);
        if (is_of(entry, solver) || json_item_with(summary, KEY_CONTENDER, other) != entry)
            continue;
        relative_speed speed = speed_against(summary, solver, other);
        if (!speed.workloads)
            continue;
        count++;
        place += speed.overall < 1;
        if (!measure || strcmp(other, json_string(result, KEY_BASELINE)) == 0)
            measure = other;
    }
    if (!measure) {
        json_put_format(standings, NULL,
                        _("%s was timed alone, so there is nothing to rank it by."), solver);
        return;
    }
    relative_speed speed = speed_against(summary, solver, measure);
    g_autofree char *overall = speed_in_words(speed.overall),
                    *lowest = speed_in_words(speed.lowest);
    json_put_format(
        standings, NULL,
        _("%s ranks %d of %d, overall %s than %s, and is weakest on %s, where it is %s."), solver,
        place, count, overall, measure, speed.weakest, lowest);
}

void put_standings(json_object *result) {
    const json_object *outside = json_member(result, KEY_OUTSIDE_SOLVERS);
    json_object *standings = outside ? json_put_array(result, KEY_STANDINGS) : NULL;
    JSON_EACH (name, outside)
        if (json_item_with(json_member(result, KEY_SUMMARY), KEY_CONTENDER, json_text(name)))
            put_standing(standings, result, json_text(name));
}
