#include "runner/source/imports.h"

#include <string.h>

// Not translated below: code.

// From a/b/c or a/b/c/ to a/b/. False at the top.
static bool go_up(tl_text *path) {
    if (path->length == 0)
        return false;
    const char *slash = memrchr(path->data, '/', path->length - 1);
    tl_text_truncate(path, slash ? (size_t)(slash - path->data) + 1 : 0);
    return true;
}

// a.b may be a/b.py or a package, and runs a/__init__.py first. Each leading dot goes up once.
static void add_python_module(const char *own_path, const char *ending, tl_span dotted,
                              string_list *paths) {
    g_auto(tl_text) path = {0};
    tl_text_add(&path, span_starts_with(dotted, ".") ? own_path : "");
    while (span_starts_with(dotted, ".") && go_up(&path))
        span_advance(&dotted, 1);
    for (tl_span part; (part = name_at(dotted)).length; span_advance(&dotted, part.length + 1)) {
        tl_text_append(&path, part.data, part.length);
        list_add_format(paths, "%s%s", path.data, ending);
        tl_text_add(&path, "/");
        list_add_format(paths, "%s__init__%s", path.data, ending);
    }
}

// `import a, b as c` names a and b. After `from PACKAGE` they may be modules of that.
void python_imports(const char *path, const char *ending, tl_span source, string_list *paths) {
    token_reader reader = tokens_of(source, &PYTHON_SYNTAX);
    g_auto(tl_text) module = {0}; // The package, if there is one.
    for (source_token token; (token = token_next(&reader)).kind;) {
        tl_text_truncate(&module, 0);
        if (token_is(token, "from")) {
            token_reader ahead = reader;
            tl_span package = token_next_dotted(&ahead).text;
            token = token_next(&ahead);
            if (!token_is(token, "import") || token.starts_line)
                continue; // As after `yield from`.
            text_set(&module, package);
            reader = ahead;
        } else if (!token_is(token, "import")) {
            continue;
        }
        add_python_module(path, ending, tl_text_span(&module), paths);
        if (module.length && module.data[module.length - 1] != '.')
            tl_text_add(&module, ".");
        size_t package_length = module.length;
        token_take(&reader, "(");
        do {
            tl_span name = token_next_dotted(&reader).text;
            tl_text_truncate(&module, package_length);
            tl_text_append(&module, name.data, name.length);
            add_python_module(path, ending, tl_text_span(&module), paths);
            if (token_take(&reader, "as"))
                token_next(&reader);
        } while (token_take(&reader, ","));
    }
}

static void add_quoted_module(const char *own_path, const char *ending, tl_span name,
                              string_list *paths) {
    g_auto(tl_text) path = {0};
    tl_text_add(&path, own_path);
    bool is_inside = go_up(&path);
    g_autofree char *whole = span_string(name);
    for (char *rest = whole, *part; is_inside && (part = strsep(&rest, "/"));) {
        if (strcmp(part, "..") == 0)
            is_inside = go_up(&path);
        else if (*part && strcmp(part, ".") != 0)
            tl_text_format(&path, "%s/", part);
    }
    if (!is_inside || !path.length)
        return;
    tl_text_truncate(&path, path.length - 1);
    // Such a line may also name the file that the program reads its input from.
    if (g_str_has_suffix(path.data, "js") || g_str_has_suffix(path.data, ".json") ||
        g_str_has_suffix(path.data, ending))
        list_add(paths, path.data);
    list_add_format(paths, "%s%s", path.data, ending);
    list_add_format(paths, "%s/index%s", path.data, ending);
}

// The next token that follows one of the words on its line, or is what `word(` has on the next.
// `last_line` starts as 0.
static source_token next_after(token_reader *reader, const char *words, int *last_line) {
    for (;;) {
        source_token token = token_next(reader);
        if (token_is_among(token, words)) {
            token_reader ahead = *reader;
            *last_line = token_take(&ahead, "(") ? token_next(&ahead).line : token.line;
        } else if (!token.kind || token.line <= *last_line) {
            return token;
        }
    }
}

// require("./a"), from '../lib/a.mjs'
void javascript_imports(const char *path, const char *ending, tl_span source, string_list *paths) {
    token_reader reader = tokens_of(source, &JAVASCRIPT_SYNTAX);
    int line = 0;
    for (source_token token; (token = next_after(&reader, "require from import", &line)).kind;)
        if (token.kind == TOKEN_QUOTED && span_starts_with(token.inside, "."))
            add_quoted_module(path, ending, token.inside, paths);
}

void ruby_imports(const char *path, const char *ending, tl_span source, string_list *paths) {
    token_reader reader = tokens_of(source, &RUBY_SYNTAX);
    int line = 0;
    for (source_token token; (token = next_after(&reader, "require_relative", &line)).kind;)
        if (token.kind == TOKEN_QUOTED)
            add_quoted_module(path, ending, token.inside, paths);
}

static bool path_has_part(tl_span path, tl_span name) {
    g_autofree char *whole = span_string(path);
    for (char *rest = whole, *part; (part = strsep(&rest, "/"));)
        if (tl_span_equal((tl_span){part, strcspn(part, ".")}, name))
            return true;
    return false;
}

// A name after a dot or a < is that of a library's module.
bool source_imports_name(tl_span source, const source_syntax *syntax, tl_span name) {
    static const char words[] = "import from include require require_relative";
    token_reader reader = tokens_of(source, syntax);
    int line = 0;
    for (source_token token, previous = {0}; (token = next_after(&reader, words, &line)).kind;
         previous = token)
        if (token.kind == TOKEN_QUOTED
                ? path_has_part(token.inside, name)
                : tl_span_equal(token.text, name) && !token_is_among(previous, ". <"))
            return true;
    return false;
}
