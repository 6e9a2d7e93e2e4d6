// Finding a source's function, checking cases against it, and writing them as calls.
#include "tests/support/support.h"

#include "base/memory.h"
#include "base/random.h"
#include "runner/functions/calls.h"
#include "runner/functions/finding.h"
#include "runner/languages/languages.h"

static const program_kind ANY = {.function = "solution"};

static void add_type(const value_type *type, tl_text *out) {
    static const char *const names[] = {"?",         "whole",  "real", "boolean",
                                        "character", "string", "!"};
    tl_text_add(out, names[type->kind]);
    if (type->kind == VALUE_UNSUPPORTED)
        return;
    if (type->kind == VALUE_WHOLE && type->bytes)
        tl_text_format(out, "%d", 8 * type->bytes);
    for (int i = 0; i < type->depth; i++)
        tl_text_add(out, "[]");
}

static found_function find(const char *path, tl_span source) {
    return function_find(language_find(NULL, path, &(tl_error){0}), source, &ANY);
}

static const struct {
    const char *path, *source, *found;
} SOURCES[] = {
    {"a.py", "def solution(n, words):\r\n\treturn n\r\n", "solution(n ?, words ?) ?"},
    {"a.py",
     "import sys\ninput = sys.stdin.readline\nsys.setrecursionlimit(9)\n@cache\n"
     "def solution(\n    a: list[int],\n    memo={1: 2, 3: 4}) -> bool:\n  print(a)\n  return 1",
     "solution(a whole[], memo ?) boolean"},
    {"a.py", "def solution(a): return 1\nprint(solution([1,\n2]))", "solution(a ?) ? runs"},
    {"a.py", "def solution(a): return 1\nif __name__ == '__main__':\n  print(solution(input()))",
     "solution(a ?) ? runs"},
    {"a.py", "def solution(a): return 1\nprint(solution(input()))", "program"},
    {"a.py", "def solution(a): print(a)\ndef main():\n  solution(open(0).read())\nmain()",
     "program"},
    {"a.py", "def solution():\n  print(input())\nsolution()", "program"},
    {"a.py", "'''\ndef solution(a):\n'''\n# def solution(b):\n", "none"},
    {"a.py",
     "class Solution:\n  def go(self, i):\n    return self.go(i)\n  def f(self, g: "
     "List[List[str]]):\n"
     "    def inner(x): return x\n    return self.go(0)\n",
     "Solution.f(g string[][]) ?"},
    {"a.py", "class Solution:\n  def f(self, head: Optional[ListNode]) -> None: pass",
     "Solution.f(head !) !"},
    {"a.py", "class Solution:\n  def f(self, a): return 1\n  def g(self, a): return 2", "in doubt"},
    {"a.cpp",
     "#define int long long\n#define F(x) {\nusing V = std::vector<int>;\ntypedef unsigned U;\n"
     "struct P { int a; P(int b) : a(b) {} int solution(int x) { return x; } };\n"
     "static inline vector<V> solution(const V &a, U b, string c = \"a,b\") { return {}; }",
     "solution(a whole64[], b whole32, c string) whole64[][]"},
    {"a.cpp",
     "class Solution { int hidden(int a) { return a; }\npublic:\n Solution(int a = 0) : n(a) {}\n"
     " vector<int> memo{1}; int n = max(1, 2);\n void go(int a) {}\n"
     " long double f(vector<vector<char>>& g) const { return 0; } };",
     "Solution.f(g character[][]) real"},
    {"a.py", "solution = lambda a, b=2: a[1:]", "solution(a ?, b ?) ?"},
    {"a.py", "def solutoin(a): return 1", "none"},
    {"a.py", "I = input\ndef solution(a): return 1\nprint(solution(I()))", "program"},
    {"a.py", "def solution(input): return input", "solution(input ?) ?"},
    {"a.py",
     "class Solution:\n  @staticmethod\n  def h(a): return 1\n  def f(s, a): return max(a, "
     "key=Solution.h)",
     "Solution.f(a ?) ?"},
    {"a.cpp",
     "auto fast = [] { cin.tie(0); return 0; }();\nclass Solution { public: int f(int a, int b) { "
     "sort(x, y, less); }\n"
     " static bool less(int a, int b) { int f = 1; return f; } };",
     "in doubt"},
    {"a.cpp",
     "auto fast = [] { cin.tie(0); return 0; }();\nclass Solution { public: int f(int a, int b) { "
     "sort(x, y, less); }\n"
     " static bool less(int a, int b) { return a < b; } };",
     "Solution.f(a whole32, b whole32) whole32"},
    {"a.cpp", "class Solution { int f(int a) { return a; } };", "none"},
    {"a.cpp", "pair<int, int> solution(map<int, int> a, int b) { return {}; }",
     "solution(a !, b whole32) !"},
    {"a.cpp", "void solution(int n) { cout << n; }\nint main() { int n; cin >> n; solution(n); }",
     "program"},
    {"a.c",
     "char* solution(const char* w[], size_t w_len, int** b, size_t b_rows, size_t b_cols,\n"
     " int max_len, const char* s, int s2_len) { return 0; }",
     "solution(w string[], b whole32[][], max_len whole32, s string, s2_len whole32) string"},
    {"a.c",
     "int** f(char** g, int gSize, int* gColSize, int* returnSize, int** returnColumnSizes) {}",
     "f(g character[][]) whole32[][]"},
    {"a.java",
     "import java.util.*;\nclass Solution { static int[] d = {1}; class Node { int f(int a) { "
     "return 1; } }\n"
     " @SuppressWarnings(\"x\") public List<long[]> solution(final int a[], String[][] b) throws E "
     "{ } }",
     "Solution.solution(a whole32[], b string[][]) whole64[][]"},
    {"a.java",
     "class Solution { static int solve(int n) { return n; } static int also(int n) { return n; }\n"
     " public static void main(String[] a) { new Scanner(System.in); } }",
     "program"},
    {"a.cpp", "vector<int> solution(int a[], size_t a_len) {}", "solution(a whole32[]) !"},
    {"a.kt",
     "class Solution {\n val d = listOf(1)\n private fun h(a: Int) = a\n"
     " fun solution(a: Array<IntArray>, b: List<String>) = h(1) +\n 2\n}",
     "Solution.solution(a whole32[][], b string[]) ?"},
    {"a.js",
     "const h = n => n * 2\n/** @param {number[][]} g\n * @return {boolean} */\n"
     "var f = function(g) { return h(/[}]/); };",
     "f(g ?[][]) boolean"},
    {"a.js", "/** @param {TreeNode} root */ var f = function(root) { return 1; };", "f(root !) ?"},
    {"a.js",
     "function solution(a) { return a }\nconsole.log(solution(require('fs').readFileSync(0)))",
     "program"},
    {"a.ts", "export const solution = (a: Array<string>, b: number): string[] => a",
     "solution(a string[], b ?) string[]"},
};

static void describe(const found_function *found, tl_text *out) {
    const function_signature *signature = &found->signature;
    if (!function_is_called(found, &ANY) || found->rival.length) {
        tl_text_add(out, found->outline.runs   ? "program"
                         : found->rival.length ? "in doubt"
                                               : "none");
        return;
    }
    tl_text_format(out, "%s%.*s(", signature->is_method ? "Solution." : "",
                   (int)signature->name.length, signature->name.data);
    for (size_t i = 0; i < signature->count; i++) {
        const function_parameter *each = &signature->parameters[i];
        if (each->use == PASSES_VALUE) {
            tl_text_format(out, "%s%.*s ", i ? ", " : "", (int)each->name.length, each->name.data);
            add_type(&each->type, out);
        }
    }
    tl_text_add(out, ") ");
    add_type(&signature->result, out);
    tl_text_add(out, found->outline.runs ? " runs" : "");
}

TEST(signatures_are_read) {
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        g_auto(found_function) found = find(SOURCES[i].path, string_span(SOURCES[i].source));
        g_auto(tl_text) text = {0};
        describe(&found, &text);
        assert_string_equal(text.data, SOURCES[i].found);
    }
}

// The copy has no byte to spare, so that the sanitizers see a step beyond it.
TEST(a_broken_source_gives_spans_within_it) {
    dice random = dice_for(1, 0);
    for (size_t round = 0; round < 3000; round++) {
        const char *path = SOURCES[round % COUNT_OF(SOURCES)].path,
                   *whole = SOURCES[round % COUNT_OF(SOURCES)].source;
        size_t length = 1 + (size_t)roll_between(&random, 0, (int)strlen(whole) - 1);
        g_autofree char *bytes = g_memdup2(whole, length);
        for (int changes = roll_between(&random, 0, 4); changes--;) {
            int place = roll_between(&random, 0, (int)length - 1);
            bytes[place] = "(){}[]<>,:;=\n\"#* a"[roll_between(&random, 0, 17)];
        }
        g_auto(found_function) found = find(path, (tl_span){bytes, length});
        for (size_t i = 0; i < found.signature.count; i++) {
            tl_span name = found.signature.parameters[i].name,
                    type = found.signature.parameters[i].type.spelled;
            assert_true(name.data >= bytes && name.data + name.length <= bytes + length);
            assert_true(type.length <= length);
        }
    }
}

// With no compiler: the call, or else why the case is none.
static void expect_call(const char *path, const char *source, const char *input,
                        const char *wanted) {
    g_auto(found_function) found = find(path, string_span(source));
    program built = {.request = {.path = path, .kind = ANY},
                     .language = language_find(NULL, path, &(tl_error){0}),
                     .function = found.signature};
    g_auto(tl_text) call = {0};
    tl_error error = {0};
    if (function_write_call(&built, string_span(input), &call)) {
        assert_string_equal(call.data, wanted);
    } else {
        assert_false(program_takes_case(&built, string_span(input), &error));
        assert_string_equal(strstr(strstr(error.message, path), ": ") + 2, wanted);
    }
}

TEST(cases_are_written_as_calls) {
    expect_call("a.py", "def solution(a, b): pass", "[2,1]\r\n\r\n[true, null, \"\\uac00\\n\\\"\"]",
                "solution([2, 1], [True, None, \"가\\n\\\"\"])");
    expect_call("a.cpp", "struct Solution { int f(vector<vector<char>>& g, double x) {} };",
                "[[\"'\"],[]]\n1\n",
                "vector<vector<char>> g = {{'\\''}, {}}; Solution().f(g, 1.0)");
    expect_call(
        "a.c",
        "int solution(int** b, size_t b_rows, size_t b_cols, const char* w[], size_t w_len) {}",
        "[[1,2]]\n[\"a\"]\n", "solution((int*[]){(int[]){1, 2}}, 1, 2, (const char*[]){\"a\"}, 1)");
    expect_call("a.java", "class Solution { int solution(int[][] a, List<Long> b) {} }",
                "[[1],[]]\n[5]\n",
                "new Solution().solution(new int[][]{{1}, {}}, Arrays.asList(5L))");
    expect_call("a.kt", "class Solution { fun solution(a: Array<LongArray>, s: String): Int {} }",
                "[[1]]\n\"$a\"\n", "Solution().solution(arrayOf(longArrayOf(1L)), \"\\$a\")");
}

TEST(a_value_must_fit_its_type) {
    static const char source[] = "int solution(vector<int> a, long long b) {}";
    expect_call("a.cpp", source, "[-2147483648,2147483647]\n-9223372036854775808",
                "solution({-2147483648, 2147483647}, -9223372036854775808)");
    expect_call("a.cpp", source, "[2147483648]\n1",
                "the type of parameter 1 cannot hold 2147483648 (vector<int>)");
    expect_call("a.cpp", source, "[]\n9223372036854775808",
                "the type of parameter 2 cannot hold 9223372036854775808 (long long)");
    expect_call("a.cpp", source, "[[1]]\n1",
                "the type of parameter 1 cannot hold [1] (vector<int>)");
    expect_call("a.cpp", source, "[]\n1.5", "the type of parameter 2 cannot hold 1.5 (long long)");
    expect_call("a.cpp", source, "[]\n",
                "a line is needed for each parameter; lines: 1, parameters: 2");
    expect_call("a.cpp", "int solution(char c) {}", "\"가\"",
                "the type of parameter 1 cannot hold \"가\" (char)");
    expect_call("a.c", "int solution(int** b, size_t b_rows, size_t b_cols) {}", "[[1,2],[3]]",
                "the type of parameter 1 cannot hold [3]");
    expect_call("a.js", "function solution(a) {}", "[9007199254740992, 9007199254740993]",
                "the type of parameter 1 cannot hold 9007199254740993");
    static const char *const no_json[] = {"1 2",   "[1 2]", "[1,]", "[,1]",    "[1", "1]", "01",
                                          "['a']", "True",  "\"a",  "\"\\x\"", "{}", "-",  "1e"};
    for (size_t i = 0; i < COUNT_OF(no_json); i++) {
        g_auto(tl_text) why = {0};
        assert_false(kind_takes_case(&ANY, string_span(no_json[i]), &why));
        assert_non_null(strstr(why.data, "line 1 is not one JSON value"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signatures_are_read),
        cmocka_unit_test(a_broken_source_gives_spans_within_it),
        cmocka_unit_test(cases_are_written_as_calls),
        cmocka_unit_test(a_value_must_fit_its_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
