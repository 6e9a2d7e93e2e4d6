#include "runner/process/environment.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char ALWAYS_KEPT[] = "PATH= HOME= LD_LIBRARY_PATH= ASDF_ MISE_";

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
        if ((!kept || leading_word_length(string_span(*entry), ALWAYS_KEPT) ||
             leading_word_length(string_span(*entry), kept)) &&
            !is_named_among(*entry, additions))
            list_add(&environment, *entry);
    return environment;
}

string_list environment_folders(const char *variable) {
    string_list folders = {0};
    const char *value = getenv(variable);
    g_auto(GStrv) listed = g_strsplit(value ? value : "", ":", 0);
    for (char **folder = listed; *folder; folder++) {
        g_autofree char *real = **folder == '/' ? realpath(*folder, NULL) : NULL;
        if (real)
            list_add_once(&folders, real);
    }
    return folders;
}
