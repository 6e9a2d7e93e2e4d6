#include "task/case_store.h"

#include "base/memory.h"
#include "system/encoding.h"
#include "system/files.h"
#include "system/json.h"
#include "system/walk.h"

#include <string.h>
#include <strings.h>

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

// cph keeps a test that was added and never filled in, and an empty output where none is known.
static bool read_cph(const char *path, file_bundle *bundle, tl_error *error) {
    static const char list_key[] = "tests"; // cph's own, and no key of a result.
    json_object *problem = json_load(path, error), *tests = json_member(problem, list_key);
    for (size_t i = 0; i < json_length(tests); i++) {
        static const char *const keys[] = {"input", "output"}, *const endings[] = {"in", "out"};
        for (size_t side = 0; side < COUNT_OF(keys); side++) {
            json_object *value = json_member(json_item(tests, i), keys[side]);
            if (value && !json_object_is_type(value, json_type_string))
                tl_error_set(error, TL_BAD_INPUT, "%s: test %zu: \"%s\" needs a string, in quotes",
                             path, i + 1, keys[side]);
            tl_span text = json_span(json_item(tests, i), keys[side]);
            if (word_count(text) == 0)
                continue;
            char *name = string_format("%zu.%s", i + 1, endings[side]);
            text_set(bundle_add(bundle, name), text);
            free(name);
        }
    }
    json_object_put(problem);
    return error->kind == TL_NO_ERROR;
}

// Windows writes names in its own encoding, and with its own slashes.
static bool read_zip(const char *path, file_bundle *bundle, tl_error *error) {
    bool whole = zip_read(path, bundle, error);
    for (size_t i = 0; i < bundle->names.count; i++) {
        tl_text name = {0};
        tl_text_add(&name, bundle->names.items[i] +
                               (string_starts_with(bundle->names.items[i], "./") ? 2 : 0));
        text_to_utf8(&name);
        text_replace(&name, "\\", "/");
        free(bundle->names.items[i]);
        bundle->names.items[i] = tl_duplicate(tl_text_string(&name));
        tl_text_free(&name);
    }
    return whole;
}

static int in_natural_order(const void *first, const void *second) {
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

// As folder_walk would, and without what macOS adds.
static void list_bundle(const file_bundle *bundle, string_list *names) {
    for (size_t i = 0; i < bundle->names.count; i++) {
        const char *name = bundle->names.items[i];
        if (name[0] != '.' && !strstr(name, "/.") && !string_starts_with(name, "__MACOSX/"))
            list_add(names, name);
    }
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, in_natural_order);
}

static bool is_bundle(const char *path) {
    return !path_is_folder(path) && (has_ending(path, ".zip") || has_ending(path, ".prob"));
}

static bool open_place(case_store *self, const char *path, tl_error *error) {
    self->place = path_without_last_slashes(path);
    string_list names = {0};
    bool listed = false;
    if (is_bundle(path)) {
        listed = (has_ending(path, ".zip") ? read_zip : read_cph)(path, &self->bundle, error);
        list_bundle(&self->bundle, &names);
    } else {
        listed = folder_walk(path, &names, error);
    }
    if (listed)
        case_files_sort(&names, ON_THEIR_OWN, &self->files);
    list_free(&names);
    return listed;
}

// Such as the folder .cph. The caller frees the path.
static char *only_bundle_in(const case_store *self) {
    const case_files *files = &self->files;
    if (files->inputs.count || files->unused.count != 1 || self->bundle.names.count)
        return NULL;
    char *path = case_store_path(self, files->unused.items[0]);
    if (is_bundle(path))
        return path;
    free(path);
    return NULL;
}

bool case_store_open(case_store *self, const char *path, tl_error *error) {
    *self = (case_store){0};
    if (!path_is_folder(path) && !is_bundle(path)) {
        list_add(&self->files.inputs, path);
        list_add(&self->files.answers, "");
        return true;
    }
    bool is_open = open_place(self, path, error);
    char *inner = is_open ? only_bundle_in(self) : NULL;
    if (inner) {
        case_store_close(self);
        is_open = open_place(self, inner, error);
        free(inner);
    }
    return is_open &&
           (self->files.inputs.count ||
            TL_FAIL(error, TL_BAD_INPUT, "%s: holds no .in files, nor inputs in another known form",
                    self->place));
}

void case_store_close(case_store *self) {
    free(self->place);
    case_files_free(&self->files);
    bundle_free(&self->bundle);
    *self = (case_store){0};
}

char *case_store_path(const case_store *self, const char *name) {
    return self->place ? string_format("%s/%s", self->place, name) : tl_duplicate(name);
}

bool case_store_read(const case_store *self, const char *name, tl_text *contents, tl_error *error) {
    for (size_t i = 0; i < self->bundle.names.count; i++) {
        if (strcmp(self->bundle.names.items[i], name) == 0) {
            text_set(contents, tl_text_span(&self->bundle.contents[i]));
            return true;
        }
    }
    char *path = case_store_path(self, name);
    bool whole = file_read(path, contents, error);
    free(path);
    return whole;
}
