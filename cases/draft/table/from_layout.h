// Fills a table by reading the samples with a layout, and writes that layout in its fields' names.
#ifndef CASES_DRAFT_TABLE_FROM_LAYOUT_H
#define CASES_DRAFT_TABLE_FROM_LAYOUT_H

#include "cases/draft/layout/layout.h"
#include "cases/draft/table/table.h"

// One form of a step's lines. Only a LINE_OF_CHOICE has several.
typedef struct {
    tl_span tag;
    group *rows;
    field *columns[MOST_COLUMNS];
    size_t column_count;
} line_fields;

typedef struct {
    group *rows;
    line_fields forms[MOST_ALTERNATIVES];
    size_t form_count;
    field *list;
} step_fields;

// Which fields of the table each step of the layout has filled.
typedef struct {
    layout shape;
    step_fields steps[MOST_STEPS];
    group *tests;
} layout_fields;

// NULL if the samples have too many values, or alternatives that disagree. The fields have no names
// yet, and their texts lie in the samples.
table *table_from_layout(const layout *shape, const sample_list *samples, layout_fields *out);

// The field whose value the measure takes, or with `next` the one after it.
static inline field *measured_by(const layout_fields *parts, measure length, size_t next) {
    return parts->steps[length.step].forms[0].columns[length.column + next];
}

// Marks the counts that have one value in all the samples, and could be a coincidence.
void layout_mark_doubts(const layout_fields *parts);

// Gives every field a usual name.
void layout_name_fields(const layout_fields *parts, table *data);

void layout_write(const layout_fields *parts, tl_text *out);

#endif
