#include "problem/tests/case_store.h"

#include "base/memory.h"
#include "system/files.h"
#include "system/folders/walk.h"
#include "system/folders/zip.h"

#include "cases/case.h"
#include "problem/tests/companion.h"
#include <string.h>
#include <strings.h>

static bool unpack_cph(const char *path, const char *folder, tl_error *error) {
    g_auto(companion_problem) stored = {0};
    g_autofree char *start = string_format("%s/", folder);
    return companion_load(&stored, path, error) &&
           companion_save_tests(&stored, start, ".in", ".out", error);
}

static int in_natural_order(const void *first, const void *second) {
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

static bool is_bundle(const char *path) {
    const char *dot = strrchr(path, '.');
    return path_is_zip(path) || (dot && strcasecmp(dot, ".prob") == 0 && !path_is_folder(path));
}

static bool unpack(case_store *self, const char *path, string_list *names, tl_error *error) {
    self->unpacked = scratch_make(NULL, error);
    bool listed = self->unpacked &&
                  (path_is_zip(path)
                       ? zip_unpack(&(zip_job){path, path, self->unpacked, &(zip_tally){0}}, error)
                       : unpack_cph(path, self->unpacked, error)) &&
                  folder_walk(self->unpacked, names, error);
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, in_natural_order);
    return listed;
}

static bool open_place(case_store *self, const char *path, tl_error *error) {
    self->place = path_without_last_slashes(path);
    g_auto(string_list) names = {0};
    bool listed =
        is_bundle(path) ? unpack(self, path, &names, error) : folder_walk(path, &names, error);
    g_auto(string_list) saved = {0};
    for (size_t i = 0; i < names.count; i++) {
        g_autofree char *file =
            string_format("%s/%s", self->unpacked ? self->unpacked : path, names.items[i]);
        if (!case_file_is_compiled(file))
            list_add(&saved, names.items[i]);
    }
    if (listed)
        case_files_sort(&saved, ON_THEIR_OWN, &self->files);
    return listed;
}

// Such as the folder .cph. The caller frees the path.
static char *only_bundle_in(const case_store *self) {
    const case_files *files = &self->files;
    if (files->inputs.count || files->unused.count != 1 || self->unpacked)
        return NULL;
    g_autofree char *path = case_store_path(self, files->unused.items[0]);
    return is_bundle(path) ? g_steal_pointer(&path) : NULL;
}

bool case_store_open(case_store *self, const char *path, tl_error *error) {
    *self = (case_store){0};
    if (!path_is_folder(path) && !is_bundle(path)) {
        list_add(&self->files.inputs, path);
        list_add(&self->files.answers, "");
        return true;
    }
    bool is_open = open_place(self, path, error);
    g_autofree char *inner = is_open ? only_bundle_in(self) : NULL;
    if (inner) {
        case_store_close(self);
        is_open = open_place(self, inner, error);
    }
    return is_open &&
           (self->files.inputs.count ||
            TL_FAIL(error, TL_BAD_INPUT, "%s: holds no .in files, nor inputs in another known form",
                    self->place));
}

void case_store_close(case_store *self) {
    free(self->place);
    case_files_free(&self->files);
    scratch_remove(self->unpacked);
    *self = (case_store){0};
}

char *case_store_path(const case_store *self, const char *name) {
    return self->place ? string_format("%s/%s", self->place, name) : tl_duplicate(name);
}

bool case_store_read(const case_store *self, const char *name, tl_text *contents, tl_error *error) {
    g_autofree char *path =
        self->unpacked ? string_format("%s/%s", self->unpacked, name) : case_store_path(self, name);
    return file_read(path, contents, error);
}
