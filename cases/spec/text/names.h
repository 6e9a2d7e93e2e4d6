// Names a case's values as its description does.
#ifndef CASES_SPEC_TEXT_NAMES_H
#define CASES_SPEC_TEXT_NAMES_H

#include "cases/spec/model/values.h"

// Appends a name with the subscripts of the row in hand of `list`: `N`, `A_3`, `G_{2,5}`.
void spec_write_name(const char *name, const spec_list *list, spec_place *place, tl_text *out);

#endif
