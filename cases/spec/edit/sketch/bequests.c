#include "cases/spec/edit/sketch/bequests.h"

enum { MOST_CARRIED = 16 };

typedef struct {
    const spec_plan *plan;
    const bool *goes;
    const quantity *column;
    size_t way;
    spec_number lost;
    bool is_met;
} bequest;

static int64_t *value_at(const follower *along, const quantity *column, size_t row) {
    return &along->rows->cells[row * along->list->width + column->slot].number;
}

// From the row before the first that goes, onwards and round.
static void spread(const bequest *job, const follower *along, size_t start, spec_number lost) {
    for (size_t i = 0, count = along->rows->count; i < count && lost; i++) {
        size_t row = (start + i) % count;
        int64_t *value = value_at(along, job->column, row);
        if (row_goes(along, job->goes, row))
            continue;
        spec_number grown = range_nearest(job->plan->box[job->column->number], *value + lost);
        lost -= grown - *value;
        *value = (int64_t)grown;
    }
}

static void leave_numbers(void *context, const follower *along) {
    bequest *job = context;
    if (along->list != job->column->list)
        return;
    range box = job->plan->box[job->column->number];
    spec_number lost = 0, total = 0;
    size_t start = 0;
    for (size_t row = along->rows->count; row-- > 0;) {
        total += *value_at(along, job->column, row);
        if (row_goes(along, job->goes, row)) {
            lost += *value_at(along, job->column, row);
            start = row ? row - 1 : 0;
        }
    }
    for (size_t row = 0; job->way == 0 && row < along->rows->count; row++)
        *value_at(along, job->column, row) = (int64_t)(total < 0 ? box.low : box.high);
    if (job->way == 1)
        spread(job, along, start, lost);
    job->lost += lost;
    job->is_met = true;
}

static bool is_column(const quantity *asked) {
    return asked->order && is_amount(asked);
}

bool bequeath(case_axis *axis, const bool *goes, size_t way) {
    const spec_plan *plan = axis->plan;
    const quantity *end = plan->quantities + plan->spec->variable_count;
    bool is_met = false;
    size_t pair = 2;
    for (const quantity *column = plan->quantities; column < end; column++) {
        bequest job = {plan, goes, column, way};
        if (is_column(column) && column->list != axis->home)
            each_follower(axis, leave_numbers, &job);
        is_met |= job.is_met;
        for (const quantity *single = plan->quantities; job.is_met && single < end; single++)
            if (is_column(single) && single->list == axis->home && pair++ == way) {
                int64_t *value = &spec_row_at(&axis->place, axis->home)[single->slot].number;
                *value = (int64_t)range_nearest(plan->box[single->number], *value - job.lost);
                return true;
            }
    }
    return is_met && way < 2;
}

// The letter in that row: its own, or that at `at` in its word. NULL if there is none.
static int64_t *letter_at(const follower *along, const quantity *letter, size_t row, size_t at) {
    if (letter->list == along->list)
        return at ? NULL : value_at(along, letter, row);
    const spec_rows *word = along->rows->cells[row * along->list->width + letter->list->slot].rows;
    return at < word->count ? &word->cells[at * letter->list->width + letter->slot].number : NULL;
}

// The outermost rows may be a border, so they are the last resort.
static void carry(const bequest *job, const follower *along, size_t from, size_t at) {
    size_t count = along->rows->count;
    for (size_t margin = 2; margin-- > 0;)
        for (size_t step = 2; step < 2 * count; step++) {
            size_t row = step % 2 ? from + step / 2 : from - step / 2;
            if (row < margin || row >= count - margin || row_goes(along, job->goes, row))
                continue;
            int64_t *letter = letter_at(along, job->column, row, at);
            if (letter && !is_marker(job->column, *letter)) {
                *letter = *letter_at(along, job->column, from, at);
                return;
            }
        }
}

static void carry_along(void *context, const follower *along) {
    bequest *job = context;
    if (job->column->list != along->list && job->column->list->parent != along->list)
        return;
    const int64_t *letter = NULL;
    for (size_t row = 0; row < along->rows->count; row++)
        for (size_t at = 0;
             row_goes(along, job->goes, row) && (letter = letter_at(along, job->column, row, at));
             at++)
            if (is_marker(job->column, *letter) && job->lost++ < MOST_CARRIED)
                carry(job, along, row, at);
}

void carry_markers(case_axis *axis, const bool *goes) {
    const spec_plan *plan = axis->plan;
    for (size_t i = 0; i < plan->spec->variable_count; i++)
        if (plan->quantities[i].marker_count)
            each_follower(axis, carry_along, &(bequest){plan, goes, &plan->quantities[i]});
}
