// Numbers that refer to the items of an axis, such as vertices, and so must follow a cut.
#ifndef CASES_SHRINKING_REFERENCES_H
#define CASES_SHRINKING_REFERENCES_H

#include "cases/edits/patches.h"
#include "cases/shrinking/axes.h"

typedef struct {
    index_list tokens;
    int64_t first_number; // That of the first item: 0 or 1.
    const section *edges; // Rows that begin with two references, or NULL.
} references;

// Takes every column whose numbers all lie within the size of the axis. Free `tokens.items`.
references references_find(const document *page, const axis *along);

// The item that a token names, or NOWHERE.
size_t reference_item(const document *page, const axis *along, const references *names,
                      size_t token);

// Numbers the items that stay without gaps. A reference to an item that is gone passes to the one
// before it, or with `merge` to a neighbour; the edges that this makes loops or twins are cut.
void references_follow(const document *page, const axis *along, const references *names,
                       const bool *gone, bool merge, patch_list *patches);

#endif
