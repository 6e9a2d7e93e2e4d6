// The changes that make mutants of a reference.
#include "tests/support/support.h"

#include "runner/source/mutation.h"
#include "system/strings.h"

static void expect_changes(const source_syntax *syntax, const char *source, const char *expected) {
    mutation_list changes = mutations_of(string_span(source), syntax);
    tl_text listed = {0};
    for (const mutation *change = changes.items; change < changes.items + changes.count; change++)
        tl_text_format(&listed, "%d:%s:%s ", change->line, change->from, change->to);
    assert_string_equal(tl_text_string(&listed), expected);
    tl_text_free(&listed);
    free(changes.items);
}

TEST(operators_numbers_and_types_change) {
    expect_changes(&C_SYNTAX, "long long s = a[0] * b;\nif (i++ <= 10 && x) s += min(i, n);",
                   "1:long long:int 1:0:1 1:*:+ 2:<=:< 2:10:9 2:10:11 2:&&:|| 2:+=:-= 2:min:max ");
    expect_changes(&PYTHON_SYNTAX, "x = a // b\nok = not_or and True",
                   "1://:* 2:and:or 2:True:False ");
}

TEST(comments_strings_and_brackets_of_types_do_not) {
    expect_changes(&C_SYNTAX,
                   "#include <map>\n/* 1 +\n 2 */ map<int, vector<int>> m; // a < b\n"
                   "char *s = \"1 \\\" + 2\", c = '+'; p->q << 0x10 << 1e9 << 010 << 2.5 << x1;\n"
                   "#define N a - b",
                   "5:-:+ ");
    expect_changes(&PYTHON_SYNTAX, "'''1\n+ 2''' # 3\nprint('a + b', *c, d < e)", "3:<:<= ");
    expect_changes(&RUST_SYNTAX, "fn f(x: &'a T) -> bool { y == z }", "1:==:!= ");
}

TEST(a_source_may_end_anywhere) {
    static const char whole[] = "a<b> '\\'' \"\\\"\" /* x */ long long 1234567890123456789012 <";
    for (size_t length = 0; length < sizeof whole; length++) {
        char *cut = malloc(length + !length); // With no NUL after it, for the sanitizers.
        memcpy(cut, whole, length);
        mutation_list changes = mutations_of((tl_span){cut, length}, &C_SYNTAX);
        for (size_t i = 0; i < changes.count; i++)
            assert_true(changes.items[i].offset + strlen(changes.items[i].from) <= length);
        free(changes.items);
        free(cut);
    }
}

TEST(a_change_replaces_just_its_word) {
    tl_span source = string_span("x <= y");
    mutation_list changes = mutations_of(source, &C_SYNTAX);
    tl_text mutated = {0};
    mutation_apply(source, changes.items, &mutated);
    assert_string_equal(tl_text_string(&mutated), "x < y");
    tl_text_free(&mutated);
    free(changes.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_numbers_and_types_change),
        cmocka_unit_test(comments_strings_and_brackets_of_types_do_not),
        cmocka_unit_test(a_source_may_end_anywhere),
        cmocka_unit_test(a_change_replaces_just_its_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
