#include "runner/languages/java_seeds.h"

#include "base/memory.h"
#include "runner/source/tokens.h"
#include "system/files.h"

#include <string.h>

// Not translated below: Java.

// Each replaces the start of a dotted name.
static const struct {
    const char *from, *to;
    bool only_after_new; // The stand-in is a subclass, so variables keep their type.
} REPLACEMENTS[] = {
    {"Random", "TiltlabRandom", true},
    {"SplittableRandom", "TiltlabRandom.Splittable"},
    {"ThreadLocalRandom", "TiltlabRandom"},
    {"Math.random", "TiltlabRandom.current().nextDouble"},
    {"Collections.shuffle", "TiltlabRandom.shuffle"},
    {"System.currentTimeMillis", "TiltlabTape.millis"},
    {"System.nanoTime", "TiltlabTape.nanos"},
};

static const char PACKAGES[] = "java.util.concurrent. java.util. java.lang.";

typedef struct {
    bool has_own_random; // So it is not the library's.
    const char *copied;  // The source is in the result up to here.
    tl_text result;
} rewriting;

static void replace(rewriting *state, tl_span old, const char *new) {
    tl_text_append(&state->result, state->copied, (size_t)(old.data - state->copied));
    tl_text_add(&state->result, new);
    state->copied = old.data + old.length;
}

static bool declares_random(token_reader reader) {
    for (source_token token; (token = token_next(&reader)).kind;)
        if (token_is(token, "class") && token_take(&reader, "Random"))
            return true;
    return false;
}

// With `new Random(42)` every case would be the same.
static void vary_constant_seed(rewriting *state, token_reader rest) {
    if (!token_take(&rest, "("))
        return;
    source_token seed = token_next(&rest);
    if (seed.kind != TOKEN_NUMBER || !token_take(&rest, ")"))
        return;
    g_autofree char *call =
        string_format("TiltlabTape.vary(%.*s)", (int)seed.text.length, seed.text.data);
    replace(state, seed.text, call);
}

static void rewrite_name(rewriting *state, source_token token, bool follows_new,
                         token_reader rest) {
    tl_span name = token.text;
    span_advance(&name, leading_word_length(name, PACKAGES));
    for (size_t i = 0; i < COUNT_OF(REPLACEMENTS); i++) {
        size_t length = strlen(REPLACEMENTS[i].from);
        token_reader ahead = rest;
        if (!span_starts_with(name, REPLACEMENTS[i].from) ||
            (name.length > length && name.data[length] != '.') ||
            (REPLACEMENTS[i].only_after_new &&
             (!follows_new || state->has_own_random || !token_take(&ahead, "("))))
            continue;
        replace(state, (tl_span){token.text.data, (size_t)(name.data - token.text.data) + length},
                REPLACEMENTS[i].to);
        if (follows_new)
            vary_constant_seed(state, rest);
        return;
    }
}

bool java_take_over_randomness(tl_text *source, tl_error *error) {
    g_autofree char *path = shared_data_path("support/tape/TiltlabRandom.java");
    g_auto(tl_text) classes = {0};
    if (!file_read(path, &classes, error))
        return false;
    token_reader reader = tokens_of(tl_text_span(source), &JAVA_SYNTAX);
    rewriting state = {declares_random(reader), reader.rest.data};
    bool is_import = false;
    for (source_token token, previous = {0}; (token = token_next_dotted(&reader)).kind;
         previous = token) {
        is_import = token_is(token, "import") || (is_import && !token_is(token, ";"));
        if (token.kind == TOKEN_NAME && !is_import)
            rewrite_name(&state, token, token_is(previous, "new"), reader);
    }
    replace(&state, reader.rest, tl_text_string(&classes));
    tl_text_free(source);
    *source = state.result;
    return true;
}
