#include "judge/explain/conditions.h"

#include "base/translation.h"

#include <math.h>

enum { LEAST_FAILURES = 5, LEAST_OUTSIDE = 10, FAILURES_FOR_A_STRAY_ONE = 20 };
// Some hundreds of patterns are weighed, so luck has to be very unlikely for each.
static const double MOST_LUCK = -13;
// Of the cases inside, the share that must fail. Nearly any mistake needs a case of some size, so
// a bound says something only if it all but decides the matter.
static const double LEAST_SHARE_FOR_A_TRAIT = 0.3, LEAST_SHARE_FOR_A_BOUND = 0.8;
// How much better than the best so far a less natural pattern has to be.
static const double MARGIN_FOR_A_QUANTITY = 1.1, MARGIN_FOR_A_PAIR = 1.25;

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

static bool holds(const condition *test, const case_properties *properties) {
    if (test->kind == HAS_TRAIT)
        return properties->traits >> test->which & 1;
    int64_t value = properties->values[test->which];
    if (value == NO_VALUE)
        return false;
    return test->kind == IS_EXACTLY    ? value == test->bound
           : test->kind == IS_AT_LEAST ? value >= test->bound
                                       : value <= test->bound;
}

static void count(const tried_cases *cases, pattern *tried) {
    split_counts counts = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const tried_case *entry = &cases->items[i];
        bool is_inside = holds(&tried->conditions[0], &entry->properties) &&
                         holds(&tried->conditions[tried->count - 1], &entry->properties);
        counts.inside += is_inside;
        counts.outside += !is_inside;
        counts.failed_inside += is_inside && entry->failed;
        counts.failed_outside += !is_inside && entry->failed;
    }
    tried->counts = counts;
}

static bool holds_the_failures(split_counts counts) {
    return counts.failed_outside * FAILURES_FOR_A_STRAY_ONE <= counts.failed_inside;
}

static bool is_a_bound(const condition *test) {
    return test->kind == IS_AT_LEAST || test->kind == IS_AT_MOST;
}

static bool separates(const pattern *tried) {
    split_counts counts = tried->counts;
    bool has_bound =
        is_a_bound(&tried->conditions[0]) || is_a_bound(&tried->conditions[tried->count - 1]);
    double least_share = has_bound ? LEAST_SHARE_FOR_A_BOUND : LEAST_SHARE_FOR_A_TRAIT;
    return counts.failed_inside >= LEAST_FAILURES && counts.outside >= LEAST_OUTSIDE &&
           holds_the_failures(counts) &&
           counts.failed_outside * FAILURES_FOR_A_STRAY_ONE <= counts.outside &&
           (double)counts.failed_inside >= least_share * (double)counts.inside &&
           split_luck(counts) < MOST_LUCK;
}

// The bounds are the tightest that hold for the finding and for every failure.
static size_t add_quantity(const tried_cases *cases, const case_properties *finding, size_t which,
                           condition *out) {
    int64_t own = finding->values[which], least = own, most = own;
    if (own == NO_VALUE)
        return 0;
    for (size_t i = 0; i < cases->count; i++) {
        const tried_case *entry = &cases->items[i];
        int64_t value = entry->properties.values[which];
        if (entry->failed && value != NO_VALUE) {
            least = MIN(least, value);
            most = MAX(most, value);
        }
    }
    out[0] = (condition){IS_EXACTLY, which, own};
    out[1] = (condition){IS_AT_LEAST, which, least};
    out[2] = (condition){IS_AT_MOST, which, most};
    return 3;
}

static void offer(const tried_cases *cases, pattern tried, pattern *best) {
    count(cases, &tried);
    double margin = tried.count > best->count ? MARGIN_FOR_A_PAIR : 1;
    if (tried.conditions[tried.count - 1].kind != HAS_TRAIT)
        margin *= best->conditions[best->count > 1].kind == HAS_TRAIT ? MARGIN_FOR_A_QUANTITY : 1;
    if (separates(&tried) &&
        (best->count == 0 || split_luck(tried.counts) < margin * split_luck(best->counts)))
        *best = tried;
}

pattern best_pattern(const problem_model *problem, const tried_cases *cases,
                     const case_properties *finding) {
    condition conditions[MOST_TRAITS + 3 * QUANTITY_COUNT];
    size_t offered = 0, kept = 0;
    for (size_t trait = 0; trait < problem->trait_count; trait++)
        if (finding->traits >> trait & 1)
            conditions[offered++] = (condition){HAS_TRAIT, trait};
    for (size_t which = 0; which < QUANTITY_COUNT; which++)
        offered += add_quantity(cases, finding, which, conditions + offered);
    pattern best = {0};
    for (size_t i = 0; i < offered; i++) {
        pattern single = {1, {conditions[i]}};
        count(cases, &single);
        if (holds_the_failures(single.counts) && single.counts.outside > 0) {
            conditions[kept++] = conditions[i];
            offer(cases, single, &best);
        }
    }
    for (size_t i = 0; i < kept; i++)
        for (size_t j = i + 1; j < kept; j++)
            offer(cases, (pattern){2, {conditions[i], conditions[j]}}, &best);
    return best;
}

void pattern_write(const problem_model *problem, const pattern *found, tl_text *out) {
    const char *const names[QUANTITY_COUNT] = {
        [QUANTITY_ANSWER] = C_("subject", "the right answer"),
        [QUANTITY_ROWS] = C_("subject", "the number of rows"),
        [QUANTITY_COLUMNS] = C_("subject", "the number of columns"),
        [QUANTITY_FIRST_NUMBER] = C_("subject", "the first number of the input"),
        [QUANTITY_SECOND_NUMBER] = C_("subject", "the second number of the first line"),
        [QUANTITY_LARGEST_NUMBER] = C_("subject", "the largest number of the input"),
        [QUANTITY_SMALLEST_NUMBER] = C_("subject", "the smallest number of the input"),
        [QUANTITY_LONGEST_WORD] = C_("subject", "the length of the longest word"),
        [QUANTITY_REPEATS] = C_("subject", "the number of equal values in a line"),
    };
    for (size_t i = 0; i < found->count; i++) {
        const condition *test = &found->conditions[i];
        tl_text_add(out, i ? C_("conditions", "; and ") : "");
        if (test->kind == HAS_TRAIT)
            tl_text_add(out, problem->traits[test->which].clause);
        else
            tl_text_format(
                out,
                // Translators: like a trait's clause, these three qualify the word for cases.
                test->kind == IS_EXACTLY    ? _("where %s is %lld")
                : test->kind == IS_AT_LEAST ? _("where %s is at least %lld")
                                            : _("where %s is at most %lld"),
                names[test->which], (long long)test->bound);
    }
}
