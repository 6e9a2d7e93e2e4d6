#include "system/libarchive.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

#define FIND(name) is_loaded = is_loaded && find(handle, "archive_" #name, &library.name);

static libarchive library;
static bool is_loaded;

static bool find(void *handle, const char *name, void *function) {
    void *symbol = dlsym(handle, name);
    memcpy(function, &symbol, sizeof symbol);
    return symbol != NULL;
}

static void load(void) {
    void *handle = dlopen(LIBARCHIVE_FILE, RTLD_LAZY);
    is_loaded = handle != NULL;
    LIBARCHIVE_FUNCTIONS(FIND)
}

const libarchive *libarchive_load(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded ? &library : NULL;
}
