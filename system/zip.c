#include "system/zip.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_BYTES = 1 << 16 };

// libarchive brings ten libraries with it. Linked in, they would double the time that every command
// takes to start, so it is loaded when a zip is met.
#define LIBRARY "libarchive.so.13"
// clang-format off
#define FUNCTIONS(EACH) \
    EACH(entry_filetype) EACH(entry_is_encrypted) EACH(entry_pathname) EACH(error_string) \
    EACH(read_data) EACH(read_free) EACH(read_new) EACH(read_next_header) EACH(read_open_fd) \
    EACH(read_support_format_zip_seekable)
// clang-format on
#define DECLARE(name) __typeof__(archive_##name) *(name);
#define FIND(name) found = found && find(handle, "archive_" #name, &library.name);

static struct {
    FUNCTIONS(DECLARE)
    bool is_loaded;
} library;

static bool find(void *handle, const char *name, void *function) {
    void *symbol = dlsym(handle, name);
    memcpy(function, &symbol, sizeof symbol);
    return symbol != NULL;
}

static void load_library(void) {
    void *handle = dlopen(LIBRARY, RTLD_LAZY);
    bool found = handle != NULL;
    FUNCTIONS(FIND)
    library.is_loaded = found;
}

typedef struct {
    const char *path;
    struct archive *zip;
    size_t entries, bytes;
    file_bundle *bundle;
    tl_error *error;
} reading;

tl_text *bundle_add(file_bundle *bundle, const char *name) {
    list_add(&bundle->names, name);
    bundle->contents = tl_reallocate(bundle->contents, bundle->names.count, sizeof(tl_text));
    tl_text *contents = &bundle->contents[bundle->names.count - 1];
    *contents = (tl_text){0};
    return contents;
}

void bundle_free(file_bundle *bundle) {
    for (size_t i = 0; i < bundle->names.count; i++)
        tl_text_free(&bundle->contents[i]);
    free(bundle->contents);
    list_free(&bundle->names);
}

static bool fail_to_read(const reading *state) {
    const char *cause = library.error_string(state->zip);
    cause = cause ? cause : _("it is damaged");
    return TL_FAIL(state->error, TL_BAD_INPUT, "%s: cannot be read as a zip file: %.*s",
                   state->path, (int)strcspn(cause, "\n"), cause);
}

// The sizes that a zip states are not believed.
static bool read_contents(reading *state, tl_text *contents) {
    char block[BLOCK_BYTES];
    for (la_ssize_t count; (count = library.read_data(state->zip, block, sizeof block)) != 0;) {
        if (count < 0)
            return fail_to_read(state);
        state->bytes += (size_t)count;
        if (state->bytes > (size_t)ZIP_MOST_MEGABYTES << 20)
            return TL_FAIL(state->error, TL_BAD_INPUT,
                           "%s: holds more than %d MB; unpack it yourself", state->path,
                           ZIP_MOST_MEGABYTES);
        tl_text_append(contents, block, (size_t)count);
    }
    return true;
}

static bool leaves_its_folder(const char *name) {
    tl_text fenced = {0};
    tl_text_format(&fenced, "/%s/", name);
    text_replace(&fenced, "\\", "/");
    bool leaves = fenced.data[1] == '/' || strstr(fenced.data, "/../") || (*name && name[1] == ':');
    tl_text_free(&fenced);
    return leaves;
}

static bool read_entry(reading *state, struct archive_entry *entry) {
    const char *name = library.entry_pathname(entry), *flaw = NULL;
    if (++state->entries > ZIP_MOST_ENTRIES)
        return TL_FAIL(state->error, TL_BAD_INPUT,
                       "%s: holds more than %d entries; unpack it yourself", state->path,
                       ZIP_MOST_ENTRIES);
    if (!name || !*name)
        return TL_FAIL(state->error, TL_BAD_INPUT, "%s: has an entry whose name cannot be read",
                       state->path);
    if (leaves_its_folder(name))
        flaw = _("leaves its folder");
    else if (library.entry_filetype(entry) == AE_IFDIR)
        return true;
    else if (library.entry_filetype(entry) != AE_IFREG)
        flaw = _("is no plain file");
    else if (library.entry_is_encrypted(entry))
        flaw = _("needs a password");
    else if (list_holds(&state->bundle->names, name))
        flaw = _("comes twice");
    return flaw
               ? TL_FAIL(state->error, TL_BAD_INPUT, "%s: the entry %s %s", state->path, name, flaw)
               : read_contents(state, bundle_add(state->bundle, name));
}

static bool read_entries(reading *state, int descriptor) {
    // Only with its directory is a zip known to be whole, and its links told from files.
    library.read_support_format_zip_seekable(state->zip);
    if (library.read_open_fd(state->zip, descriptor, BLOCK_BYTES) != ARCHIVE_OK)
        return fail_to_read(state);
    for (;;) {
        struct archive_entry *entry = NULL;
        int result = library.read_next_header(state->zip, &entry);
        if (result == ARCHIVE_EOF)
            return true;
        if (result < ARCHIVE_WARN)
            return fail_to_read(state);
        if (!read_entry(state, entry))
            return false;
    }
}

bool zip_read(const char *path, file_bundle *bundle, tl_error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_library);
    if (!library.is_loaded)
        return TL_FAIL(error, TL_FAILURE,
                       "%s: reading a zip needs %s; on Debian, install the package libarchive13",
                       path, LIBRARY);
    int descriptor = file_open(path, error);
    if (descriptor < 0)
        return false;
    // libarchive gives names in the thread's encoding.
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    reading state = {.path = path, .zip = library.read_new(), .bundle = bundle, .error = error};
    bool whole = read_entries(&state, descriptor);
    library.read_free(state.zip);
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    close(descriptor);
    return whole;
}
