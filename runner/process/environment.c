#include "runner/process/environment.h"

#include "base/memory.h"

#include <string.h>
#include <unistd.h>

static const char ALWAYS_KEPT[] = "PATH= HOME= LD_LIBRARY_PATH= ASDF_ MISE_";

static bool is_among(const char *entry, const char *beginnings) {
    for (tl_span rest = string_span(beginnings), word; (word = tl_span_word(&rest)).length;)
        if (strncmp(entry, word.data, word.length) == 0)
            return true;
    return false;
}

static bool is_named_among(const char *entry, char *const *others) {
    for (; others && *others; others++)
        if (strncmp(entry, *others, strcspn(*others, "=") + 1) == 0)
            return true;
    return false;
}

string_list environment_make(char *const *additions, const char *kept) {
    string_list environment = {0};
    list_add_all(&environment, additions);
    for (char **entry = environ; *entry; entry++)
        if ((!kept || is_among(*entry, ALWAYS_KEPT) || is_among(*entry, kept)) &&
            !is_named_among(*entry, additions))
            list_add(&environment, *entry);
    return environment;
}

string_list environment_folders(const char *variable) {
    string_list folders = {0};
    const char *value = getenv(variable);
    g_autofree char *copy = value ? tl_duplicate(value) : NULL;
    for (char *rest = copy; rest;) {
        const char *folder = strsep(&rest, ":");
        g_autofree char *real = *folder == '/' ? realpath(folder, NULL) : NULL;
        if (real && !list_holds(&folders, real))
            list_add(&folders, real);
    }
    return folders;
}
