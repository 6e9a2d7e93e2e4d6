#include "cases/spool.h"

#include "base/memory.h"
#include "runner/cache/cache.h"
#include "system/files.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

// Texts share a file, since a process may have only so many mappings.
enum { USUAL_FILE_BYTES = 32 << 20 };

struct spool_file {
    char *bytes;
    size_t capacity;
    atomic_size_t users;
};

// The cache comes before TMPDIR, which is often memory itself.
static int open_nameless_file(void) {
    g_autofree char *folder = cache_folder_named("spool");
    g_autofree char *path =
        string_format("%s/tiltlab-spool-XXXXXX", folder ? folder : temporary_folder());
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0)
        unlink(path);
    return descriptor;
}

static bool start_file(spool_writer *writer, size_t needed) {
    spool_close(writer);
    int descriptor = open_nameless_file();
    if (descriptor < 0)
        return false;
    size_t capacity = needed > USUAL_FILE_BYTES ? needed : USUAL_FILE_BYTES;
    char *bytes = mmap(NULL, capacity, PROT_READ, MAP_SHARED, descriptor, 0);
    if (bytes == MAP_FAILED) {
        close(descriptor);
        return false;
    }
    *writer = (spool_writer){.file = tl_allocate(1, sizeof(spool_file)), .descriptor = descriptor};
    *writer->file = (spool_file){bytes, capacity, 1};
    return true;
}

spool_file *spool_write(spool_writer *writer, tl_span bytes, tl_text *text) {
    size_t needed = bytes.length + 1; // A text ends with a zero byte.
    bool fits = writer->file && needed <= writer->file->capacity - writer->used;
    if (!fits && !start_file(writer, needed))
        return NULL;
    if (!descriptor_write(writer->descriptor, bytes) ||
        !descriptor_write(writer->descriptor, (tl_span){"", 1})) {
        spool_close(writer);
        return NULL;
    }
    *text = (tl_text){.data = writer->file->bytes + writer->used, .length = bytes.length};
    writer->used += needed;
    return spool_share(writer->file);
}

void spool_close(spool_writer *writer) {
    if (writer->file)
        close(writer->descriptor);
    spool_drop(writer->file);
    *writer = (spool_writer){0};
}

spool_file *spool_share(spool_file *file) {
    if (file)
        file->users++;
    return file;
}

void spool_drop(spool_file *file) {
    if (!file || --file->users > 0)
        return;
    munmap(file->bytes, file->capacity);
    free(file);
}

// The whole file, since the kernel also maps the pages around those that are read.
void spool_release(const spool_file *file) {
    if (file)
        madvise(file->bytes, file->capacity, MADV_DONTNEED);
}
