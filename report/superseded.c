#include "report/superseded.h"

#include <string.h>

bool is_earlier_table(const json_object *result) {
    const char *file = json_string(result, KEY_FILE), *dash = strrchr(file, '-');
    const size_t length = strlen("-earlier");
    return g_str_has_prefix(file, "judge-") && (size_t)(dash - file) > length &&
           strncmp(dash - length, "-earlier", length) == 0;
}

// Tables of the first version have only the path as it was typed.
static bool is_judged_in(const json_object *table, const json_object *row) {
    const char *key = json_member(row, KEY_STUDENT) ? KEY_STUDENT
                      : json_member(row, KEY_PLACE) ? KEY_PLACE
                                                    : KEY_PATH;
    JSON_EACH (judged, json_member(table, KEY_PROGRAMS))
        if (json_member(judged, KEY_VERDICT) && json_same_string(judged, row, key))
            return true;
    return false;
}

static bool is_superseded(const json_object *results, size_t place, const json_object *row) {
    const json_object *table = json_item(results, place);
    for (size_t i = place + 1; i < json_length(results); i++) {
        const json_object *later = json_item(results, i);
        if (json_same_string(later, table, KEY_COMMAND) &&
            json_same_string(later, table, KEY_PROBLEM) &&
            json_same_string(later, table, KEY_PROBLEM_PATH) && is_judged_in(later, row))
            return true;
    }
    return false;
}

void drop_superseded_verdicts(json_object *results) {
    for (size_t place = json_length(results); place-- > 0;) {
        if (!is_earlier_table(json_item(results, place)))
            continue;
        json_object *rows = json_member(json_item(results, place), KEY_PROGRAMS);
        for (size_t i = json_length(rows); i-- > 0;)
            if (is_superseded(results, place, json_item(rows, i)))
                json_object_array_del_idx(rows, i, 1);
        if (json_length(rows) == 0)
            json_object_array_del_idx(results, place, 1);
    }
}
