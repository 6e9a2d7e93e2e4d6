#include "system/spelling.h"

#include "base/numbers.h"
#include "base/translation.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 63, LONG_NAME = 6 };

// Two neighbours that have changed places count as one slip.
static int edit_distance(const char *typed, const char *name) {
    int length = lesser((int)strlen(name), LONGEST_NAME), rows[3][LONGEST_NAME + 1] = {{0}}, i = 0;
    for (int j = 0; j <= length; j++)
        rows[0][j] = j;
    for (; typed[i]; i++) {
        int *row = rows[(i + 1) % 3];
        const int *above = rows[i % 3], *two_above = rows[(i + 2) % 3];
        int letter = tolower((unsigned char)typed[i]);
        row[0] = i + 1;
        for (int j = 1; j <= length; j++) {
            row[j] =
                lesser(above[j - 1] + (letter != name[j - 1]), lesser(above[j], row[j - 1]) + 1);
            if (i > 0 && j > 1 && letter == name[j - 2] &&
                tolower((unsigned char)typed[i - 1]) == name[j - 1])
                row[j] = lesser(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[i % 3][length];
}

// One slip in a short word, and two in a long one.
static bool is_near_miss(const char *typed, const char *name, int distance) {
    int shorter =
        lesser((int)strlen(typed + strspn(typed, "-")), (int)strlen(name + strspn(name, "-")));
    return distance <= (shorter >= LONG_NAME ? 2 : 1);
}

void spelling_fail(const char *kind, const char *name, const string_list *known, tl_error *error) {
    const char *nearest = NULL;
    int least = LONGEST_NAME;
    g_auto(tl_text) all = {0};
    for (size_t i = 0; i < known->count; i++) {
        int distance = edit_distance(name, known->items[i]);
        if (distance < least && is_near_miss(name, known->items[i], distance)) {
            least = distance;
            nearest = known->items[i];
        }
        tl_text_format(&all, "%s%s", i ? ", " : "", known->items[i]);
    }
    if (nearest)
        tl_error_set(error, TL_BAD_INPUT, "no %s '%s'; did you mean '%s'?", _(kind), name, nearest);
    else
        tl_error_set(error, TL_BAD_INPUT, "no %s '%s'; choose from %s", _(kind), name,
                     tl_text_string(&all));
}

int spelling_find(const char *kind, const char *name, const string_list *known, tl_error *error) {
    if (list_holds(known, name))
        return (int)list_place(known, name);
    spelling_fail(kind, name, known, error);
    return -1;
}
