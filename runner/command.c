#include "runner/command.h"

#include "base/memory.h"
#include "system/files.h"

#include <string.h>

// The value of the placeholder that `name` starts with. The caller frees it.
static char *placeholder(const program *subject, const char *name) {
    if (strncmp(name, "{support}", 9) == 0)
        return shared_data_path("support");
    if (strncmp(name, "{library}", 9) == 0)
        return helper_program_path("warden.so");
    if (strncmp(name, "{heap}", 6) == 0)
        return string_format("%d", subject->megabytes);
    if (strncmp(name, "{home}", 6) == 0) {
        char *folder = path_folder(subject->request.path), *home = realpath(folder, NULL);
        free(folder);
        return home ? home : tl_duplicate(".");
    }
    if (strncmp(name, "{source}", 8) == 0)
        return tl_duplicate(subject->source_name);
    if (strncmp(name, "{main}", 6) == 0)
        return tl_duplicate(subject->main_class);
    return tl_duplicate(strncmp(name, "{tool}", 6) == 0 ? subject->tool : subject->folder);
}

string_list command_expand(const program *subject, const char *pattern) {
    string_list words = {0}, command = {0};
    list_add_words(&words, pattern);
    for (size_t i = 0; i < words.count; i++) {
        if (strcmp(words.items[i], "{flags}") == 0) {
            list_add_words(&command, subject->request.flags ? subject->request.flags
                                                            : subject->language->flags);
            continue;
        }
        tl_text word = {0};
        for (const char *rest = words.items[i]; *rest;) {
            size_t plain = strcspn(rest, "{");
            tl_text_append(&word, rest, plain);
            rest += plain;
            if (*rest) {
                char *value = placeholder(subject, rest);
                tl_text_add(&word, value);
                free(value);
                rest += strcspn(rest, "}") + 1;
            }
        }
        list_add(&command, tl_text_string(&word));
        tl_text_free(&word);
    }
    list_free(&words);
    return command;
}

bool command_resolve(string_list *command, const char *package, tl_error *error) {
    char *name = command->count ? command->items[0] : NULL;
    if (!name)
        return TL_FAIL(error, TL_BAD_INPUT, "the command is empty");
    if (strchr(name, '/'))
        return true;
    char *path = program_find(name);
    if (!path && !package)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: no such command", name);
    if (!path)
        return TL_FAIL(error, TL_FAILURE, "%s is not installed; on Debian, install the package %s",
                       name, package);
    free(name);
    command->items[0] = path;
    return true;
}
