#include "problem/formats/folder/behaviour.h"

#include "runner/languages/languages.h"
#include "runner/source/tokens.h"
#include "system/encoding.h"
#include "system/files.h"

#include <string.h>

// Not translated below: names in users' code.

static const char STARTERS[] = "subprocess popen Popen ProcessBuilder execSync spawnSync",
                  READERS[] = "cin scanf getchar stdin Stdin Scanner InputStreamReader readLine "
                              "registerValidation";

static token_reader read_source(const char *path, tl_text *source) {
    const language *row = language_find(NULL, path, &(tl_error){0});
    if (row && file_read_regular(path, source))
        text_to_utf8(source);
    return tokens_of(tl_text_span(source), row ? row->syntax : &C_SYNTAX);
}

// system("pause") only keeps a window open.
static bool starts_a_program(source_token token, token_reader rest) {
    if (!token_is(token, "system"))
        return token_is_among(token, STARTERS);
    return token_take(&rest, "(") && !words_hold("pause PAUSE cls clear", token_next(&rest).inside);
}

// `main(int argc, char *argv[])` and `main(String[] args)` read none.
static void note_arguments(source_token token, token_reader rest, source_behaviour *found) {
    bool counts_program = token_is_among(token, "argv Args");
    if (!counts_program && !token_is_among(token, "args ARGV"))
        return;
    if (token_take(&rest, ")"))
        return;
    if (!token_take(&rest, "[")) {
        found->reads_arguments = true;
        return;
    }
    source_token index = token_next(&rest);
    found->reads_arguments |= !token_is(index, "]");
    found->reads_three_arguments |=
        token_is(index, counts_program && rest.syntax == &JAVASCRIPT_SYNTAX ? "4"
                        : counts_program                                    ? "3"
                                                                            : "2");
}

static bool names_chance(source_token token) {
    return span_starts_with(token.text, "rand") || span_holds(token.text, "_rand") ||
           span_holds(token.text, "Rand") || span_starts_with(token.text, "mt19937") ||
           token_is_among(token, "rnd srand drand48 lrand48");
}

source_behaviour behaviour_of(const char *path) {
    g_auto(tl_text) source = {0};
    token_reader reader = read_source(path, &source);
    source_behaviour found = {0};
    for (source_token token; (token = token_next(&reader)).kind;) {
        if (token.kind != TOKEN_NAME)
            continue;
        token_reader rest = reader;
        found.starts_programs |= starts_a_program(token, reader);
        found.reads_input |=
            token_is_among(token, READERS) || (token_is(token, "input") && token_take(&rest, "("));
        found.compares_files |= token_is_among(token, "filecmp difflib");
        found.draws_random_numbers |= names_chance(token);
        found.reads_arguments |= token_is_among(token, "registerTestlibCmd argparse");
        found.reads_three_arguments |= token_is(token, "registerTestlibCmd");
        note_arguments(token, reader, &found);
    }
    return found;
}

bool source_names_file(const char *path, const char *name) {
    g_auto(tl_text) source = {0};
    token_reader reader = read_source(path, &source);
    for (source_token token; (token = token_next(&reader)).kind;) {
        g_autofree char *quoted = token.kind == TOKEN_QUOTED ? span_string(token.inside) : NULL;
        if (quoted && strcmp(path_last_part(quoted), name) == 0)
            return true;
    }
    return false;
}
