// Numbers in option values. Each function accepts the whole text or nothing.
#ifndef CLI_OPTIONS_VALUES_H
#define CLI_OPTIONS_VALUES_H

#include <stdbool.h>
#include <stdint.h>

bool value_count(const char *text, uint64_t *count);
bool value_integer(const char *text, int least, int most, int *number);
bool value_seconds(const char *text, double *seconds);
bool value_percentage(const char *text, double *percent); // A % may follow it.
bool value_fraction(const char *text, double *fraction);  // From 0 to 1.

// Two numbers from 0 to a million, with one of `separators` between them.
bool value_pair(const char *text, const char *separators, int *first, int *second);

#endif
