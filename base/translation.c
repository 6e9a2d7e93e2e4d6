#include "base/translation.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>

static tl_translator *chosen;

void tl_translate_with(tl_translator *translator) {
    chosen = translator;
}

const char *tl_translate(const char *context, const char *message) {
    const char *translation = chosen && message && *message ? chosen(context, message) : NULL;
    return translation ? translation : message;
}

const char *tl_translate_count(const char *one, const char *several, long long count) {
    const char *translation = chosen ? chosen(NULL, one) : NULL;
    if (translation)
        return translation;
    return count == 1 ? one : several;
}

// The C library translates these only where a locale is installed.
const char *tl_cause(int number) {
    static const char *const common[] = {
        [EACCES] = N_("Permission denied"),
        [EAGAIN] = N_("Resource temporarily unavailable"),
        [EBADF] = N_("Bad file descriptor"),
        [EBUSY] = N_("Device or resource busy"),
        [EDQUOT] = N_("Disk quota exceeded"),
        [EEXIST] = N_("File exists"),
        [EFBIG] = N_("File too large"),
        [EINVAL] = N_("Invalid argument"),
        [EIO] = N_("Input/output error"),
        [EISDIR] = N_("Is a directory"),
        [ELOOP] = N_("Too many levels of symbolic links"),
        [EMFILE] = N_("Too many open files"),
        [ENAMETOOLONG] = N_("File name too long"),
        [ENOENT] = N_("No such file or directory"),
        [ENOEXEC] = N_("Exec format error"),
        [ENOMEM] = N_("Cannot allocate memory"),
        [ENOSPC] = N_("No space left on device"),
        [ENOSYS] = N_("Function not implemented"),
        [ENOTDIR] = N_("Not a directory"),
        [ENOTEMPTY] = N_("Directory not empty"),
        [EPERM] = N_("Operation not permitted"),
        [EPIPE] = N_("Broken pipe"),
        [EROFS] = N_("Read-only file system"),
    };
    bool is_common = (size_t)number < sizeof common / sizeof *common && common[number];
    return is_common ? _(common[number]) : strerror(number);
}
