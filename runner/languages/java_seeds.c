#include "runner/languages/java_seeds.h"

#include "base/memory.h"
#include "runner/source/java.h"

#include <string.h>

// The clock moves on with every look at it, so a loop that waits for it still ends.
// Not translated: Java.
static const char SEEDS_CLASS[] =
    "\nfinal class TiltlabSeeds {\n"
    "    static final java.util.Random SOURCE = new java.util.Random(new "
    "java.util.SplittableRandom(\n"
    "        System.getProperty(\"sun.java.command\").hashCode()).nextLong());\n"
    "    static long now = SOURCE.nextLong() >>> 23;\n"
    "    static long millis() { return ++now; }\n"
    "    static long nanos() { return ++now * 1000003; }\n"
    "    static void shuffle(java.util.List<?> list) { shuffle(list, SOURCE); }\n"
    "    static void shuffle(java.util.List<?> list, java.util.Random random) {\n"
    "        java.util.Collections.shuffle(list, random);\n"
    "    }\n"
    "}\n";

static const struct {
    const char *from, *to;
} METHODS[] = {
    {"Math.random", "TiltlabSeeds.SOURCE.nextDouble"},
    {"System.currentTimeMillis", "TiltlabSeeds.millis"},
    {"System.nanoTime", "TiltlabSeeds.nanos"},
    {"Collections.shuffle", "TiltlabSeeds.shuffle"},
};

static bool is_word(tl_span token, const char *word) {
    return tl_span_equal(token, (tl_span){word, strlen(word)});
}

static const char *replacement_of(tl_span token) {
    for (size_t i = 0; i < COUNT_OF(METHODS); i++)
        if (is_word(token, METHODS[i].from))
            return METHODS[i].to;
    return NULL;
}

// If the source has a class of that name, it is not the library's.
static bool declares_random(tl_span rest) {
    tl_span previous = {"", 0};
    for (tl_span token; (token = java_next_token(&rest)).length; previous = token)
        if (is_word(previous, "class") && is_word(token, "Random"))
            return true;
    return false;
}

// Whether these three tokens, oldest first, open the arguments of a new source of random numbers.
static bool opens_random(const tl_span before[3]) {
    return is_word(before[0], "new") && is_word(before[2], "(") &&
           (is_word(before[1], "Random") || is_word(before[1], "java.util.Random") ||
            is_word(before[1], "SplittableRandom"));
}

void java_make_repeatable(tl_text *source) {
    tl_text result = {0};
    tl_span rest = tl_text_span(source), before[3] = {{"", 0}, {"", 0}, {"", 0}};
    bool has_own_random = declares_random(rest);
    const char *copied = rest.data;
    for (tl_span token; (token = java_next_token(&rest)).length;) {
        const char *replacement = replacement_of(token);
        if (is_word(token, ")") && opens_random(before) && !has_own_random)
            replacement = "TiltlabSeeds.SOURCE.nextLong())";
        if (replacement) {
            tl_text_append(&result, copied, (size_t)(token.data - copied));
            tl_text_add(&result, replacement);
            copied = rest.data;
        }
        before[0] = before[1];
        before[1] = before[2];
        before[2] = token;
    }
    tl_text_append(&result, copied, (size_t)(rest.data - copied));
    tl_text_add(&result, SEEDS_CLASS);
    tl_text_free(source);
    *source = result;
}
