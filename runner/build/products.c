// An entry is a row of fields, each after its length: the attempt, the tool, the tool's stamp, and
// then the name and the contents of every file.
#include "runner/build/products.h"

#include "runner/cache/cache.h"
#include "system/files.h"

#include <string.h>
#include <sys/stat.h>

static void put_field(tl_text *entry, const void *bytes, size_t length) {
    tl_text_append(entry, (const char *)&length, sizeof length);
    tl_text_append(entry, bytes, length);
}

static bool take_field(tl_span *rest, tl_span *field) {
    size_t length = 0;
    if (rest->length < sizeof length)
        return false;
    memcpy(&length, rest->data, sizeof length);
    span_advance(rest, sizeof length);
    if (length > rest->length)
        return false;
    *field = (tl_span){rest->data, length};
    span_advance(rest, length);
    return true;
}

// The interpreter behind a shim is not known when the key is made, so it is checked on a hit.
static cache_key stamp_of(const char *tool) {
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_stamp(&print, tool);
    return fingerprint_finish(&print);
}

static bool put_files(const program *self, tl_text *entry) {
    g_auto(string_list) paths = {0};
    if (self->language->product)
        list_adopt(&paths, string_format("%s/%s", self->folder, self->language->product));
    g_auto(tl_text) contents = {0};
    bool whole = true;
    for (size_t i = 0; whole && i < paths.count; i++) {
        const char *path = paths.items[i], *name = path + strlen(self->folder) + 1;
        if (path_is_folder(path)) {
            size_t listed = paths.count;
            folder_list(path, "", &paths);
            whole = paths.count > listed; // No compiler leaves an empty one: the listing failed.
        } else {
            whole = file_read_regular(path, &contents);
            put_field(entry, name, strlen(name));
            put_field(entry, tl_text_string(&contents), contents.length);
        }
    }
    return whole;
}

void products_store(const program *self, size_t attempt, const cache_key *key) {
    g_auto(tl_text) entry = {0};
    cache_key stamp = stamp_of(self->tool);
    put_field(&entry, &attempt, sizeof attempt);
    put_field(&entry, self->tool, strlen(self->tool));
    put_field(&entry, stamp.digits, strlen(stamp.digits));
    if (put_files(self, &entry))
        cache_store(key, tl_text_span(&entry));
}

static bool take_files(const program *self, tl_span rest) {
    bool whole = true;
    while (whole && rest.length) {
        tl_span name, contents;
        if (!take_field(&rest, &name) || !take_field(&rest, &contents))
            return false;
        g_autofree char *path = string_format("%s/%.*s", self->folder, (int)name.length, name.data);
        tl_error ignored = {0};
        whole = file_write(path, contents, &ignored) && chmod(path, 0700) == 0;
    }
    return whole;
}

static bool unpack(program *self, size_t attempt_count, size_t *attempt, tl_span rest) {
    tl_span number, tool_name, stored_stamp;
    if (!take_field(&rest, &number) || number.length != sizeof *attempt ||
        !take_field(&rest, &tool_name) || !take_field(&rest, &stored_stamp))
        return false;
    memcpy(attempt, number.data, sizeof *attempt);
    if (*attempt >= attempt_count)
        return false;
    g_autofree char *tool = string_format("%.*s", (int)tool_name.length, tool_name.data);
    cache_key stamp = stamp_of(tool);
    if (!tl_span_equal(stored_stamp, (tl_span){stamp.digits, strlen(stamp.digits)}) ||
        !take_files(self, rest))
        return false;
    self->tool = g_steal_pointer(&tool);
    return true;
}

bool products_restore(program *self, size_t attempt_count, size_t *attempt, const cache_key *key) {
    cache_entry entry;
    if (!cache_find(key, &entry))
        return false;
    bool restored = unpack(self, attempt_count, attempt, entry.contents);
    cache_release(&entry);
    return restored;
}
