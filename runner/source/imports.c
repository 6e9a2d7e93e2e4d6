#include "runner/source/imports.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_' ||
           (unsigned char)character >= 0x80;
}

tl_span imports_take_name(tl_span *rest, const char *also) {
    tl_span name = {rest->data, 0};
    while (name.length < rest->length &&
           (is_name_character(name.data[name.length]) ||
            (name.data[name.length] && strchr(also, name.data[name.length]))))
        name.length++;
    span_advance(rest, name.length ? name.length : 1);
    return name;
}

static bool is_word(tl_span name, const char *word) {
    return tl_span_equal(name, string_span(word));
}

// From a/b/c or a/b/c/ to a/b/. False at the top.
static bool go_up(tl_text *path) {
    if (path->length == 0)
        return false;
    const char *slash = memrchr(path->data, '/', path->length - 1);
    tl_text_truncate(path, slash ? (size_t)(slash - path->data) + 1 : 0);
    return true;
}

// a.b may be a/b.py or a package, and runs a/__init__.py first. Each leading dot goes up once.
static void add_python_module(const char *own_path, tl_span dotted, string_list *paths) {
    g_auto(tl_text) path = {0};
    tl_text_add(&path, span_starts_with(dotted, ".") ? own_path : "");
    for (; span_starts_with(dotted, ".") && go_up(&path); span_advance(&dotted, 1))
        continue;
    for (tl_span part; dotted.length && (part = imports_take_name(&dotted, "")).length;
         span_advance(&dotted, 1)) {
        tl_text_append(&path, part.data, part.length);
        list_adopt(paths, string_format("%s.py", path.data));
        tl_text_add(&path, "/");
        list_adopt(paths, string_format("%s__init__.py", path.data));
    }
}

// What follows `import`: "a, b as c" names a and b. After `from`, they may be modules of `package`.
static void add_python_names(const char *own_path, tl_span package, tl_span *rest,
                             string_list *paths) {
    bool is_expected = true, is_open = false;
    while (rest->length && (is_open || !strchr("\n;#", *rest->data))) {
        char first = *rest->data;
        if (first == '#' || first == '\\') {
            tl_span_line(rest);
            continue;
        }
        tl_span name = imports_take_name(rest, ".");
        if (name.length && is_expected) {
            bool needs_dot = package.length && package.data[package.length - 1] != '.';
            g_autofree char *dotted =
                string_format("%.*s%s%.*s", (int)package.length, package.data, needs_dot ? "." : "",
                              (int)name.length, name.data);
            add_python_module(own_path, string_span(dotted), paths);
        }
        is_expected = first == ',' || (is_expected && name.length == 0);
        is_open = first == '(' || (is_open && first != ')');
    }
}

static void list_in_python(const char *own_path, tl_span rest, string_list *paths) {
    for (tl_span last = {"", 0}, before_last = last; rest.length;) {
        if (*rest.data == '#' || *rest.data == '\n') {
            tl_span_line(&rest);
            last = before_last = (tl_span){"", 0};
            continue;
        }
        tl_span name = imports_take_name(&rest, ".");
        if (is_word(name, "import")) {
            tl_span package = is_word(before_last, "from") ? last : (tl_span){"", 0};
            add_python_module(own_path, package, paths);
            add_python_names(own_path, package, &rest, paths);
        }
        if (name.length) {
            before_last = last;
            last = name;
        }
    }
}

static void add_quoted_module(const char *own_path, tl_span name, const char *own_ending,
                              string_list *paths) {
    g_auto(tl_text) path = {0};
    tl_text_add(&path, own_path);
    bool is_inside = go_up(&path);
    for (; name.length && is_inside; span_advance(&name, 1)) {
        tl_span part = imports_take_name(&name, ".-");
        if (is_word(part, ".."))
            is_inside = go_up(&path);
        else if (part.length && !is_word(part, "."))
            tl_text_format(&path, "%.*s/", (int)part.length, part.data);
    }
    if (is_inside && path.length) {
        tl_text_truncate(&path, path.length - 1);
        // Such a line may also name the file that the program reads its input from.
        if (string_ends_with(path.data, "js") || string_ends_with(path.data, ".json") ||
            string_ends_with(path.data, own_ending))
            list_add(paths, path.data);
        list_adopt(paths, string_format("%s%s", path.data, own_ending));
        list_adopt(paths, string_format("%s/index%s", path.data, own_ending));
    }
}

// require("./a"), from '../lib/a.mjs', require_relative "a"
static void list_quoted(const language *row, const char *own_path, tl_span line,
                        string_list *paths) {
    bool is_ruby = row->runs_on == RUNTIME_RUBY;
    if (is_ruby ? !span_holds(line, "require_relative")
                : !span_holds(line, "require") && !span_holds(line, "from") &&
                      !span_holds(line, "import"))
        return;
    while (line.length) {
        bool opens = *line.data == '"' || *line.data == '\'';
        span_advance(&line, 1);
        if (opens && (is_ruby || span_starts_with(line, ".")))
            add_quoted_module(own_path, imports_take_name(&line, "./-"),
                              strrchr(row->source_name, '.'), paths);
    }
}

void imports_list(const language *row, const char *path, tl_span source, string_list *paths) {
    if (row->runs_on == RUNTIME_PYTHON)
        list_in_python(path, source, paths);
    while (source.length && (row->runs_on == RUNTIME_NODE || row->runs_on == RUNTIME_RUBY))
        list_quoted(row, path, tl_span_line(&source), paths);
}
