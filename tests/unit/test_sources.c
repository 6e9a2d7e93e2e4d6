// Reading people's source files, and showing their text safely.
#include "tests/unit/support.h"

#include "base/characters.h"
#include "runner/java.h"
#include "runner/source.h"

#define MAIN "public static void main(String[] a) {}"

TEST(java_names_are_found_in_any_layout) {
    static const char *const layouts[][3] = {
        {"public class Main {" MAIN "}", "Main.java", "Main"},
        {"class Node {} class Solution {" MAIN "}", "Main.java", "Solution"},
        {"package a.b;\nimport java.util.*;\npublic final class B13460 {" MAIN "}", "B13460.java",
         "a.b.B13460"},
        {"// public class Old {\n/* class X { */ public class New { char c = '}'; String s = "
         "\"\\\"}\"; " MAIN "}",
         "New.java", "New"},
        {"public class Outer { public static class Inner {" MAIN "} }", "Outer.java",
         "Outer$Inner"},
        {"class Scratch {" MAIN "} public class Real {" MAIN "}", "Real.java", "Real"},
    };
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        char *file = NULL, *main_class = NULL;
        java_find_names(span_of(layouts[i][0]), &file, &main_class);
        assert_string_equal(file, layouts[i][1]);
        assert_string_equal(main_class, layouts[i][2]);
        free(file);
        free(main_class);
    }
}

TEST(sources_become_utf8) {
    static const char *const forms[][2] = {
        {"// \xB1\xB8\xBD\xBD", "// 구슬"},
        {"\xEF\xBB\xBF// 구슬", "// 구슬"},
        {"# coding: cp949\n# \xB1\xB8", "# coding: cp949\n# \xB1\xB8"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        tl_text text = {0};
        tl_text_add(&text, forms[i][0]);
        source_to_utf8(&text);
        assert_string_equal(text.data, forms[i][1]);
        tl_text_free(&text);
    }
}

TEST(outside_text_is_escaped_and_quoted) {
    tl_text text = {0};
    tl_text_escape(&text, span_of("\x1B[2J\r\xFF\xC2\x9B구슬\n"), 100);
    assert_string_equal(text.data, "\\x1b[2J\\x0d\\xff\\xc2\\x9b구슬\n");
    tl_text_truncate(&text, 0);
    text_add_command(&text, (char *[]){"a.py", "it's $HOME", "", NULL});
    assert_string_equal(text.data, "a.py 'it'\\''s $HOME' ''");
    tl_text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(java_names_are_found_in_any_layout),
        cmocka_unit_test(sources_become_utf8),
        cmocka_unit_test(outside_text_is_escaped_and_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
