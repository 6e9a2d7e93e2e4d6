// Where a sample can be read in two ways, a case that keeps its count is legal in both.
#include "cases/draft/table/from_layout.h"

enum { CONVINCING_LENGTH = 7, WIDEST_RECORD = 4 };

static void doubt(const layout_fields *parts, measure length) {
    for (size_t i = 0; length.kind >= MEASURE_VALUE && i <= (length.kind >= MEASURE_PRODUCT); i++) {
        field *count = measured_by(parts, length, i);
        count->is_doubtful |= count->different == 1;
    }
}

static bool is_plain(measure length) {
    return length.kind < MEASURE_VALUE ||
           (length.kind == MEASURE_VALUE && length.factor == 1 && !length.offset);
}

static size_t first_length(const group *rows) {
    return rows->count ? group_run_end(rows, 0) : 0;
}

static bool look_like_edges(const layout_fields *parts, size_t place) {
    measure rows = parts->shape.steps[place].rows;
    const line_fields *form = parts->steps[place].forms;
    if (rows.kind != MEASURE_VALUE || form->column_count < 2 || (!rows.offset && !rows.column))
        return false;
    const field *vertices = measured_by(parts, rows, 0) - !rows.offset;
    return rows.offset <= 0 && rows.factor == 1 &&
           MAX(form->columns[0]->most, form->columns[1]->most) <= vertices->most &&
           !fields_compare(form->columns[0], form->columns[1], 1).equal;
}

static void doubt_step(const layout_fields *parts, size_t place) {
    const layout_step *step = &parts->shape.steps[place];
    const step_fields *fields = &parts->steps[place];
    size_t rows = step->rows.kind ? first_length(fields->rows) : 1;
    size_t length = fields->list ? first_length(fields->list->group) : 0;
    bool is_square = rows >= 3 && rows <= WIDEST_RECORD &&
                     (fields->list ? fields->list->group->counter == fields->rows->counter
                                   : rows == step->columns);
    if ((is_square || (!is_plain(step->rows) && rows < CONVINCING_LENGTH)) &&
        !look_like_edges(parts, place))
        doubt(parts, step->rows);
    if (length < CONVINCING_LENGTH &&
        (step->columns || (!is_plain(step->list) && (step->list.offset != -1 || length < 3))))
        doubt(parts, step->list);
}

void layout_mark_doubts(const layout_fields *parts) {
    const layout *shape = &parts->shape;
    bool has_lists = false;
    for (size_t place = 0; place < shape->step_count; place++) {
        doubt_step(parts, place);
        has_lists |= shape->steps[place].rows.kind || shape->steps[place].list.kind;
    }
    if (shape->repeat == REPEAT_COUNTED && !has_lists && parts->tests->counter->most == 1)
        doubt(parts, shape->tests);
}
