#include "judge/pattern/conditions.h"

#include <math.h>

enum { LEAST_FAILURES = 5, LEAST_OUTSIDE = 10, FAILURES_FOR_A_STRAY_ONE = 20 };
enum {
    SIZE_CLASSES = 32,
    LEAST_FOR_A_SHARE = 20,
    FEW_NEAR_CASES = 48,
    LEAST_NEAR_MISSES = 12,
    NEAR_MISSES_FOR_A_COST = 8
};
// Some hundreds of patterns are weighed, so luck has to be very unlikely for each.
static const double MOST_LUCK = -13, MOST_LUCK_FOR_A_PART = -7;
// Of the cases inside, the share that must fail. Nearly any mistake needs a case of some size, so
// a bound says something only if it all but decides the matter.
static const double LEAST_SHARE_FOR_A_FACT = 0.3, LEAST_SHARE_FOR_A_BOUND = 0.8,
                    LEAST_SHARE_FOR_A_TESTED_BOUND = 0.6;
static const double WEIGHT_OF_A_PAIR = 1.25;

static double log_choose(size_t whole, size_t part) {
    int sign = 0;
    return lgamma_r((double)whole + 1, &sign) - lgamma_r((double)part + 1, &sign) -
           lgamma_r((double)(whole - part) + 1, &sign);
}

// The first term of Fisher's exact test, which is nearly all of it this far out.
double split_luck(split_counts counts) {
    if (counts.failed_inside * counts.outside <= counts.failed_outside * counts.inside)
        return 0;
    return log_choose(counts.inside, counts.failed_inside) +
           log_choose(counts.outside, counts.failed_outside) -
           log_choose(counts.inside + counts.outside, counts.failed_inside + counts.failed_outside);
}

static void count_case(split_counts *counts, bool is_inside, bool failed) {
    counts->inside += is_inside;
    counts->outside += !is_inside;
    counts->failed_inside += is_inside && failed;
    counts->failed_outside += !is_inside && failed;
}

static bool pattern_holds(const pattern *held, const tried_case *item) {
    return condition_holds(held->conditions[0], item) &&
           condition_holds(held->conditions[held->count - 1], item);
}

static split_counts split_by(const tried_cases *cases, const pattern *held, bool with_near) {
    split_counts counts = {0};
    for (const tried_case *one = cases->items; one < cases->items + cases->count; one++)
        if (with_near || !one->is_near)
            count_case(&counts, pattern_holds(held, one), one->failed);
    return counts;
}

static const case_measure *measure_in(const tried_cases *cases, const pattern *held, size_t part) {
    return &cases->measures->items[held->conditions[part].measure];
}

static double merit(const tried_cases *cases, const pattern *held) {
    double weight =
        MAX(measure_in(cases, held, 0)->weight, measure_in(cases, held, held->count - 1)->weight);
    // Of two pairs that share their less plain condition, the other decides.
    if (held->count > 1)
        weight = WEIGHT_OF_A_PAIR * weight +
                 (measure_in(cases, held, 0)->weight + measure_in(cases, held, 1)->weight - 2) / 4;
    return -split_luck(held->counts) / weight;
}

static bool holds_the_failures(const tried_cases *cases, split_counts counts) {
    return counts.failed_outside * FAILURES_FOR_A_STRAY_ONE <=
           (cases->is_strict ? 0 : counts.failed_inside);
}

size_t rank_conditions(const tried_cases *cases, condition ranked[MOST_RANKED]) {
    double merits[MOST_RANKED];
    size_t count = 0;
    for (size_t i = 0; i < cases->measures->count; i++) {
        if (measure_is_refuted(cases, i))
            continue;
        pattern single = {1, {{i, cases->measures->items[i].sign ? cases->least[i] : 1}}};
        single.counts = split_by(cases, &single, true);
        if (!single.counts.outside || !holds_the_failures(cases, single.counts))
            continue;
        single.counts.inside++; // The finding, which may be the only failure so far.
        single.counts.failed_inside++;
        double own = merit(cases, &single);
        size_t place = count;
        for (; place && merits[place - 1] < own; place--)
            if (place < MOST_RANKED) {
                merits[place] = merits[place - 1];
                ranked[place] = ranked[place - 1];
            }
        if (place < MOST_RANKED) {
            merits[place] = own;
            ranked[place] = single.conditions[0];
        }
        count = MIN(count + 1, MOST_RANKED);
    }
    return count;
}

static bool meets_the_other(const pattern *held, size_t part, const tried_case *item) {
    return held->count == 1 || condition_holds(held->conditions[1 - part], item);
}

// Two for each doubling.
static size_t size_class(size_t size) {
    size_t rough = 0;
    for (; size >= 4; size /= 2)
        rough += 2;
    return MIN(rough + size, SIZE_CLASSES - 1);
}

// Large cases have more of everything, and fail more often. So unless the condition is about size,
// only cases of about one size are compared.
static bool tells_by_itself(const tried_cases *cases, const pattern *held, size_t part) {
    split_counts by_size[SIZE_CLASSES] = {0};
    bool is_size = measure_in(cases, held, part)->is_size;
    for (const tried_case *one = cases->items; one < cases->items + cases->count; one++)
        if (meets_the_other(held, part, one))
            count_case(&by_size[is_size ? 0 : size_class(one->size)],
                       condition_holds(held->conditions[part], one), one->failed);
    double luck = 0;
    for (size_t i = 0; i < SIZE_CLASSES; i++)
        luck += split_luck(by_size[i]);
    return luck < (held->count == 1 ? MOST_LUCK : MOST_LUCK_FOR_A_PART);
}

// Cases near a failing one fail more often than others do, so they count only for want of others.
static double share_that_fails(const tried_cases *cases, const pattern *held) {
    split_counts counts = cases->near_count ? split_by(cases, held, false) : held->counts;
    if (counts.inside < LEAST_FOR_A_SHARE)
        counts = held->counts;
    return (double)counts.failed_inside / (double)counts.inside;
}

static bool separates(const tried_cases *cases, const pattern *held) {
    split_counts counts = held->counts;
    size_t last = held->count - 1;
    bool has_bound = measure_in(cases, held, 0)->sign || measure_in(cases, held, last)->sign;
    double least_share = !has_bound         ? LEAST_SHARE_FOR_A_FACT
                         : cases->is_strict ? LEAST_SHARE_FOR_A_TESTED_BOUND
                                            : LEAST_SHARE_FOR_A_BOUND;
    return counts.failed_inside >= LEAST_FAILURES && counts.outside >= LEAST_OUTSIDE &&
           holds_the_failures(cases, counts) &&
           counts.failed_outside * FAILURES_FOR_A_STRAY_ONE <= counts.outside &&
           split_luck(counts) < MOST_LUCK && share_that_fails(cases, held) >= least_share &&
           (!cases->is_strict ||
            (tells_by_itself(cases, held, 0) && (!last || tells_by_itself(cases, held, last))));
}

// The fewer cases inside fail, the less a pass outside shows, and a far-fetched condition needs
// more of them. Some sources can make no near cases, or have few left that are new.
bool pattern_is_tested(const tried_cases *cases, const pattern *held) {
    double share = (double)held->counts.failed_inside / (double)held->counts.inside;
    bool counts_all = cases->near_count < FEW_NEAR_CASES;
    for (size_t part = 0; part < held->count && cases->is_strict; part++) {
        double misses = 0;
        for (const tried_case *one = cases->items; one < cases->items + cases->count; one++)
            misses += (one->is_near || counts_all) && meets_the_other(held, part, one) &&
                      !condition_holds(held->conditions[part], one);
        int cost = measure_in(cases, held, part)->described.cost;
        if (misses * share * share < LEAST_NEAR_MISSES + NEAR_MISSES_FOR_A_COST * cost)
            return false;
    }
    return true;
}

static void offer(const tried_cases *cases, pattern held, bool must_be_tested, pattern *best) {
    held.counts = split_by(cases, &held, true);
    if ((best->count == 0 || merit(cases, &held) > merit(cases, best)) && separates(cases, &held) &&
        (!must_be_tested || pattern_is_tested(cases, &held)))
        *best = held;
}

pattern best_pattern(const tried_cases *cases, bool must_be_tested) {
    condition ranked[MOST_RANKED];
    size_t count = rank_conditions(cases, ranked);
    pattern best = {0};
    for (size_t i = 0; i < count; i++)
        offer(cases, (pattern){1, {ranked[i]}}, must_be_tested, &best);
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count; j++) {
            bool swaps = ranked[i].measure > ranked[j].measure;
            offer(cases, (pattern){2, {ranked[swaps ? j : i], ranked[swaps ? i : j]}},
                  must_be_tested, &best);
        }
    return best;
}

// To two digits.
static int64_t rounded_down(int64_t number) {
    int64_t unit = 1;
    for (int64_t rest = number; rest >= 100 || rest <= -100; rest /= 10)
        unit *= 10;
    int64_t over = (number % unit + unit) % unit;
    return number > INT64_MIN + over + 1 ? number - over : number;
}

void pattern_allow_for_gaps(const tried_cases *cases, pattern *held) {
    for (size_t part = 0; part < held->count && cases->is_strict; part++) {
        condition *test = &held->conditions[part];
        int64_t below = NOT_MEASURED;
        for (const tried_case *one = cases->items; one < cases->items + cases->count; one++)
            if (!condition_holds(*test, one) && meets_the_other(held, part, one))
                below = MAX(below, one->values[test->measure]);
        if (measure_in(cases, held, part)->sign && below != NOT_MEASURED && below + 1 < test->bound)
            test->bound = rounded_down(below + 1);
    }
    held->counts = split_by(cases, held, true);
}
