// What is noted of each case in a survey: whatever is true of the finding, and might be why it
// fails. That is the problem's traits or what its description has names for, and the right answer.
#ifndef JUDGE_PATTERN_MEASURES_H
#define JUDGE_PATTERN_MEASURES_H

#include "cases/spec/explain/measure.h"
#include "problem/problem.h"

// A fact is 1 or 0. Otherwise it is a number times `sign`, or NOT_MEASURED.
typedef struct {
    enum { OF_TRAIT, OF_ANSWER, OF_ROWS, OF_COLUMNS, OF_VALUES } subject;
    int sign;        // Zero for a fact.
    int64_t exactly; // For a fact: the trait, the number of rows or columns, or a signature.
    const number_relation *relation; // Or else this, of the answer and zero.
    spec_measure described;
    double weight; // By how much better than the plainest ones it has to do. At least 1.
    bool is_size;
} case_measure;

// Ends with case_measures_free.
typedef struct {
    const problem_model *problem;
    const test_case *finding;
    const spec_description *spec; // NULL if none fits the finding.
    spec_values values;           // Of the finding.
    case_measure *items;
    size_t count;
} case_measures;

case_measures case_measures_for(problem_context *context, const test_case *finding);
void case_measures_free(case_measures *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(case_measures, case_measures_free)

// What the measures are read from. Starts as `{0}`, and may be used again.
typedef struct {
    uint64_t traits;
    grid_shape shape; // `{0}` if it has no grid.
    tl_span answer;   // If it is one word.
    const spec_description *spec;
    spec_values values;
} case_view;

// The view lasts as long as the case does.
void case_view_take(case_view *view, problem_context *context, const test_case *item);
void case_view_free(case_view *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(case_view, case_view_free)

int64_t measure_of(const case_measure *measure, const case_view *view);

// Appends a clause that says that it is at least `bound`. For a problem with traits it follows the
// word for cases, as theirs do, and otherwise "when".
void measure_write(const case_measures *all, const case_measure *measure, int64_t bound,
                   tl_text *out);

#endif
