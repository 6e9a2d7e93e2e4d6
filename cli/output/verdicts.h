// The result of `tiltlab judge`, as a table and as CSV.
#ifndef CLI_OUTPUT_VERDICTS_H
#define CLI_OUTPUT_VERDICTS_H

#include "system/json.h"

void verdicts_print(const json_object *result);
void verdicts_print_csv(const json_object *result);
void verdicts_write_csv(const json_object *result, tl_text *out);

#endif
