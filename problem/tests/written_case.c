#include "problem/tests/written_case.h"

#include "problem/tests/case_files.h"
#include "system/files.h"
#include "system/folders/walk.h"

void written_case_look(const char *folder, void *written) {
    written_case *self = written;
    written_case_free(self);
    g_auto(string_list) all = {0};
    folder_walk_without_links(folder, &all, &(tl_error){0});
    for (size_t i = 0; i < all.count; i++) {
        g_autofree char *path = string_format("%s/%s", folder, all.items[i]);
        if (!path_is_link(path) && !ending_among(path, (const char *[]){".log", ".pyc", NULL}))
            list_add(&self->names, all.items[i]);
    }
    g_auto(case_files) files = {0};
    case_files_sort(&self->names, ON_THEIR_OWN, &files);
    if (files.inputs.count) {
        list_free(&self->names);
        list_add_all(&self->names, files.inputs.items);
    }
    if (self->names.count != 1)
        return;
    g_autofree char *path = string_format("%s/%s", folder, self->names.items[0]);
    if (!file_read_regular(path, &self->contents))
        list_free(&self->names);
}

void written_case_free(written_case *self) {
    list_free(&self->names);
    tl_text_free(&self->contents);
    *self = (written_case){0};
}
