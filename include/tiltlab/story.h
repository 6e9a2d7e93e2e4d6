// An explanation of a case: a few sentences and a strip of pictures.
#ifndef TILTLAB_STORY_H
#define TILTLAB_STORY_H

#include "tiltlab/text.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    char caption[64];
    int rows, columns;
    char *cells; // Row by row, one character a cell.
} tl_scene;

// Starts as `{0}` and ends with tl_story_free.
typedef struct {
    tl_text words;
    tl_scene *scenes;
    size_t scene_count;
    struct tl_album *album; // Leave it NULL. The report sets it, for pictures of its own kind.
} tl_story;

// Adds a scene and returns its cells, which the story owns, for the caller to fill.
char *tl_story_scene(tl_story *story, int rows, int columns, const char *format, ...)
    TL_PRINTF(4, 5);

// Appends the words and then the scenes, side by side within 80 columns.
void tl_story_write(const tl_story *story, tl_text *out);
void tl_story_free(tl_story *story);

#ifdef __cplusplus
}
#endif

#endif
