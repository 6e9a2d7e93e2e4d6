// Keeps texts in nameless files on disk, where they can be read as if they were in memory.
//
// The files are mapped, so what has been read counts as the process's memory until spool_release.
#ifndef CASES_SPOOL_H
#define CASES_SPOOL_H

#include "tiltlab/text.h"

// It is gone with its last user, however the process ends. Threads may share it.
typedef struct spool_file spool_file;

// For one thread. Starts as `{0}`.
typedef struct {
    spool_file *file; // The one that is being filled.
    int descriptor;
    size_t used;
} spool_writer;

// Makes an empty text a read-only copy of the bytes, and returns the file that the caller now uses.
// NULL if no file can take them.
spool_file *spool_write(spool_writer *writer, tl_span bytes, tl_text *text);
void spool_close(spool_writer *writer); // Its texts stay readable.

// These accept NULL.
spool_file *spool_share(spool_file *file);
void spool_drop(spool_file *file);
void spool_release(const spool_file *file); // Its texts stay readable.

#endif
