// What is kept of a dialogue.
#include "tests/support/support.h"

#include "base/random.h"
#include "runner/dialogue/transcript.h"

TEST(a_line_belongs_to_one_side_however_it_arrives) {
    transcript written = {0};
    transcript_add(&written, '<', string_span("1"));
    transcript_add(&written, '<', string_span("0\n\n"));
    transcript_add(&written, '>', string_span("? 5"));
    transcript_add(&written, '<', string_span(""));
    transcript_add(&written, '>', string_span(" 6"));
    transcript_add(&written, '<', string_span("yes"));
    g_auto(tl_text) text = {0};
    transcript_finish(&written, &text);
    assert_string_equal(text.data, "<10\n<\n>? 5 6\n<yes\n");
}

TEST(a_long_one_keeps_both_ends_and_counts_the_lines_between) {
    enum { LINES = 200000 };
    transcript written = {0};
    g_auto(tl_text) line = {0}, text = {0};
    for (int i = 0; i < LINES; i++) {
        tl_text_truncate(&line, 0);
        tl_text_format(&line, "%d ", i);
        tl_text_repeat(&line, 'x', scramble((uint64_t)i) % 1000 ? 0 : 100000);
        tl_text_add(&line, "\n");
        transcript_add(&written, i % 2 ? '>' : '<', tl_text_span(&line));
    }
    transcript_finish(&written, &text);
    assert_in_range(text.length, 50000, 140000);
    long next = 0;
    for (tl_span rest = tl_text_span(&text); rest.length;) {
        tl_span kept = tl_span_line(&rest);
        if (span_starts_with(kept, "... ")) {
            next += strtol(kept.data + strlen("... "), NULL, 10);
        } else {
            assert_int_equal(kept.data[0], next % 2 ? '>' : '<');
            assert_int_equal(strtol(kept.data + 1, NULL, 10), next++);
        }
    }
    assert_int_equal(next, LINES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_belongs_to_one_side_however_it_arrives),
        cmocka_unit_test(a_long_one_keeps_both_ends_and_counts_the_lines_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
