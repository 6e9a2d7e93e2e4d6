#include "runner/build/command.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "runner/build/build_words.h"
#include "runner/sandbox/rules.h"
#include "system/files.h"

#include <string.h>

// Tools run in the scratch folder, where a relative path of the user's would mean something else.
static char *absolute(const char *path) {
    char *resolved = realpath(path, NULL);
    return resolved ? resolved : tl_duplicate(path);
}

string_list command_header_folders(const program *self) {
    string_list folders = {0};
    g_autofree char *home = path_folder(self->request.path);
    list_adopt(&folders, absolute(home));
    for (char *const *folder = self->request.include_folders; folder && *folder; folder++)
        list_adopt(&folders, absolute(*folder));
    return folders;
}

// With -idirafter, <name> finds these too, but no file of the user's can hide a system header.
static void add_header_folders(const program *self, string_list *command) {
    g_auto(string_list) folders = command_header_folders(self);
    for (size_t i = 0; i < folders.count; i++)
        list_add_all(command,
                     (char *[]){"-iquote", folders.items[i], "-idirafter", folders.items[i], NULL});
    list_add_words(command, "-idirafter stubs");
}

// False if the word is not one of the placeholders that stand for any number of words.
static bool expand_to_words(const program *self, const char *word, string_list *command) {
    const program_request *request = &self->request;
    if (strcmp(word, "{includes}") == 0) {
        add_header_folders(self, command);
    } else if (strcmp(word, "{companions}") == 0) {
        list_add_all(command, self->companions.items);
    } else if (strcmp(word, "{object}") == 0) {
        if (request->link_object)
            list_adopt(command, absolute(request->link_object));
    } else if (strcmp(word, "{require}") == 0) {
        if (request->prelude) {
            list_add(command, "--require");
            list_adopt(command, absolute(request->prelude));
        }
    } else {
        return build_words_expand(self, word, command);
    }
    return true;
}

// The first `java` on PATH may be too old for the classes that the first `javac` writes.
static char *java_beside(const char *compiler) {
    g_autofree char *real = absolute(compiler), *folder = path_folder(real);
    char *java = string_format("%s/java", folder);
    if (path_exists(java))
        return java;
    free(java);
    return tl_duplicate("java");
}

// The limit is on the whole process, and a runtime collects garbage only as its heap fills up.
static int heap_megabytes(const program *self) {
    enum { OF_THE_RUNTIME_ITSELF = 40 };
    return self->megabytes - lesser(OF_THE_RUNTIME_ITSELF, self->megabytes / 2);
}

// The caller frees the value.
static char *placeholder(const program *self, tl_span name) {
    if (span_starts_with(name, "{support}"))
        return shared_data_path("support");
    if (span_starts_with(name, "{library}"))
        return helper_program_path("supervisor.so");
    if (span_starts_with(name, "{java}"))
        return java_beside(self->tool);
    if (span_starts_with(name, "{heap}"))
        return string_format("%d", heap_megabytes(self));
    if (span_starts_with(name, "{tenured}"))
        return string_format("%d", heap_megabytes(self) * 2 / 3);
    if (span_starts_with(name, "{prelude}"))
        return absolute(self->request.prelude ? self->request.prelude : "");
    if (span_starts_with(name, "{source}"))
        return tl_duplicate(self->source_name);
    if (span_starts_with(name, "{main}"))
        return tl_duplicate(self->main_class);
    return tl_duplicate(span_starts_with(name, "{tool}") ? self->tool : self->folder);
}

static void expand_to_one_word(const program *self, const char *rest, string_list *command) {
    g_auto(tl_text) word = {0};
    while (*rest) {
        size_t plain = strcspn(rest, "{");
        tl_text_append(&word, rest, plain);
        rest += plain;
        if (*rest) {
            tl_span name = {rest, strcspn(rest, "}") + 1};
            g_autofree char *value = placeholder(self, name);
            tl_text_add(&word, value);
            rest += name.length;
        }
    }
    list_add(command, tl_text_string(&word));
}

string_list command_expand(const program *self, const char *pattern) {
    string_list words = {0}, command = {0};
    list_add_words(&words, pattern);
    for (size_t i = 0; i < words.count; i++)
        if (!expand_to_words(self, words.items[i], &command))
            expand_to_one_word(self, words.items[i], &command);
    // An archive comes after what uses it. The pattern is a whole command if it has more words.
    if (program_is_confined(self) && list_holds(&words, "{object}") && words.count > 1) {
        list_add(&command, "-Xlinker");
        list_adopt(&command, helper_program_path("stand-ins.a"));
    }
    list_free(&words);
    return command;
}

string_list command_expand_attempt(const program *self, const build_attempt *attempt,
                                   const char *pattern) {
    g_auto(tl_text) filled = {0};
    tl_text_add(&filled, pattern);
    if (attempt->standard) {
        g_autofree char *dialect = string_format("gnu%s", attempt->standard + strlen("c"));
        text_replace(&filled, "{standard}", dialect);
    }
    string_list command = command_expand(self, tl_text_string(&filled));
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
