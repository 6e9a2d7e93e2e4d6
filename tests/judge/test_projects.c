// Which of a student's sources make a program.
#include "tests/support/support.h"

#include "judge/grade/projects.h"
#include "runner/source/headers.h"
#include "system/files.h"

// `files` has names and contents by turns. `wanted` has each program, its further sources after +,
// and the folders of its headers after @.
static void sorts_into(const char *const *files, const char *wanted) {
    tl_error error = {0};
    g_autoptr(scratch_folder) folder = scratch_make(NULL, &error);
    g_auto(string_list) sources = {0}, headers = {0};
    for (; *files; files += 2) {
        assert_true(file_write_in(folder, files[0], span_of(files[1]), &error));
        list_add(path_is_header(files[0]) ? &headers : &sources, files[0]);
    }
    g_auto(project) parts = project_read(folder, &sources, &headers);
    g_auto(tl_text) got = {0};
    for (size_t i = 0; i < sources.count; i++) {
        if (project_is_part(&parts, i))
            continue;
        submission entry = {.path = parts.files[i].path};
        project_complete(&parts, &entry);
        tl_text_format(&got, "%s%s", got.length ? " " : "", sources.items[i]);
        for (size_t j = 0; j < entry.more_sources.count; j++)
            tl_text_format(&got, "+%s", entry.more_sources.items[j] + strlen(folder) + 1);
        for (size_t j = 0; j < entry.header_folders.count; j++)
            tl_text_format(&got, "@%s", entry.header_folders.items[j] + strlen(folder) + 1);
        list_free(&entry.more_sources);
        list_free(&entry.header_folders);
    }
    assert_string_equal(tl_text_string(&got), wanted);
}

#define MAKES(wanted, ...) sorts_into((const char *const[]){__VA_ARGS__, NULL}, wanted)

TEST(what_a_program_lacks_is_linked) {
    MAKES("hw.c+sum.c+add.c", "add.c", "int add(int a, int b) { return a + b; }", "hw.c",
          "int main() { return sum(); }", "sum.c", "int sum(void) { return add(1, 2); }");
    MAKES("main.c+f.c", "main.c", "#ifdef _WIN32\n#else\nint main() { f(); }\n#endif", "f.c",
          "int f() {}\n#ifdef TEST\n#if 1\n#endif\nint main() {}\n#endif");
    MAKES("main.c+data.c", "main.c", "extern int size, table[3];\nint main() {}", "data.c",
          "int other = 2, table[3] = {1, 2, 3};");
    MAKES("src/main.cpp+src/stack.cpp+src/queue2.cpp@include", "src/main.cpp",
          "#include \"all.h\"\nint main() {}", "src/stack.cpp", "void Stack::push(int) {}",
          "src/queue2.cpp", "namespace my { Queue::Queue() : size(0) {} }", "include/all.h",
          ("#pragma once\nclass Stack { public: void push(int); int top() { return 1; } };\n"
           "namespace my { struct Queue : Base { Queue(); int size = 0; }; }"));
    MAKES("main.cpp+p.cpp", "main.cpp",
          "struct P { int x; };\nbool operator<(P, P);\nint main() {}", "p.cpp",
          "bool operator<(P a, P b) { return a.x < b.x; }");
}

TEST(drafts_copies_and_included_sources_are_not_linked) {
    MAKES("main.c+list.c list_old.c draft.c", "main.c",
          ("int sum(void); int own(void);\n#define max(a, b) a\n"
           "int main() { return max(sum(), own()); } int own(void) { return 0; }"),
          "list_old.c", "int sum(void) { return 0; }", "list.c", "int sum(void) { return 1; }",
          "draft.c", "int own(void) { broken } int max(int a, int b) {} // int main() {}");
    MAKES("main.c", "main.c", "#include \"list.c\"\nint main() { sum(); }", "list.c",
          "int sum(void) { return 1; }");
    MAKES("a/main.c+a/long_name.c b/main.c+b/f.c", "a/main.c", "int main() { f(); }", "b/f.c",
          "int f() {}", "a/long_name.c", "int f() {}", "b/main.c", "int main() { f(); }");
}

TEST(modules_and_classes_get_no_row) {
    MAKES("hw.py other.py", "hw.py", "import util", "util.py", "", "other.py", "");
    MAKES("a.py", "a.py", "import b", "b.py", "import a");
    MAKES("Hw.java", "Node.java", "class Node {}", "Hw.java", "class Hw { static void main() {} }");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_program_lacks_is_linked),
        cmocka_unit_test(drafts_copies_and_included_sources_are_not_linked),
        cmocka_unit_test(modules_and_classes_get_no_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
