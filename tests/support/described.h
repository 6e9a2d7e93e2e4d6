// Tries descriptions on cases. In both, " / " stands for the end of a line.
#ifndef TESTS_SUPPORT_DESCRIBED_H
#define TESTS_SUPPORT_DESCRIBED_H

#include "tests/support/support.h"

#include "tests/support/description_is_sound.h"

typedef struct {
    const char *description;
    const char *legal;
    const char *illegal[5]; // Each is a case, then " => " and a part of the reason.
} described_cases;

static inline tl_text with_line_ends(const char *lines) {
    tl_text text = {0};
    tl_text_format(&text, "%s\n", lines);
    text_replace(&text, " / ", "\n");
    return text;
}

static inline spec_description *must_parse(const char *lines, char *const *where) {
    g_auto(tl_text) text = with_line_ends(lines);
    tl_error error = {0};
    spec_description *spec = description_from(tl_text_span(&text), where, NULL, &error);
    if (!spec)
        fail_msg("%s\n%s", lines, error.message);
    return spec;
}

// The reason, which is empty for a legal case. The caller frees it.
static inline char *reason_against(const spec_description *spec, const char *lines,
                                   spec_reading how) {
    g_auto(tl_text) text = with_line_ends(lines), why = {0};
    spec_values values = {0};
    spec_validate(spec, tl_text_span(&text), how, &values, &why);
    spec_values_free(&values);
    return tl_duplicate(tl_text_string(&why));
}

static inline void check_described(const described_cases *all, size_t count) {
    for (const described_cases *one = all; one < all + count; one++) {
        g_autoptr(spec_description) spec = must_parse(one->description, NULL);
        g_autofree char *against = reason_against(spec, one->legal, READ_EXACTLY);
        g_auto(tl_text) legal = with_line_ends(one->legal);
        const char *fault = *against ? against : fault_in_reading(spec, tl_text_span(&legal));
        if (fault || (fault = fault_in_generating(spec)))
            fail_msg("%s\n%s", one->description, fault);
        for (size_t i = 0; i < COUNT_OF(one->illegal) && one->illegal[i]; i++) {
            g_auto(GStrv) parts = g_strsplit(one->illegal[i], " => ", 2);
            g_autofree char *why = reason_against(spec, parts[0], READ_AS_SAVED);
            if (!strstr(why, parts[1]))
                fail_msg("%s\n%s\nbut: %s", one->description, one->illegal[i],
                         *why ? why : "legal");
        }
    }
}

// Takes a piece out of each example, or puts in a piece of another.
static inline void fuzz_described(const described_cases *all, size_t count, int rounds) {
    g_autoptr(GRand) random = g_rand_new_with_seed(25);
    for (size_t i = 0; i < count * (size_t)rounds; i++) {
        g_autofree char *lines =
            string_format("%s / @@ / %s", all[i % count].description, all[i % count].legal);
        g_auto(tl_text) text = with_line_ends(lines), changed = {0};
        const char *other = all[g_rand_int(random) % count].description;
        size_t at = g_rand_int(random) % text.length, from = g_rand_int(random) % strlen(other);
        size_t taken = g_rand_int(random) % 4, given = g_rand_int(random) % 6;
        tl_text_format(&changed, "%.*s%.*s%s", (int)at, text.data, (int)given, other + from,
                       text.data + MIN(at + taken, text.length));
        const char *fault = fault_in_description(tl_text_span(&changed));
        if (fault)
            fail_msg("%s\n%s", changed.data, fault);
    }
}

#endif
