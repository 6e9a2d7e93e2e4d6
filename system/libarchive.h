// libarchive brings ten libraries with it. Linked in, they would double the time that every command
// takes to start, so it is loaded when a zip is met.
#ifndef SYSTEM_LIBARCHIVE_H
#define SYSTEM_LIBARCHIVE_H

#include <archive.h>
#include <archive_entry.h>

#define LIBARCHIVE_FILE "libarchive.so.13"
// clang-format off
#define LIBARCHIVE_FUNCTIONS(EACH) \
    EACH(entry_filetype) EACH(entry_is_encrypted) EACH(entry_pathname) EACH(entry_perm) \
    EACH(entry_size) EACH(error_string) EACH(read_data) EACH(read_free) EACH(read_new) \
    EACH(read_next_header) EACH(read_open_memory) EACH(read_support_format_zip_seekable)
// clang-format on
#define LIBARCHIVE_DECLARE(name) __typeof__(archive_##name) *(name);

typedef struct {
    LIBARCHIVE_FUNCTIONS(LIBARCHIVE_DECLARE)
} libarchive;

// NULL if it is not installed.
const libarchive *libarchive_load(void);

#endif
