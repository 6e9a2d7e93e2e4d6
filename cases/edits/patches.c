#include "cases/edits/patches.h"

struct patch {
    size_t start, end;
    size_t from, length; // Within the replacements.
};

// The patch takes the replacements from `from` to their end.
static void add(patch_list *patches, size_t start, size_t end, size_t from) {
    patches->items = array_with_room(patches->items, patches->count, sizeof *patches->items);
    size_t length = patches->replacements.length - from;
    patches->items[patches->count++] = (struct patch){start, end, from, length};
}

void patch_replace(patch_list *patches, size_t start, size_t end, tl_span replacement) {
    size_t from = patches->replacements.length;
    tl_text_append(&patches->replacements, replacement.data, replacement.length);
    add(patches, start, end, from);
}

void patch_delete(patch_list *patches, size_t start, size_t end) {
    struct patch *last = patches->count ? &patches->items[patches->count - 1] : NULL;
    if (last && !last->length && last->end == start)
        last->end = end;
    else
        add(patches, start, end, patches->replacements.length);
}

void patch_delete_lines(patch_list *patches, const document *page, size_t first, size_t count) {
    if (count)
        patch_delete(patches, page->lines[first].start, page->lines[first + count - 1].end);
}

void patch_delete_token(patch_list *patches, const document *page, size_t token, bool leads) {
    const text_token *gone = &page->tokens[token];
    size_t start = gone->start, end = start + gone->length;
    if (!leads)
        start = gone[-1].start + gone[-1].length;
    else if (token + 1 < page->token_count && gone[1].line == gone->line)
        end = gone[1].start;
    patch_delete(patches, start, end);
}

void patch_number(patch_list *patches, const document *page, size_t token, int64_t value) {
    const text_token *number = &page->tokens[token];
    size_t from = patches->replacements.length;
    text_add_integer(&patches->replacements, value);
    add(patches, number->start, number->start + number->whole_length, from);
}

static int compare_patches(const void *left, const void *right) {
    const struct patch *first = left, *second = right;
    if (first->start != second->start)
        return first->start < second->start ? -1 : 1;
    if (first->end != second->end)
        return first->end > second->end ? -1 : 1;
    if (first->from != second->from)
        return first->from < second->from ? -1 : 1;
    return (first->length > second->length) - (first->length < second->length);
}

void patches_apply(patch_list *patches, const document *page, tl_text *out) {
    if (patches->count)
        qsort(patches->items, patches->count, sizeof *patches->items, compare_patches);
    const char *source = tl_text_string(&page->text);
    const char *replacements = tl_text_string(&patches->replacements);
    size_t done = 0;
    tl_text_truncate(out, 0);
    for (size_t i = 0; i < patches->count; i++) {
        const struct patch *change = &patches->items[i];
        if (change->start >= done) {
            tl_text_append(out, source + done, change->start - done);
            tl_text_append(out, replacements + change->from, change->length);
        }
        done = more(done, change->end);
    }
    tl_text_append(out, source + done, page->text.length - done);
    patches->count = 0;
    tl_text_truncate(&patches->replacements, 0);
}

void patches_free(patch_list *patches) {
    free(patches->items);
    tl_text_free(&patches->replacements);
    *patches = (patch_list){0};
}
