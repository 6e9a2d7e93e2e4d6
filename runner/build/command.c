#include "runner/build/command.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <string.h>

// With -idirafter, <name> finds these too, but no file of the user's can hide a system header.
static void add_header_folders(const program *self, string_list *command) {
    g_auto(string_list) folders = program_header_folders(self);
    for (size_t i = 0; i < folders.count; i++)
        list_add_all(command,
                     (char *[]){"-iquote", folders.items[i], "-idirafter", folders.items[i], NULL});
    list_add_words(command, "-idirafter " HEADER_STUBS);
}

// The user's flags decide what a warning means. GCC's -w also hides errors, as that for narrowing.
static bool is_quiet(const program *self) {
    return !self->request.wants_warnings &&
           (self->flags.has_own || (!self->flags.has_users && !self->language->quiet_hides_errors));
}

// The limit is on the whole process, and a runtime collects garbage only as its heap fills up.
static int heap_megabytes(const program *self) {
    enum { OF_THE_RUNTIME_ITSELF = 40 };
    return self->megabytes - lesser(OF_THE_RUNTIME_ITSELF, self->megabytes / 2);
}

// The value of the one that `name` starts with, for the caller to free.
static char *placeholder(const program *self, tl_span name) {
    if (span_starts_with(name, "{support}"))
        return shared_data_path("support");
    if (span_starts_with(name, "{library}"))
        return helper_program_path("supervisor.so");
    if (span_starts_with(name, "{heap}"))
        return string_format("%d", heap_megabytes(self));
    if (span_starts_with(name, "{tenured}"))
        return string_format("%d", heap_megabytes(self) * 2 / 3);
    if (span_starts_with(name, "{prelude}"))
        return path_resolve(self->request.prelude ? self->request.prelude : "");
    if (span_starts_with(name, "{entry}") && self->adapter.entry)
        return tl_duplicate(self->adapter.entry);
    if (span_starts_with(name, "{source}") || span_starts_with(name, "{entry}"))
        return tl_duplicate(self->source_name);
    if (span_starts_with(name, "{main}"))
        return tl_duplicate(self->main_class ? self->main_class : "");
    return tl_duplicate(span_starts_with(name, "{tool}") ? self->tool : self->folder);
}

static void expand_to_one_word(const program *self, const char *rest, string_list *command) {
    g_auto(tl_text) word = {0};
    for (const char *name; (name = strchr(rest, '{')); rest = strchr(name, '}') + 1) {
        g_autofree char *value = placeholder(self, string_span(name));
        tl_text_format(&word, "%.*s%s", (int)(name - rest), rest, value);
    }
    list_add_format(command, "%s%s", tl_text_string(&word), rest);
}

static void expand(const program *self, const char *word, string_list *command) {
    if (strcmp(word, "{flags}") == 0) {
        list_add_all(command, self->flags.words.items);
    } else if (strcmp(word, "{libraries}") == 0) {
        list_add_all(command, self->flags.libraries.items);
    } else if (strcmp(word, "{quiet}") == 0) {
        list_add_words(command, is_quiet(self) ? self->language->quiet : "");
    } else if (strcmp(word, "{companions}") == 0) {
        list_add_all(command, self->companions.items);
    } else if (strcmp(word, "{adapter}") == 0) {
        list_add_all(command, self->adapter.words.items);
    } else if (strcmp(word, "{includes}") == 0) {
        add_header_folders(self, command);
    } else if (strcmp(word, "{copies}") == 0) {
        list_add_all(command, self->header_copy_options.items);
    } else if (strcmp(word, "{object}") == 0) {
        if (self->request.link_object)
            list_adopt(command, path_resolve(self->request.link_object));
    } else if (strcmp(word, "{stand_ins}") == 0) {
        if (program_is_confined(self)) {
            list_add(command, "-Xlinker");
            list_adopt(command, helper_program_path("stand-ins.a"));
        }
    } else {
        expand_to_one_word(self, word, command);
    }
}

string_list command_expand(const program *self, const char *pattern) {
    g_auto(string_list) words = list_of_words(pattern);
    string_list command = {0};
    for (size_t i = 0; i < words.count; i++)
        expand(self, words.items[i], &command);
    return command;
}

static void add_other_sources(const program *self, string_list *command) {
    if (self->adapter.has_grader)
        list_add(command, path_last_part(self->request.kind.grader));
    for (char *const *path = self->request.more_sources; path && *path; path++)
        list_add(command, path_last_part(*path));
}

void command_show(const program *self, const char *pattern, tl_text *shown) {
    static const char unshown[] =
        "{includes}|{copies}|{object}|{libraries}|{stand_ins}|{support}|-J-";
    g_auto(string_list) words = list_of_words(pattern), command = {0};
    const char *name = path_last_part(self->request.path);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (strcmp(word, "{source}") == 0 || strcmp(word, "{entry}") == 0)
            list_add_format(&command, "%s%s", *name == '-' ? "./" : "", name);
        else if (strcmp(word, "{adapter}") == 0)
            add_other_sources(self, &command);
        else if (!holds_sign(string_span(word), unshown))
            expand(self, word, &command);
    }
    tl_text_truncate(shown, 0);
    text_add_command(shown, command.items);
}

char *command_tool(const char *pattern) {
    g_autofree char *name = g_strndup(pattern, strcspn(pattern, " "));
    return program_find(name);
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
