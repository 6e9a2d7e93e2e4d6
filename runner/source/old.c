// The old names, until their callers have moved.
#include "runner/cache/fingerprint.h"
#include "runner/languages/languages.h"
#include "runner/source/headers.h"
#include "runner/source/imports.h"
#include "runner/source/java.h"

#include <string.h>

bool headers_identify(tl_span source, const string_list *folders, void *print) {
    g_auto(tl_text) description = {0};
    bool known = headers_describe(source, folders, &description);
    fingerprint_add(print, tl_text_span(&description));
    return known;
}

tl_span java_next_token(tl_span *rest) {
    token_reader reader = tokens_of(*rest, &JAVA_SYNTAX);
    tl_span text = token_next_dotted(&reader).text;
    *rest = reader.rest;
    return text;
}

tl_span imports_take_name(tl_span *rest, const char *also) {
    (void)also;
    return name_at(*rest);
}

void imports_list(const void *own, const char *path, tl_span source, string_list *paths) {
    const language *row = own;
    const char *ending = row->source_name ? strrchr(row->source_name, '.') : "";
    if (row->runs_on == RUNTIME_PYTHON)
        python_imports(path, ending, source, paths);
    if (row->runs_on == RUNTIME_NODE)
        javascript_imports(path, ending, source, paths);
    if (row->runs_on == RUNTIME_RUBY)
        ruby_imports(path, ending, source, paths);
}
