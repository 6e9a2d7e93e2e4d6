// Reading people's source files, and showing their text safely.
#include "tests/support/support.h"

#include "base/characters.h"
#include "runner/source/java.h"
#include "runner/source/preamble.h"
#include "system/encoding.h"

#define MAIN "public static void main(String[] a) {}"

TEST(java_names_are_found_in_any_layout) {
    static const char *const layouts[][3] = {
        {"public class Main {" MAIN "}", "Main.java", "Main"},
        {"// Old Mac\rpublic class Short {" MAIN "}", "Short.java", "Short"},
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

#define BYTES(literal) ((tl_span){literal, sizeof(literal) - 1})

static void assert_becomes(const char *(*decode)(tl_text *), tl_span saved, tl_span wanted) {
    tl_text text = {0};
    text_set(&text, saved);
    decode(&text);
    assert_int_equal(text.length, wanted.length);
    assert_memory_equal(tl_text_string(&text), wanted.data, wanted.length);
    tl_text_free(&text);
}

TEST(saved_text_becomes_utf8_and_other_bytes_stay) {
    const tl_span marbles[] = {BYTES("구슬"), BYTES("\xB1\xB8\xBD\xBD"), BYTES("\xEF\xBB\xBF구슬"),
                               BYTES("\xFF\xFE\x6C\xAD\xAC\xC2"),
                               BYTES("\xFE\xFF\xAD\x6C\xC2\xAC")};
    for (size_t i = 0; i < COUNT_OF(marbles); i++)
        assert_becomes(text_to_utf8, marbles[i], BYTES("구슬"));
    const tl_span others[] = {BYTES(""), BYTES("caf\xE9\n"), BYTES("\0\xB1\xB8"), BYTES("\x80\xFF"),
                              BYTES("\xFF\xFE\x01")};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_becomes(text_to_utf8, others[i], others[i]);
}

TEST(a_script_that_declares_its_encoding_is_left_to_its_language) {
    const tl_span declaring[] = {BYTES("# coding: cp949\n# \xB1\xB8"),
                                 BYTES("#!/bin/python\r\n# -*- coding=iso-8859-1 -*-\r\n\xB1\xB8")};
    for (size_t i = 0; i < COUNT_OF(declaring); i++)
        assert_becomes(script_to_utf8, declaring[i], declaring[i]);
    assert_becomes(script_to_utf8, BYTES("# coding: UTF-8\n\xB1\xB8"),
                   BYTES("# coding: UTF-8\n구"));
    assert_becomes(script_to_utf8, BYTES("# coding test\n\xB1\xB8"), BYTES("# coding test\n구"));
    assert_becomes(script_to_utf8, BYTES("\n\n# coding: a\n\xB1\xB8"),
                   BYTES("\n\n# coding: a\n구"));
    assert_becomes(text_to_utf8, BYTES("# coding: a\n\xB1\xB8"), BYTES("# coding: a\n구"));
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

TEST(a_preamble_ends_where_its_meaning_could_change) {
    static const char *const forms[][2] = {
        {"#include <map>\n#include<set>\nint x;\n#include <list>\n",
         "#include <map>\n#include <set>\n"},
        {"/* a\nb */ # include <map> // c\r\n\r\n// d\n#include <set>\r\n",
         "#include <map>\n#include <set>\n"},
        {"#define NDEBUG\n#include <cassert>\n#define LATE\n",
         "#define NDEBUG\n#include <cassert>\n"},
        {"#include \"testlib.h\"\n#include <map>\n", "#include \"testlib.h\"\n"},
        {"#include <map>\n#include \"testlib.h\"\n", "#include <map>\n"},
        {"#include <map>\n#include \"mine.h\"\n#include <set>\n", "#include <map>\n"},
        {"#include <map>\n// joined \\\n#include <set>\n", "#include <map>\n"},
        {"#include <map>\n// joined ?\?/\n#include <set>\n", "#include <map>\n"},
        {"#include <map>\n/* open\n#include <set>\n", "#include <map>\n"},
        {"// ended\r#define int long\n#include <map>\n", ""},
        {"#define int long long\n#include <map>\n", ""},
        {"#pragma GCC optimize(\"O3\")\n#include <map>\n", ""},
        {"#if 0\n#include <map>\n#endif\n", ""},
        {"#include <map> int x;\n", ""},
        {"#include_next <map>\n", ""},
        {"#include <../map>\n", ""},
        {"#include <stdafx.h>\n", ""},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        preamble parts = preamble_of(span_of(forms[i][0]), &(string_list){0});
        assert_string_equal(tl_text_string(&parts.header), forms[i][1]);
        assert_int_equal(parts.rest.length, strlen(forms[i][0]));
        if (!parts.header.length)
            assert_string_equal(tl_text_string(&parts.rest), forms[i][0]);
        preamble_free(&parts);
    }
    preamble parts = preamble_of(span_of("#include <a> // b\n#define C\nd"), &(string_list){0});
    assert_string_equal(parts.rest.data, "             // b\n#define C\nd");
    preamble_free(&parts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(java_names_are_found_in_any_layout),
        cmocka_unit_test(saved_text_becomes_utf8_and_other_bytes_stay),
        cmocka_unit_test(a_script_that_declares_its_encoding_is_left_to_its_language),
        cmocka_unit_test(a_preamble_ends_where_its_meaning_could_change),
        cmocka_unit_test(outside_text_is_escaped_and_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
