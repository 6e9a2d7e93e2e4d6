#include "system/spelling.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 63 };

static int edit_distance(const char *typed, const char *name) {
    int length = lesser((int)strlen(name), LONGEST_NAME), row[LONGEST_NAME + 1] = {0};
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; typed[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (tolower((unsigned char)typed[i]) != name[j - 1]);
            diagonal = row[j];
            row[j] = lesser(replaced, lesser(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void spelling_fail(const char *kind, const char *name, const string_list *known, tl_error *error) {
    const char *nearest = NULL;
    int least = 2 + (int)strlen(name) / 3;
    tl_text all = {0};
    for (size_t i = 0; i < known->count; i++) {
        int distance = edit_distance(name, known->items[i]);
        if (distance < least) {
            least = distance;
            nearest = known->items[i];
        }
        tl_text_format(&all, "%s%s", i ? ", " : "", known->items[i]);
    }
    if (nearest)
        tl_error_set(error, TL_BAD_INPUT, "no %s '%s'; did you mean '%s'?", kind, name, nearest);
    else
        tl_error_set(error, TL_BAD_INPUT, "no %s '%s'; choose from %s", kind, name,
                     tl_text_string(&all));
    tl_text_free(&all);
}
