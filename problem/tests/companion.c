#include "problem/tests/companion.h"

#include "cases/case.h"
#include "system/encoding.h"
#include "system/files.h"
#include "system/strings.h"

#include <string.h>

// The extension's keys, which are no result's.
static const char NAME[] = "name", GROUP[] = "group", URL[] = "url", TESTS[] = "tests",
                  INPUT[] = "input", OUTPUT[] = "output", TYPE[] = "type", FILE_NAME[] = "fileName",
                  BATCH[] = "batch", SIZE[] = "size", INTERACTIVE[] = "interactive",
                  TIME[] = "timeLimit", MEMORY[] = "memoryLimit", CHECKER[] = "customCheckerPath";

enum { MOST_MILLISECONDS = 1000000000, MOST_MEGABYTES = 1000000 };

static int limit_in(const json_object *json, const char *key, int most) {
    double value = json_number(json, key);
    return value >= 1 && value <= most ? (int)value : 0;
}

// A file that is chosen by a pattern, as in Hacker Cup, is as good as a stream.
static const char *file_named(const json_object *json, const char *key) {
    const json_object *stream = json_member(json, key);
    return strcmp(json_string(stream, TYPE), "file") == 0 ? json_string(stream, FILE_NAME) : "";
}

static bool check_tests(const json_object *tests, const char *name, tl_error *error) {
    if (!json_object_is_type(tests, json_type_array))
        return TL_FAIL(error, TL_BAD_INPUT, "%s: has no list of \"tests\"", name);
    for (size_t i = 0; i < 2 * json_length(tests); i++) {
        const char *key = i % 2 ? OUTPUT : INPUT;
        const json_object *value = json_member(json_item(tests, i / 2), key);
        if (value && !json_object_is_type(value, json_type_string))
            return TL_FAIL(error, TL_BAD_INPUT, "%s: test %zu: \"%s\" needs a string, in quotes",
                           name, i / 2 + 1, key);
    }
    return true;
}

bool companion_read(companion_problem *self, tl_span text, const char *name, tl_error *error) {
    json_object *json = json_parse(text, name, error);
    *self =
        (companion_problem){.json = json,
                            .title = json_string(json, NAME),
                            .contest = json_string(json, GROUP),
                            .url = json_string(json, URL),
                            .is_one_of_several = json_number(json_member(json, BATCH), SIZE) > 1,
                            .milliseconds = limit_in(json, TIME, MOST_MILLISECONDS),
                            .megabytes = limit_in(json, MEMORY, MOST_MEGABYTES),
                            .input_file = file_named(json, INPUT),
                            .output_file = file_named(json, OUTPUT),
                            .is_interactive = json_is_true(json, INTERACTIVE),
                            .has_own_checker = *json_string(json, CHECKER),
                            .test_count = json_length(json_member(json, TESTS))};
    return json && check_tests(json_member(json, TESTS), name, error);
}

bool companion_load(companion_problem *self, const char *path, tl_error *error) {
    g_auto(tl_text) text = {0};
    if (!file_read(path, &text, error))
        return false;
    text_to_utf8(&text);
    return companion_read(self, tl_text_span(&text), path, error);
}

void companion_free(companion_problem *self) {
    json_object_put(self->json);
}

bool companion_test(const companion_problem *self, size_t place, tl_span *input, tl_span *answer) {
    const json_object *test = json_item(json_member(self->json, TESTS), place);
    *input = json_span(test, INPUT);
    *answer = json_span(test, OUTPUT);
    if (word_count(*answer) == 0)
        answer->length = 0;
    return answer->length || word_count(*input);
}

bool companion_save_tests(const companion_problem *self, const char *start,
                          const char *input_ending, const char *answer_ending, tl_error *error) {
    for (size_t i = 0; i < self->test_count && error->kind == TL_NO_ERROR; i++) {
        tl_span input, answer;
        g_autofree char *stem = string_format("%s%zu", start, i + 1);
        if (companion_test(self, i, &input, &answer) &&
            case_part_save(stem, input_ending, input, error) && answer.length)
            case_part_save(stem, answer_ending, answer, error);
    }
    return error->kind == TL_NO_ERROR;
}
