// Fills a table with the whole numbers and words that a description reads from samples.
#ifndef CASES_DRAFT_TABLE_FROM_DESCRIPTION_H
#define CASES_DRAFT_TABLE_FROM_DESCRIPTION_H

#include "cases/draft/layout/lines.h"
#include "cases/draft/table/table.h"
#include "cases/spec/model/description.h"

// NULL if it has too many values for a table. Samples that it cannot read are left out.
table *table_from_description(const spec_description *spec, const sample_list *samples);

#endif
