#include "runner/run/run_files.h"

#include "runner/process/system_error.h"
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool run_file_create(const char *path, tl_span contents, tl_error *error) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    bool written = (file >= 0 && descriptor_write(file, contents)) ||
                   system_error_set(error, errno, "%s: cannot write", path);
    if (file >= 0)
        close(file);
    return written;
}

bool run_file_read(const char *path, size_t most_bytes, tl_text *contents) {
    tl_text_truncate(contents, 0);
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return false;
    struct stat status;
    // With a second name it could be any file of the same disk.
    bool is_ordinary = fstat(file, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1;
    if (is_ordinary) {
        size_t size = MIN((size_t)status.st_size, most_bytes);
        ssize_t count = read(file, tl_text_extend(contents, size), size);
        tl_text_truncate(contents, count > 0 ? (size_t)count : 0);
    }
    close(file);
    return is_ordinary;
}
