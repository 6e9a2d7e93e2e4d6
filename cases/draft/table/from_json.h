// Fills a table from calls of a function: a JSON value on a line for each parameter.
#ifndef CASES_DRAFT_TABLE_FROM_JSON_H
#define CASES_DRAFT_TABLE_FROM_JSON_H

#include "cases/draft/layout/lines.h"
#include "cases/draft/table/table.h"
#include "cases/spec/model/description.h"

// NULL after an error.
table *table_from_json(const sample_list *samples, const spec_parameter *parameters, size_t count,
                       tl_error *error);

#endif
