// Says what the cases that a program fails have in common.
#include "judge/explain/experiments.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/translation.h"
#include "judge/explain/conditions.h"
#include "judge/explain/source_lines.h"

enum { ENOUGH_FAILURES = 60, ENOUGH_PASSES = 300, MOST_CASES = 2500, ENOUGH_IF_ALL_FAIL = 200 };
// A second round seeks out cases with what every failure has had, until there are this many.
enum { ENOUGH_OF_A_KIND = 60 };
enum { LEAST_FOR_A_RULE = 12, LEAST_SHAPES = 4, SHOWN_BYTES = 40 };
static const double SHARE_OF_THE_FIRST_ROUND = 0.6, MOST_LUCK_FOR_SQUARES = -7,
                    MOST_OF_THE_MISSES = 0.85;

static bool has_grid(const case_measures *measures) {
    return measures->values[MEASURE_ROWS] != UNMEASURED;
}

static bool is_square(const case_measures *measures) {
    return has_grid(measures) &&
           measures->values[MEASURE_ROWS] == measures->values[MEASURE_COLUMNS];
}

static bool first_round_has_enough(void *context, const survey *so_far) {
    (void)context;
    size_t passes = so_far->count - so_far->failures;
    return so_far->count >= MOST_CASES || (passes == 0 && so_far->count >= ENOUGH_IF_ALL_FAIL) ||
           (so_far->failures >= ENOUGH_FAILURES && so_far->count >= ENOUGH_PASSES &&
            passes >= ENOUGH_FAILURES);
}

// How many more cases are wanted with each trait, and square.
typedef struct {
    int traits[MOST_TRAITS], squares, left;
} wishes;

static wishes wishes_after(const survey *cases, const case_measures *finding) {
    wishes wanted = {.squares = has_grid(finding) && !is_square(finding) ? ENOUGH_OF_A_KIND : 0};
    uint64_t suspects = finding->traits;
    for (size_t i = 0; i < cases->count; i++) {
        const surveyed_case *entry = &cases->items[i];
        suspects &= entry->failed ? entry->measures.traits : UINT64_MAX;
        if (is_square(&entry->measures))
            wanted.squares = entry->failed || wanted.squares == 0 ? 0 : wanted.squares - 1;
    }
    wanted.left = wanted.squares;
    for (int trait = 0; trait < MOST_TRAITS; trait++) {
        int *wish = &wanted.traits[trait];
        *wish = suspects >> trait & 1 ? ENOUGH_OF_A_KIND : 0;
        for (size_t i = 0; i < cases->count && *wish; i++)
            *wish -= (int)(cases->items[i].measures.traits >> trait & 1);
        wanted.left += *wish;
    }
    return wanted;
}

static bool grant(wishes *wanted, int *wish) {
    if (*wish == 0)
        return false;
    --*wish;
    wanted->left--;
    return true;
}

static bool is_wished_for(void *context, const case_measures *measures) {
    wishes *wanted = context;
    bool is_wanted = is_square(measures) && grant(wanted, &wanted->squares);
    for (int trait = 0; trait < MOST_TRAITS; trait++)
        is_wanted |= (measures->traits >> trait & 1) && grant(wanted, &wanted->traits[trait]);
    return is_wanted;
}

static bool has_no_wish_left(void *context, const survey *so_far) {
    (void)so_far;
    return ((const wishes *)context)->left == 0;
}

static bool observe_same_output(const explain_job *job, const survey *cases, explanation *why) {
    bool answers_differ = false;
    for (size_t i = 1; i < cases->count; i++) {
        if (cases->items[i].output != cases->items[0].output)
            return false;
        answers_differ |= cases->items[i].answer != cases->items[0].answer;
    }
    tl_span output = trial_output(&job->found->result);
    if (cases->count < LEAST_FOR_A_RULE || !answers_differ ||
        cases->failures < LEAST_FOR_A_RULE / 2 || job->found->result.verdict != WRONG_ANSWER ||
        signature_of(output) != cases->items[0].output)
        return false;
    tl_text *text = &why->observed[OBSERVED_SAME_OUTPUT].text;
    g_auto(tl_text) shown = {0};
    text_add_squeezed(&shown, output, SHOWN_BYTES);
    if (word_count(output) == 0)
        tl_text_format(text,
                       _("It prints nothing on every one of %zu %s, whose right answers differ."),
                       cases->count, cases_word(job->problem));
    else
        tl_text_format(text,
                       _("It prints \"%s\" on every one of %zu %s, whose right answers differ."),
                       tl_text_string(&shown), cases->count, cases_word(job->problem));
    return true;
}

// Inside are the grids that are not square. Failures of a few shapes only have some other cause.
static split_counts count_squares(const survey *cases, bool *shapes_vary) {
    split_counts counts = {0};
    g_auto(memo) shapes = {0}, short_sides = {0};
    size_t shape_count = 0, side_count = 0;
    for (const surveyed_case *entry = cases->items; entry < cases->items + cases->count; entry++) {
        uint64_t rows = (uint64_t)entry->measures.values[MEASURE_ROWS],
                 columns = (uint64_t)entry->measures.values[MEASURE_COLUMNS];
        if (is_square(&entry->measures)) {
            counts.outside++;
            counts.failed_outside += entry->failed;
        } else if (has_grid(&entry->measures)) {
            counts.inside++;
            counts.failed_inside += entry->failed;
            if (entry->failed) {
                shape_count += memo_add(&shapes, rows << 32 ^ columns);
                side_count += memo_add(&short_sides, rows < columns ? rows : columns);
            }
        }
    }
    *shapes_vary = shape_count >= LEAST_SHAPES && side_count > 1;
    return counts;
}

// SKIPPED: the problem cannot pad it.
static work_outcome try_padded(const explain_job *job, program_tester *tester) {
    g_auto(test_case) padded = {0};
    work_outcome outcome = WORK_SKIPPED;
    if (job->problem->source->square &&
        job->problem->source->square(&tester->context, &job->found->item, &padded) == WORK_DONE &&
        problem_answer(&tester->context, &padded, ANSWER_QUICKLY) == WORK_DONE) {
        g_auto(trial) result = trial_run(tester, &padded, job->manner);
        outcome = result.outcome == TRIAL_PASSED ? WORK_DONE : WORK_REJECTED;
    }
    return outcome;
}

static bool observe_squares(const explain_job *job, program_tester *tester, const survey *cases,
                            explanation *why) {
    bool shapes_vary = false;
    split_counts counts = count_squares(cases, &shapes_vary);
    if (!shapes_vary || counts.failed_outside || counts.outside < LEAST_FOR_A_RULE ||
        split_luck(counts) > MOST_LUCK_FOR_SQUARES)
        return false;
    work_outcome padded = try_padded(job, tester);
    if (padded == WORK_REJECTED)
        return false;
    tl_text_format(&why->observed[OBSERVED_ROWS_FOR_COLUMNS].text,
                   padded == WORK_DONE
                       ? _("It passes all %zu square grids that were tried, and this one once it "
                           "is padded to a square, and fails on %zu of %zu others. %s")
                       : _("It passes all %zu square grids that were tried, and fails on %zu of "
                           "%zu others. %s"),
                   counts.outside, counts.failed_inside, counts.inside,
                   _("Look for a place where rows stand for columns, or for a move that is right "
                     "in only one of the two."));
    return true;
}

static void observe_pattern(const explain_job *job, const survey *cases,
                            const case_measures *finding, explanation *why) {
    const char *word = cases_word(job->problem);
    if (cases->count >= LEAST_FOR_A_RULE && cases->failures == cases->count) {
        tl_text_format(&why->observed[OBSERVED_EVERY_CASE].text,
                       _("It fails on every one of %zu %s that were tried."), cases->count, word);
        return;
    }
    pattern found = best_pattern(job->problem, cases, finding);
    if (found.count == 0)
        return;
    g_auto(tl_text) clause = {0};
    pattern_write(job->problem, &found, &clause);
    tl_text_format(&why->observed[OBSERVED_ONLY_WHEN].text,
                   // Translators: the word for cases, and then a clause that qualifies it.
                   _("It fails on %zu of %zu %s %s, and on %zu of %zu others."),
                   found.counts.failed_inside, found.counts.inside, word, tl_text_string(&clause),
                   found.counts.failed_outside, found.counts.outside);
}

static void describe_misses(const explain_job *job, const survey *cases, bool only_alike,
                            tl_text *out) {
    const failure *found = job->found;
    g_autofree miss *misses = tl_allocate(cases->failures + 1, sizeof *misses);
    misses[0] = miss_of(trial_output(&found->result), tl_text_span(&found->item.expected));
    size_t count = 0;
    for (const surveyed_case *entry = cases->items; entry < cases->items + cases->count; entry++)
        if (entry->failed && (!only_alike || misses_are_alike(misses, &entry->how)))
            misses[++count] = entry->how;
    g_auto(tl_text) common = {0};
    if ((double)count >= MOST_OF_THE_MISSES * (double)cases->failures &&
        misses_describe(misses, count + 1, &common)) {
        const char *word = cases_word(job->problem);
        if (count < cases->failures)
            tl_text_format(out, _("On %zu of the %zu %s that it failed, %s."), count,
                           cases->failures, word, common.data);
        else
            tl_text_format(out, _("On all %zu %s that it failed, %s."), count, word, common.data);
    }
}

static void observe_misses(const explain_job *job, const survey *cases, explanation *why) {
    tl_text *text = &why->observed[OBSERVED_HOW_WRONG].text;
    if (cases->failures < LEAST_FOR_A_RULE || job->found->result.verdict != WRONG_ANSWER)
        return;
    describe_misses(job, cases, false, text);
    if (text->length == 0)
        describe_misses(job, cases, true, text);
}

void look_for_pattern(const explain_job *job, program_tester *tester, double seconds,
                      explanation *why) {
    case_measures finding = measures_of(&tester->context, &job->found->item);
    g_auto(survey) cases = {0};
    survey_round round = {SHARE_OF_THE_FIRST_ROUND * seconds, .has_enough = first_round_has_enough};
    survey_take(job, tester, &round, &cases);
    if (cases.count && !observe_same_output(job, &cases, why)) {
        wishes wanted = wishes_after(&cases, &finding);
        round = (survey_round){seconds - round.seconds, is_wished_for, has_no_wish_left, &wanted};
        if (cases.failures < cases.count)
            survey_take(job, tester, &round, &cases);
        if (is_square(&finding) || !observe_squares(job, tester, &cases, why))
            observe_pattern(job, &cases, &finding, why);
        observe_misses(job, &cases, why);
    }
}
