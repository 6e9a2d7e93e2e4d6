#include "judge/explain/squares.h"

#include "judge/pattern/conditions.h"

enum { LEAST_SQUARES = 12, LEAST_SHAPES = 4 };
static const double MOST_LUCK = -7;

// Inside are the grids that are not square. Failures of a few shapes only have some other cause.
static split_counts count_squares(const tried_cases *cases, bool *shapes_vary) {
    split_counts counts = {0};
    g_auto(memo) shapes = {0}, short_sides = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const tried_case *entry = &cases->items[i];
        uint64_t rows = (uint64_t)entry->shape.rows, columns = (uint64_t)entry->shape.columns;
        if (is_square(entry->shape)) {
            counts.outside++;
            counts.failed_outside += entry->failed;
        } else if (rows) {
            counts.inside++;
            counts.failed_inside += entry->failed;
            if (entry->failed) {
                memo_add(&shapes, rows << 32 ^ columns);
                memo_add(&short_sides, MIN(rows, columns));
            }
        }
    }
    *shapes_vary = shapes.count >= LEAST_SHAPES && short_sides.count > 1;
    return counts;
}

// SKIPPED: the problem cannot pad it.
static work_outcome try_padded(const explain_job *job, program_tester *tester) {
    g_auto(test_case) padded = {0};
    const case_source *source = job->problem->source;
    if (!source->square ||
        source->square(&tester->context, &job->found->item, &padded) != WORK_DONE ||
        problem_answer(&tester->context, &padded, ANSWER_QUICKLY) != WORK_DONE)
        return WORK_SKIPPED;
    g_auto(trial) result = trial_run(tester, &padded, job->manner);
    return result.outcome == TRIAL_PASSED ? WORK_DONE : WORK_REJECTED;
}

bool observe_squares(const explain_job *job, program_tester *tester, const tried_cases *cases,
                     explanation *why) {
    bool shapes_vary = false;
    split_counts counts = count_squares(cases, &shapes_vary);
    if (is_square(cases->finding.shape) || !shapes_vary || counts.failed_outside ||
        counts.outside < LEAST_SQUARES || split_luck(counts) > MOST_LUCK)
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
