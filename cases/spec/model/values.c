#include "cases/spec/model/values.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_BLOCK_CELLS = 1024, HEAD_CELLS = sizeof(spec_rows) / sizeof(spec_cell) };

// The newest comes first, and is the largest.
struct spec_block {
    struct spec_block *older;
    size_t used, capacity;
    spec_cell cells[];
};

static void add_block(spec_values *values, size_t capacity) {
    size_t head = sizeof(struct spec_block) / sizeof(spec_cell);
    struct spec_block *block = tl_reallocate(NULL, head + capacity, sizeof(spec_cell));
    block->older = values->blocks;
    block->used = 0;
    block->capacity = capacity;
    values->blocks = block;
}

spec_rows *spec_rows_make(spec_values *values, const spec_list *list, size_t count) {
    size_t cells = 0;
    if (__builtin_mul_overflow(count, list->width, &cells) || cells > SIZE_MAX / 32)
        cells = SIZE_MAX / 32; // Which no machine grants.
    size_t needed = HEAD_CELLS + cells;
    const struct spec_block *newest = values->blocks;
    if (!newest || newest->capacity - newest->used < needed)
        add_block(values, needed + (newest ? newest->capacity * 2 : FIRST_BLOCK_CELLS));
    struct spec_block *block = values->blocks;
    spec_cell *start = block->cells + block->used;
    block->used += needed;
    spec_rows *rows = (spec_rows *)start;
    *rows = (spec_rows){count, memset(start + HEAD_CELLS, 0, cells * sizeof(spec_cell))};
    return rows;
}

static spec_rows *copy_rows(spec_values *to, const spec_list *list, const spec_rows *from);

static void copy_inner(spec_values *to, const spec_list *inner, spec_rows *rows) {
    for (size_t row = 0; row < rows->count; row++) {
        spec_cell *cell = &rows->cells[row * inner->parent->width + inner->slot];
        cell->rows = copy_rows(to, inner, cell->rows);
    }
}

static spec_rows *copy_rows(spec_values *to, const spec_list *list, const spec_rows *from) {
    if (!from)
        return NULL;
    spec_rows *rows = spec_rows_make(to, list, from->count);
    if (from->count)
        memcpy(rows->cells, from->cells, from->count * list->width * sizeof(spec_cell));
    for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
        if (item->kind == ITEM_LIST)
            copy_inner(to, item->list, rows);
        for (size_t i = 0; i < item->alternative_count; i++)
            copy_inner(to, item->alternatives[i], rows);
    }
    return rows;
}

void spec_values_copy(const spec_description *spec, spec_values *to, const spec_values *from) {
    spec_values_clear(to);
    to->input = copy_rows(to, spec->lists[0], from->input);
}

static void free_blocks(struct spec_block *block) {
    while (block) {
        struct spec_block *older = block->older;
        free(block);
        block = older;
    }
}

void spec_values_clear(spec_values *values) {
    values->input = NULL;
    if (!values->blocks)
        return;
    free_blocks(values->blocks->older);
    values->blocks->older = NULL;
    values->blocks->used = 0;
}

void spec_values_free(spec_values *values) {
    free_blocks(values->blocks);
    *values = (spec_values){0};
}

typedef struct {
    const spec_list *path[SPEC_MOST_DEPTH];
    int last;
    bool (*visit)(void *context, spec_place *place);
    void *context;
} walk;

static bool walk_rows(const walk *way, spec_place *place, int depth) {
    const spec_list *list_before = place->lists[depth];
    spec_rows *rows_before = place->rows[depth];
    size_t row_before = place->row[depth];
    size_t count = spec_enter(place, way->path[depth])->count;
    for (size_t row = 0; row < count; row++) {
        place->row[depth] = row;
        if (!(depth == way->last ? way->visit(way->context, place)
                                 : walk_rows(way, place, depth + 1)))
            return false;
    }
    place->lists[depth] = list_before;
    place->rows[depth] = rows_before;
    place->row[depth] = row_before;
    return true;
}

bool spec_each_row(spec_place *place, const spec_list *within, const spec_list *list,
                   bool (*visit)(void *context, spec_place *place), void *context) {
    if (list->depth <= within->depth)
        return visit(context, place);
    walk way = {.last = list->depth, .visit = visit, .context = context};
    for (const spec_list *step = list; step->depth > within->depth; step = step->parent)
        way.path[step->depth] = step;
    return walk_rows(&way, place, within->depth + 1);
}

spec_place spec_place_of(const spec_description *spec, const spec_values *values) {
    return (spec_place){.lists = {spec->lists[0]}, .rows = {values->input}};
}
