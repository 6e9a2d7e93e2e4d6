#include "cases/spec/edit/shrinking/digits.h"

#include <string.h>

enum { MOST_NUMBERS = 20, MOST_LOWERED_DIGITS = 40 };

typedef struct {
    value_descent *descent;
    const quantity *asked;
    size_t at;
    char digit; // What a run becomes. With zero it goes.
} digits_job;

static spec_rows *digits_in(const digits_job *job, const spec_values *values) {
    g_auto(cell_list) column = cells_of(job->descent->plan, values, job->asked);
    return job->at < column.count ? column.cells[job->at]->rows : NULL;
}

static size_t length_now(const digits_job *job) {
    const spec_rows *digits = digits_in(job, job->descent->best);
    return digits ? digits->count : 0;
}

static bool offer_run(void *context, size_t first, size_t length, size_t *count) {
    const digits_job *job = context;
    spec_rows *digits = digits_in(job, begin_sketch(job->descent));
    if (!digits || first + length > digits->count || (!job->digit && length == digits->count))
        return false;
    for (size_t i = first; i < first + length && job->digit; i++)
        digits->cells[i].number =
            MIN(digits->cells[i].number, i ? job->digit : MAX(job->digit, '1'));
    if (!job->digit) {
        digits->count -= length;
        memmove(digits->cells + first, digits->cells + first + length,
                (digits->count - first) * sizeof(spec_cell));
    }
    bool is_taken = offer_sketch(job->descent);
    *count = MIN(*count, length_now(job));
    return is_taken;
}

void shrink_digits(value_descent *descent) {
    const spec_plan *plan = descent->plan;
    for (size_t i = plan->spec->variable_count; i < plan->quantity_count; i++) {
        digits_job job = {descent, &plan->quantities[i]};
        for (; is_long_number(job.asked) && job.at < MOST_NUMBERS && length_now(&job); job.at++)
            for (const char *digit = "0125"; digit[0]; digit++) {
                job.digit = 0;
                offer_runs(descent, length_now(&job), false, offer_run, &job);
                job.digit = *digit;
                if (*digit == '0' || length_now(&job) <= MOST_LOWERED_DIGITS)
                    offer_runs(descent, length_now(&job), false, offer_run, &job);
            }
    }
}
