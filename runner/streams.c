#include "runner/streams.h"

#include <sys/stat.h>
#include <unistd.h>

// The program shares the open file with tiltlab, and so its position too.
static bool refill(int stream, tl_span contents) {
    bool is_empty = lseek(stream, 0, SEEK_END) == 0;
    if (!is_empty &&
        (ftruncate(stream, (off_t)contents.length) != 0 || lseek(stream, 0, SEEK_SET) != 0))
        return false;
    for (size_t done = 0; done < contents.length;) {
        ssize_t count = pwrite(stream, contents.data + done, contents.length - done, (off_t)done);
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

bool streams_reset(const int streams[STREAM_COUNT], tl_span input, tl_span side) {
    tl_span nothing = {"", 0};
    return refill(streams[INPUT_STREAM], input) && refill(streams[OUTPUT_STREAM], nothing) &&
           refill(streams[ERROR_STREAM], nothing) && refill(streams[SIDE_STREAM], side);
}

size_t stream_size(int stream) {
    struct stat status;
    return fstat(stream, &status) == 0 ? (size_t)status.st_size : 0;
}

void stream_read(int stream, size_t from, size_t to, tl_text *out) {
    if (to <= from)
        return;
    size_t before = out->length;
    ssize_t count = pread(stream, tl_text_extend(out, to - from), to - from, (off_t)from);
    tl_text_truncate(out, before + (count > 0 ? (size_t)count : 0));
}
