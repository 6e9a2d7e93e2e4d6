#include "runner/companions.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/grants.h"
#include "runner/rules.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_' ||
           (unsigned char)character >= 0x80;
}

static tl_span take_name(tl_span *rest, const char *also) {
    tl_span name = {rest->data, 0};
    while (name.length < rest->length &&
           (is_name_character(name.data[name.length]) ||
            (name.data[name.length] && strchr(also, name.data[name.length]))))
        name.length++;
    span_advance(rest, name.length ? name.length : 1);
    return name;
}

static bool may_take(const program *self, const char *path) {
    if (!path_exists(path) || path_is_folder(path))
        return false;
    if (!program_is_confined(self))
        return true;
    const char *home = self->request.confined.home;
    char *real = realpath(path, NULL), *real_home = home ? realpath(home, NULL) : NULL;
    bool is_own = real && real_home && path_lies_within(real, real_home);
    free(real_home);
    free(real);
    return is_own;
}

// Its own folder comes first, and then those that the request names.
static char *find_beside(const program *self, const char *name) {
    char *folder = path_folder(self->request.path), *path = string_format("%s/%s", folder, name);
    free(folder);
    for (char *const *other = self->request.include_folders; !may_take(self, path); other++) {
        free(path);
        if (!other || !*other)
            return NULL;
        path = string_format("%s/%s", *other, name);
    }
    return path;
}

static void copy(program *self, tl_span stem, const char *ending, tl_error *error) {
    char *name = string_format("%.*s%s", (int)stem.length, stem.data, ending);
    char *target = string_format("%s/%s", self->folder, name);
    bool is_new = stem.length && !path_exists(target) && self->purpose == TO_BE_JUDGED &&
                  strcmp(name, path_last_part(self->request.path)) != 0;
    char *path = is_new ? find_beside(self, name) : NULL;
    tl_text text = {0};
    if (path && file_read(path, &text, error)) {
        language_decode(self->language, &text);
        if (file_write(target, tl_text_span(&text), error))
            list_add(&self->companions, name);
    }
    tl_text_free(&text);
    free(path);
    free(target);
    free(name);
}

// "import a, b as c" names a and b, and "from a import b" only a.
static void copy_python_modules(program *self, tl_span line, tl_error *error) {
    tl_span keyword = tl_span_word(&line);
    bool names_several = tl_span_equal(keyword, string_span("import"));
    bool is_expected = names_several || tl_span_equal(keyword, string_span("from"));
    while (line.length && *line.data != '#') {
        is_expected |= names_several && *line.data == ',';
        tl_span name = take_name(&line, "");
        if (is_expected)
            copy(self, name, ".py", error);
        is_expected &= name.length == 0;
    }
}

// require("./a"), from './a.mjs', require_relative "a"
static void copy_quoted_modules(program *self, tl_span line, tl_error *error) {
    bool is_ruby = self->language->runs_on == RUNTIME_RUBY;
    if (is_ruby ? !span_holds(line, "require_relative")
                : !span_holds(line, "require") && !span_holds(line, "from") &&
                      !span_holds(line, "import"))
        return;
    const char *own_ending = strrchr(self->source_name, '.');
    while (line.length) {
        bool opens = *line.data == '"' || *line.data == '\'';
        span_advance(&line, 1);
        if (!opens || (!is_ruby && !span_starts_with(line, "./")))
            continue;
        span_advance(&line, span_starts_with(line, "./") ? 2 : 0);
        tl_span name = take_name(&line, ".-");
        bool has_ending = span_holds(name, ".js") || span_holds(name, ".mjs") ||
                          span_holds(name, ".cjs") || span_holds(name, own_ending);
        copy(self, name, has_ending ? "" : own_ending, error);
    }
}

static void copy_imports_of(program *self, tl_span source, tl_error *error) {
    runtime kind = self->language->runs_on;
    while (source.length) {
        tl_span line = tl_span_line(&source);
        if (kind == RUNTIME_PYTHON)
            copy_python_modules(self, line, error);
        else if (kind == RUNTIME_NODE || kind == RUNTIME_RUBY)
            copy_quoted_modules(self, line, error);
    }
}

bool companions_copy_imported(program *self, tl_error *error) {
    copy_imports_of(self, tl_text_span(&self->source), error);
    tl_text text = {0};
    for (size_t i = 0; i < self->companions.count; i++) {
        char *path = string_format("%s/%s", self->folder, self->companions.items[i]);
        if (file_read(path, &text, error))
            copy_imports_of(self, tl_text_span(&text), error);
        free(path);
    }
    tl_text_free(&text);
    return error->kind == TL_NO_ERROR;
}

// Only on demand, or another solution called Queue.java would hide the library's Queue.
bool companions_copy_missed(program *self, tl_span compiler_errors) {
    // Not translated: the words of javac.
    static const char *const marks[] = {"symbol:   class ", "symbol:   variable ", "symbol: class ",
                                        "symbol: variable ", "error: package "};
    size_t before = self->companions.count;
    for (tl_span rest = compiler_errors; self->language->names_file_by_class && rest.length;
         span_advance(&rest, 1)) {
        for (size_t i = 0; i < COUNT_OF(marks); i++) {
            if (span_starts_with(rest, marks[i])) {
                span_advance(&rest, strlen(marks[i]));
                copy(self, take_name(&rest, "$"), ".java", &(tl_error){0});
            }
        }
    }
    return self->companions.count > before;
}

void companions_add_note(program *self) {
    string_list kept = {0};
    tl_text names = {0};
    for (size_t i = 0; i < self->companions.count; i++) {
        char *path = string_format("%s/%s", self->folder, self->companions.items[i]);
        if (path_exists(path)) {
            list_add(&kept, self->companions.items[i]);
            tl_text_format(&names, "%s%s", names.length ? ", " : "", self->companions.items[i]);
        }
        free(path);
    }
    if (kept.count)
        list_adopt(
            &self->notes,
            string_format(_("It uses %s beside it; a judge takes one file only."), names.data));
    list_free(&self->companions);
    self->companions = kept;
    tl_text_free(&names);
}
