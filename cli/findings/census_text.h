// The results of a census, as the terminal shows them.
#ifndef CLI_FINDINGS_CENSUS_TEXT_H
#define CLI_FINDINGS_CENSUS_TEXT_H

#include "system/json.h"

void census_print_solvers(const json_object *result);
void census_print_program(const json_object *result);

#endif
