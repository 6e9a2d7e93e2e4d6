#include "runner/support/supervisor/listing.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void listing_open(listing *list, int above, const char *path) {
    list->folder = openat(above, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    list->offset = list->length = 0;
}

void listing_close(listing *list) {
    if (list->folder >= 0)
        close(list->folder);
}

const char *listing_next(listing *list) {
    for (;;) {
        if (list->offset >= list->length) {
            list->offset = 0;
            list->length = getdents64(list->folder, list->entries, sizeof list->entries);
            if (list->length <= 0)
                return NULL;
        }
        const struct dirent64 *entry = (const void *)(list->entries + list->offset);
        list->offset += entry->d_reclen;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    }
}

pid_t listing_next_number(listing *list) {
    for (const char *name; (name = listing_next(list));) {
        pid_t number = (pid_t)strtol(name, NULL, 10);
        if (number > 0)
            return number;
    }
    return 0;
}
