// Changes to a document, gathered in any order and then made at once. What they do not touch stays
// byte for byte, since validators are strict about blanks.
#ifndef CASES_EDITS_PATCHES_H
#define CASES_EDITS_PATCHES_H

#include "cases/edits/document.h"

// Starts as `{0}`.
typedef struct {
    struct patch *items;
    size_t count;
    tl_text replacements;
} patch_list;

void patch_replace(patch_list *patches, size_t start, size_t end, tl_span replacement);
void patch_delete(patch_list *patches, size_t start, size_t end);
void patch_delete_lines(patch_list *patches, const document *page, size_t first, size_t count);

// Takes a blank with it: the one after it if no earlier token of the line stays.
void patch_delete_token(patch_list *patches, const document *page, size_t token, bool leads);

// A real keeps its fraction.
void patch_number(patch_list *patches, const document *page, size_t token, int64_t value);

// Replaces `out` and empties the list. A patch inside a longer one is lost, and of two in the same
// place the earlier holds.
void patches_apply(patch_list *patches, const document *page, tl_text *out);
void patches_free(patch_list *patches);

#endif
