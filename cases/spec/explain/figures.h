// The small graphs and grids in a case, for drawing.
#ifndef CASES_SPEC_EXPLAIN_FIGURES_H
#define CASES_SPEC_EXPLAIN_FIGURES_H

#include "cases/spec/model/values.h"
#include "system/json.h"

// Appends an object for each to the array, up to a handful; system/result_keys.h has their form.
void spec_list_figures(const spec_description *spec, const spec_values *values, json_object *array);

#endif
