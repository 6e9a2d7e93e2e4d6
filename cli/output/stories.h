// The story of a case, as a result holds it for scripts.
#ifndef CLI_OUTPUT_STORIES_H
#define CLI_OUTPUT_STORIES_H

#include "system/json.h"
#include "tiltlab/story.h"

void put_story(json_object *result, const char *key, const tl_story *story);

// Explains the cases of a built-in problem that the result holds with no story.
void add_missing_stories(json_object *result);

#endif
