#include "tiltlab/story.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 80, GAP = 3 };

char *tl_story_scene(tl_story *story, int rows, int columns, const char *format, ...) {
    story->scenes = tl_reallocate(story->scenes, story->scene_count + 1, sizeof *story->scenes);
    tl_scene *scene = &story->scenes[story->scene_count++];
    scene->rows = rows;
    scene->columns = columns;
    scene->cells = tl_allocate((size_t)rows, (size_t)columns);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scene->caption, sizeof scene->caption, format, arguments);
    va_end(arguments);
    return scene->cells;
}

static int width_of(const tl_scene *scene) {
    return greater(scene->columns,
                   (int)tl_span_width((tl_span){scene->caption, strlen(scene->caption)}));
}

// Row -1 is the line of captions.
static void write_strip_row(const tl_scene *scenes, size_t count, int row, tl_text *out) {
    size_t owed = 0;
    for (const tl_scene *scene = scenes; scene < scenes + count; scene++) {
        tl_span piece = {scene->caption, row < 0 ? strlen(scene->caption) : 0};
        if (row >= 0 && row < scene->rows)
            piece = (tl_span){scene->cells + row * scene->columns, (size_t)scene->columns};
        if (piece.length) {
            tl_text_repeat(out, ' ', owed);
            tl_text_append(out, piece.data, piece.length);
            owed = 0;
        }
        owed += (size_t)width_of(scene) + GAP - tl_span_width(piece);
    }
    tl_text_add(out, "\n");
}

void tl_story_write(const tl_story *story, tl_text *out) {
    tl_text_add(out, tl_text_string(&story->words));
    for (size_t first = 0, end = 0; first < story->scene_count; first = end) {
        int width = -GAP, height = 0;
        for (; end < story->scene_count; end++) {
            width += GAP + width_of(&story->scenes[end]);
            if (width > PAGE_WIDTH && end > first)
                break;
            height = greater(height, story->scenes[end].rows);
        }
        tl_text_add(out, "\n");
        for (int row = -1; row < height; row++)
            write_strip_row(story->scenes + first, end - first, row, out);
    }
}

void tl_story_free(tl_story *story) {
    for (size_t i = 0; i < story->scene_count; i++)
        free(story->scenes[i].cells);
    free(story->scenes);
    tl_text_free(&story->words);
    *story = (tl_story){0};
}
