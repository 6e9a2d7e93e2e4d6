// Holds a solution's verdicts, its scores and its times against what the package expects of it.
#include "judge/package/stages.h"

#include "base/memory.h"
#include "judge/suite/scores.h"

#include "system/saved_result.h"
#include <math.h>

// Scores are sums of decimals.
static const double SLACK = 1e-6;
static const package_remark FAULT = {STAGE_SOLUTIONS, "verdict", .is_fault = true},
                            ON_TIME = {STAGE_SOLUTIONS, "margin"};

// Of the tests that an expectation is about.
typedef struct {
    size_t count;
    const test_case *forbidden; // The first with a verdict that is not permitted.
    bool has_required;
    double worst_seconds;
} outcome;

static outcome outcome_of(const test_suite *suite, const judgement *judged,
                          const expectation *wanted) {
    outcome found = {0};
    for (size_t i = 0; i < suite->cases.count; i++) {
        const test_result *result = &judged->tests[i];
        if (!expectation_covers(wanted, suite->cases.items[i].test->name))
            continue;
        found.count++;
        if (!result->was_run)
            continue;
        if (!found.forbidden && !(wanted->permitted & VERDICT_BIT(result->verdict)))
            found.forbidden = &suite->cases.items[i];
        found.has_required |= (wanted->required & VERDICT_BIT(result->verdict)) != 0;
        found.worst_seconds = fmax(found.worst_seconds, result->seconds);
    }
    return found;
}

bool expectations_need_case(const package_review *self, const solution_run *run, size_t place) {
    bool is_needed = false;
    for (size_t i = 0; i < run->solution->expected->len; i++) {
        const expectation *wanted = solution_expectation_at(run->solution, i);
        outcome found = outcome_of(self->suite, &run->judged, wanted);
        if (found.forbidden)
            return false;
        is_needed |= expectation_covers(wanted, self->suite->cases.items[place].test->name) &&
                     ((!found.has_required && wanted->required != SET_ANY) ||
                      !(wanted->permitted & SET_SLOW) || (wanted->message && !run->has_message[i]));
    }
    return is_needed;
}

// The caller frees it.
static char *names_of(unsigned verdicts) {
    static const verdict named[] = {PASSED, WRONG_ANSWER, TIME_LIMIT, RUNTIME_ERROR, MEMORY_LIMIT};
    tl_text names = {0};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if ((verdicts & VERDICT_BIT(named[i])) &&
            !(named[i] == MEMORY_LIMIT && (verdicts & VERDICT_BIT(RUNTIME_ERROR))))
            tl_text_format(&names, "%s%s", names.length ? _(" or ") : "",
                           verdict_in_words(verdict_name(named[i])));
    return names.data ? names.data : tl_duplicate("");
}

static void compare_verdicts(package_review *self, const solution_run *run,
                             const expectation *wanted, const outcome *found) {
    const char *name = run->solution->program->name;
    const judgement *judged = &run->judged;
    if (found->forbidden) {
        const char *detail =
            found->forbidden == judged->failed_case ? tl_text_string(&judged->detail) : "";
        review_remark(self, FAULT, NULL, _("%s gets %s on the test %s, and should not%s%s"), name,
                      verdict_in_words(verdict_name(
                          judged->tests[found->forbidden - self->suite->cases.items].verdict)),
                      found->forbidden->test->name, *detail ? ": " : "", detail);
    } else if (found->count && !found->has_required && wanted->required != SET_ANY) {
        g_autofree char *verdicts = names_of(wanted->required);
        if (wanted->scope)
            review_remark(self, FAULT, NULL, _("%s should get %s on some test of %s, and does not"),
                          name, verdicts, wanted->scope);
        else
            review_remark(self, FAULT, NULL, _("%s should get %s on some test, and does not"), name,
                          verdicts);
    }
}

static void compare_scores(package_review *self, const solution_run *run,
                           const expectation *wanted) {
    const test_groups *groups = self->suite->groups;
    const char *name = run->solution->program->name;
    if (!groups || !groups->are_scored || !(wanted->bounds_score || wanted->wants_partial_score))
        return;
    g_autofree group_result *results = scores_of(self->suite, &run->judged);
    double most = score_at_most(self->suite, groups->items[0]), total = results[0].score;
    if (wanted->wants_partial_score &&
        (total > most - SLACK || (total < SLACK && !results[0].is_accepted)))
        review_remark(self, FAULT, NULL, _("%s scores %g, and should get a part of the score"),
                      name, total);
    for (size_t i = 0; i < groups->count && wanted->bounds_score; i++) {
        const test_group *group = groups->items[i];
        bool is_meant = expectation_covers(wanted, group->name) &&
                        !(group->parent && expectation_covers(wanted, group->parent->name));
        double score = results[i].score;
        if (is_meant && (score < wanted->least_score - SLACK || score > wanted->most_score + SLACK))
            review_remark(self, FAULT, NULL, _("%s scores %g%s%s, and should score from %g to %g"),
                          name, score, i ? " @ " : "", group->name, wanted->least_score,
                          wanted->most_score);
    }
}

// Times depend on the machine, so these are only advice.
static void compare_time(package_review *self, const solution_run *run, const expectation *wanted,
                         const outcome *found) {
    const problem_model *problem = self->problem;
    const problem_package *package = problem->package;
    const char *name = run->solution->program->name;
    double share = found->worst_seconds / problem->seconds;
    if (wanted->sets_time_limit && share * package->margin_of_accepted > 1 + SLACK &&
        !package->lacks_time_limit)
        review_remark(self, ON_TIME, NULL,
                      _("%s takes %.0f%% of the time limit here, where up to %.0f%% is safe"), name,
                      100 * share, 100 / package->margin_of_accepted);
    else if (wanted->needs_time_margin && share > 1 && share < package->margin_of_slow)
        review_remark(
            self, ON_TIME, NULL,
            _("%s takes only %.0f%% of the time limit here, where %.0f%% or more is safe"), name,
            100 * share, 100 * package->margin_of_slow);
}

void expectations_compare(package_review *self, solution_run *run) {
    const judgement *judged = &run->judged;
    const char *name = run->solution->program->name;
    if (judged->error.kind == TL_BAD_INPUT)
        review_remark(self, FAULT, NULL, "%s: %s", name, fault_in(&judged->error));
    if (judged->error.kind != TL_NO_ERROR)
        return;
    if (!judged->tests) {
        tl_span line = telling_line(tl_text_span(&judged->detail));
        review_remark(self, FAULT, NULL, _("%s does not compile: %.*s"), name, (int)line.length,
                      line.data);
        return;
    }
    size_t before = self->remarks->len;
    for (size_t i = 0; i < run->solution->expected->len && self->remarks->len == before; i++) {
        const expectation *wanted = solution_expectation_at(run->solution, i);
        outcome found = outcome_of(self->suite, judged, wanted);
        compare_verdicts(self, run, wanted, &found);
        compare_scores(self, run, wanted);
        if (wanted->message && !run->has_message[i])
            review_remark(self, FAULT, NULL, _("the checker should say \"%s\" of %s, and does not"),
                          wanted->message, name);
    }
    run->is_as_expected = self->remarks->len == before;
    for (size_t i = 0; i < run->solution->expected->len && self->remarks->len == before; i++) {
        const expectation *wanted = solution_expectation_at(run->solution, i);
        outcome found = outcome_of(self->suite, judged, wanted);
        compare_time(self, run, wanted, &found);
    }
}
