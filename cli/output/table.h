// Columns of text that line up.
#ifndef CLI_OUTPUT_TABLE_H
#define CLI_OUTPUT_TABLE_H

#include "system/strings.h"

typedef struct {
    const char *alignment; // One letter a column: 'l' or 'r'.
    string_list cells;
} table;

// Cells are added row by row. Control characters in them are shown escaped.
void table_add(table *grid, const char *format, ...) TL_PRINTF(2, 3);
void table_add_row(table *grid, const char *cells_between_bars);
void table_add_duration(table *grid, double nanoseconds);

// Prints the table and frees it.
void table_print(table *grid, const char *indent);

#endif
