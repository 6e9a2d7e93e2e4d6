#include "cli/output/stories.h"

#include "fuzz/catalogue.h"

#include <stdlib.h>

void put_story(json_object *result, const char *key, const tl_story *story) {
    json_object *entry = json_put_object(result, key);
    json_put_string(entry, KEY_WORDS, tl_text_string(&story->words));
    json_object *scenes = json_put_array(entry, KEY_SCENES);
    for (size_t i = 0; i < story->scene_count; i++) {
        const tl_scene *scene = &story->scenes[i];
        json_object *picture = json_put_object(scenes, NULL);
        json_put_string(picture, KEY_CAPTION, scene->caption);
        json_object *rows = json_put_array(picture, KEY_ROWS);
        for (int row = 0; row < scene->rows; row++)
            json_put_span(rows, NULL,
                          (tl_span){scene->cells + row * scene->columns, (size_t)scene->columns});
    }
}

static void add_story(json_object *result, const tl_problem *problem, const char *case_key,
                      const char *story_key) {
    if (!json_member(result, case_key) || json_member(result, story_key))
        return;
    g_autofree void *input = tl_case_new(problem);
    if (tl_case_parse(problem, json_span(result, case_key), case_key, input, &(tl_error){0})) {
        g_auto(tl_story) story = {0};
        problem->explain(problem, input, NULL, &story);
        put_story(result, story_key, &story);
    }
}

void add_missing_stories(json_object *result) {
    const builtin_problem *builtin = builtin_find(json_string(result, KEY_PROBLEM), &(tl_error){0});
    if (!builtin || json_member(result, KEY_PROBLEM_PATH))
        return;
    add_story(result, builtin->problem, KEY_INPUT, KEY_STORY);
    add_story(result, builtin->problem, KEY_DEEPEST, KEY_DEEPEST_STORY);
}
