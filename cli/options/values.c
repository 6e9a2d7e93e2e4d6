#include "cli/options/values.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>

enum { LARGEST_OF_A_PAIR = 1000000 };

bool value_count(const char *text, uint64_t *count) {
    errno = 0;
    *count = strtoull(text, NULL, 10);
    return *text && text[strspn(text, "0123456789")] == '\0' && errno == 0;
}

bool value_integer(const char *text, int least, int most, int *number) {
    uint64_t size = 0;
    if (!value_count(text + (*text == '-'), &size) || size > INT32_MAX)
        return false;
    *number = *text == '-' ? -(int)size : (int)size;
    return *number >= least && *number <= most;
}

bool value_seconds(const char *text, double *seconds) {
    char *end = NULL;
    *seconds = strtod(text, &end);
    return *end == '\0' && *seconds > 0 && *seconds <= 1e7;
}

bool value_percentage(const char *text, double *percent) {
    char *end = NULL;
    *percent = strtod(text, &end);
    return end != text && end[*end == '%'] == '\0' && *percent >= 0 && *percent <= 1e6;
}

bool value_fraction(const char *text, double *fraction) {
    char *end = NULL;
    *fraction = strtod(text, &end);
    return *end == '\0' && *fraction >= 0 && *fraction <= 1;
}

bool value_pair(const char *text, const char *separators, int *first, int *second) {
    char *copy = tl_duplicate(text), *rest = copy;
    const char *start = strsep(&rest, separators);
    bool valid = rest && value_integer(start, 0, LARGEST_OF_A_PAIR, first) &&
                 value_integer(rest, 0, LARGEST_OF_A_PAIR, second);
    free(copy);
    return valid;
}
