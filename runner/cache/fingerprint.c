#include "runner/cache/fingerprint.h"

#include "system/files.h"

#include <string.h>
#include <sys/stat.h>

void fingerprint_start(fingerprint *print) {
    SHA256Init(&print->state);
}

cache_key fingerprint_finish(fingerprint *print) {
    cache_key key;
    SHA256End(&print->state, key.digits);
    return key;
}

// With its length, so that no two lists of pieces run together into the same bytes.
void fingerprint_add(fingerprint *print, tl_span bytes) {
    SHA256Update(&print->state, (const uint8_t *)&bytes.length, sizeof bytes.length);
    SHA256Update(&print->state, (const uint8_t *)bytes.data, bytes.length);
}

void fingerprint_add_string(fingerprint *print, const char *string) {
    fingerprint_add(print, (tl_span){string, strlen(string)});
}

void fingerprint_add_file(fingerprint *print, const char *path) {
    g_auto(tl_text) contents = {0};
    // Not translated: it is only hashed.
    fingerprint_add_string(print, file_read_regular(path, &contents) ? "file" : "no file");
    fingerprint_add(print, tl_text_span(&contents));
}

void fingerprint_add_stamp(fingerprint *print, const char *path) {
    struct stat status = {0};
    stat(path, &status);
    int64_t stamp[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    fingerprint_add(print, (tl_span){(const char *)stamp, sizeof stamp});
}

cache_key stamp_of_file(const char *path) {
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_stamp(&print, path);
    return fingerprint_finish(&print);
}
