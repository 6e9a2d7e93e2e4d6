// A table of descriptions that has every kind of rule, and what the tests of their cases share.
#ifndef TESTS_CASES_DESCRIBED_INPUTS_H
#define TESTS_CASES_DESCRIBED_INPUTS_H

#include "tests/support/support.h"

#include "cases/spec/generate/generate.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"
#include "cases/spec/text/write.h"

// A semicolon ends a line.
#define LIST "N;A_1 ... A_N;"
#define EDGES "N M;u_1 v_1;:;u_M v_M;"
#define TREE "N;u_1 v_1;:;u_{N-1} v_{N-1};(u, v) is a tree on N;"
#define GRID "H W;S_1;:;S_H;|S_i| = W;"
#define MATRIX "A_{1,1} ... A_{1,W};:;A_{H,1} ... A_{H,W};"
#define TESTS "T;case_1;:;case_T;case:;    N;    A_1 ... A_N;"
#define KNAPSACK "N W;w_1 v_1;:;w_N v_N;1 <= N <= 100;1 <= W <= 10^5;1 <= w_i <= W;1 <= v_i <= 10^9"
#define QUERIES                                                                                    \
    "N Q;A_1 ... A_N;query_1;:;query_Q;query:;    1 p x | 2 l r;1 <= N, Q <= 10^5;"                \
    "0 <= A_i, x < 2^30;1 <= p <= N;1 <= l <= r <= N"
#define MAZE                                                                                       \
    GRID "3 <= H, W <= 500;S_i in \".#RB\";S has 1 \"R\";S has 1 \"B\";border of S is \"#\""

static const char *const DESCRIPTIONS[] = {
    "N K;A_1 ... A_N;1 <= K <= N <= 2*10^5;-10^9 <= A_i <= 10^9",
    "K N;A_1 ... A_N;1 <= K <= N <= 2*10^5;1 <= A_i <= K",
    "N;A_1 ... A_N;K;1 <= K <= N <= 1000;0 <= A_i <= 10^18",
    "A B;-10^18 <= A < B <= 10^18",
    "N;1 <= N <= 99;N is odd",
    "a b c;1 <= a, b, c <= 100;a + b + c = 150",
    "a b c;1 <= a < b < c <= 50;a*a + b*b = c*c",
    "a b;1 <= a, b <= 10^9;a*b <= 10^9",
    "N;p_1 ... p_N;1 <= N <= 1000;2 <= p_i <= 10^9;p_i is prime",
    LIST "1 <= N <= 10^5;1 <= A_i <= 10^5;A_i < A_{i+1}",
    LIST "1 <= N <= 9000;1 <= A_i <= 1000;A_i is prime;A_i < A_{i+1}",
    LIST "1 <= N <= 500;1 <= A_i <= 300;A_i > A_{i+1}",
    LIST "1 <= N <= 500;|A_i| <= 10^9;A_i <= A_{i+1}",
    LIST "2 <= N <= 500;0 <= A_i <= 1000;A_1 = 0;A_i < A_{i+1}",
    LIST "1 <= N <= 500;1 <= A_i <= 2;A_i != A_{i+1}",
    LIST "1 <= N <= 10^5;1 <= A_i <= 10^5;A is distinct",
    LIST "1 <= N <= 10^5;A is a permutation",
    LIST "0 <= N <= 1000;A_i in {-1, 0, 1}",
    LIST "1 <= N <= 1000;0 <= A_i <= 10^9;A has at least 1 0",
    LIST "1 <= N <= 10^5;1 <= A_i <= 10^9;sum of A <= 10^9",
    "N S;A_1 ... A_N;1 <= N <= 100;1 <= S <= 1000;1 <= A_i <= 20;sum of A = S",
    "N L;x_1 ... x_N;1 <= N <= 1000;1 <= L <= 10^9;0 < x_1 < ... < x_N < L",
    "N K;A_1 ... A_N;1 <= N, K <= 1000;1 <= A_i <= K;A is distinct",
    "N;A_1 ... A_N;B_1 ... B_N;1 <= N <= 1000;1 <= A_i < B_i <= 50",
    "N;A_1 ... A_{2N};1 <= N <= 1000;1 <= A_i <= N",
    "N;A_1 ... A_{2^N};1 <= N <= 16;1 <= A_i <= 9",
    "N;p_2 ... p_N;2 <= N <= 10^5;1 <= p_i < i",
    "N M;l_1 r_1;:;l_M r_M;1 <= N, M <= 1000;1 <= l_i <= r_i <= N;r_i < l_{i+1}",
    "N M;a_1 b_1;:;a_M b_M;1 <= N <= 100;0 <= M <= 5000;1 <= a_i < b_i <= N;(a, b) is distinct",
    "H W N;x_1 y_1;:;x_N y_N;1 <= H, W <= 100;1 <= N <= 10^4;1 <= x_i <= H;1 <= y_i <= W;"
    "(x, y) is distinct",
    "N;a_1 b_1 x_1 y_1;:;a_N b_N x_N y_N;1 <= N <= 50;0 <= a_i, b_i, x_i, y_i <= 3;"
    "(a_i, b_i) != (x_i, y_i);x_i = 0 or y_i = 0",
    "N;k_1 a_{1,1} ... a_{1,k_1};:;k_N a_{N,1} ... a_{N,k_N};1 <= N <= 1000;0 <= k_i <= N;"
    "sum of k <= 5000;1 <= a_{i,j} <= N;a_i is distinct",
    KNAPSACK,
    QUERIES,
    TESTS "1 <= T <= 10^4;1 <= N <= 2*10^5;sum of N <= 2*10^5;1 <= A_i <= 10^9",
    "case until \"0 0\";case:;    a b;0 <= a, b <= 9",
    "case until end;case:;    N;    A_1 ... A_N;1 <= N <= 20;1 <= A_i <= 9",
    "Q;query_1;:;query_Q;query:;    \"push\" x | \"pop\";1 <= Q <= 1000;1 <= x <= 100",
    "N;op_1 x_1;:;op_N x_N;1 <= N <= 100;op_i in {\"add\", \"remove\"};1 <= x_i <= 20",
    TREE "1 <= N <= 2*10^5",
    "N;c_1 ... c_N;u_1 v_1 w_1;:;u_{N-1} v_{N-1} w_{N-1};2 <= N <= 1000;(u, v) is a tree on N;"
    "0 <= u_i < v_i < N;1 <= w_i, c_i <= 10^9",
    EDGES "1 <= N <= 10^5;N - 1 <= M <= min(10^5, N*(N-1)/2);"
          "(u, v) is a simple connected graph on N",
    EDGES "1 <= N <= 100;0 <= M <= 10^4;(u, v) is a simple directed graph on N",
    EDGES "1 <= N <= 1000;0 <= M <= 2000;(u, v) is a directed acyclic graph on N",
    EDGES "1 <= N <= 1000;0 <= M <= 2000;(u, v) is a acyclic graph on N",
    EDGES "1 <= N <= 10^9;1 <= M <= 1000;(u, v) is a graph on N",
    "M N;u_1 ... u_M;v_1 ... v_M;2 <= N <= 50;1 <= M <= 2000;"
    "(u, v) is a simple connected directed acyclic graph on N",
    GRID "1 <= H, W <= 10^5;H*W <= 10^5;S_i in \".#\"",
    MAZE,
    "H W;" MATRIX "r c;1 <= H, W <= 50;A_{i,j} in {0, 1};1 <= r <= H;1 <= c <= W;A_{r,c} = 0",
    "H W r c;S_1;:;S_H;|S_i| = W;1 <= H, W <= 50;S_i in \".#S\";S has 1 \"S\";1 <= r <= H;"
    "1 <= c <= W;S_{r,c} = \"S\"",
    "H W K;" MATRIX "a_1 b_1;:;a_K b_K;2 <= H, W <= 20;1 <= K <= 400;A_{i,j} in {0, 1};"
    "1 <= a_i <= H;1 <= b_i <= W;A_{a_i,b_i} = 0;(a, b) is distinct",
    "N;A_{1,1} ... A_{1,N};:;A_{N,1} ... A_{N,N};1 <= N <= 100;0 <= A_{i,j} <= 1000;"
    "A is symmetric;A_{i,i} = 0",
    "H W;" MATRIX "1 <= H, W <= 30;1 <= A_{i,j} <= H*W;A is distinct",
    "S;1 <= |S| <= 10^5;S in [a-z]",
    "N;S;T;1 <= N <= 100;|S| = N;|T| = N;S in \"01\";T in \"01\";S != T",
    "N;S_1;:;S_N;1 <= N <= 1000;1 <= |S_i| <= 10;S_i in [a-z];S is distinct",
    "S;2 <= |S| <= 1000;S in \"()[]\";S is balanced",
    "S;S matches \"[0-9]{2}:[0-9]{2}\"",
    "S;1 <= |S| <= 1000;S matches \"[1-9][0-9]*([-+][1-9][0-9]*)*\"",
    "S;1 <= |S| <= 100;S is a line",
    "N;x_1 ... x_N;1 <= N <= 100;-1000 <= x_i <= 1000;x_i has 3 decimals",
    "A B;1 <= A < B <= 10^100",
    "N;A_1 ... A_N;1 <= N <= 50;-10^40 <= A_i <= 10^40",
};

// Rules with no layout are for a function with these parameters.
static const spec_parameter PARAMETERS[] = {
    {"k", 0, PARAMETER_INT32}, {"nums", 1, PARAMETER_INT32}, {"grid", 2, PARAMETER_INT32}};
static const char FUNCTION[] =
    "1 <= |nums| <= 1000;0 <= nums_i <= 50;1 <= k <= |nums|;1 <= |grid| <= 50;"
    "1 <= |grid_i| <= 50;|grid_i| = |grid_1|;0 <= grid_{i,j} <= 1";

typedef struct {
    const char *source;
    spec_description *spec;
    spec_plan *plan;
    spec_values values, other;
    tl_text text;
} described;

static inline described describe(const char *source) {
    g_auto(tl_text) lines = {0};
    tl_text_format(&lines, "%s\n", source);
    text_replace(&lines, ";", "\n");
    spec_request request = {"input.spec", tl_text_span(&lines)};
    if (source == FUNCTION) {
        request.is_for_function = true;
        request.parameters = PARAMETERS;
        request.parameter_count = COUNT_OF(PARAMETERS);
    }
    tl_error error = {0};
    described input = {source, spec_parse(&request, NULL, &error)};
    if (!input.spec)
        fail_msg("%s: %s", source, error.message);
    input.plan = spec_plan_make(input.spec);
    return input;
}

static inline void described_free(described *input) {
    spec_values_free(&input->values);
    spec_values_free(&input->other);
    tl_text_free(&input->text);
    spec_plan_free(input->plan);
    spec_free(input->spec);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(described, described_free)

enum { DESCRIPTION_COUNT = COUNT_OF(DESCRIPTIONS) + 1 };

static inline described describe_number(size_t number) {
    return describe(number < COUNT_OF(DESCRIPTIONS) ? DESCRIPTIONS[number] : FUNCTION);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the description.
static inline bool rows_are_same(const spec_list *list, const spec_rows *one,
                                 const spec_rows *other) {
    bool same = one->count == other->count;
    for (size_t at = 0; same && at < one->count * list->width; at += list->width)
        for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
            const spec_cell *first = one->cells + at, *second = other->cells + at;
            if (item->variable)
                same &= first[item->variable->slot].number == second[item->variable->slot].number;
            for (size_t i = 0; i < item->alternative_count + (item->kind == ITEM_LIST); i++) {
                const spec_list *inner = item->list ? item->list : item->alternatives[i];
                same &= rows_are_same(inner, first[inner->slot].rows, second[inner->slot].rows);
            }
        }
    return same;
}

// Returns its text, which lasts until the next call.
static inline const char *assert_legal(described *input, const spec_values *values) {
    g_auto(tl_text) why = {0};
    spec_values again = {0};
    spec_write(input->spec, values, &input->text);
    const char *text = tl_text_string(&input->text);
    if (!spec_validate(input->spec, tl_text_span(&input->text), READ_EXACTLY, &again, &why))
        fail_msg("%s: %s in %.300s", input->source, tl_text_string(&why), text);
    if (!rows_are_same(input->spec->lists[0], values->input, again.input))
        fail_msg("%s: this reads back as other values: %.300s", input->source, text);
    spec_values_free(&again);
    return text;
}

static inline spec_aim draw_case(described *input, spec_draw draw) {
    tl_error error = {0};
    spec_aim aim;
    if (spec_generate(input->plan, draw, &input->values, &aim, &error) != SPEC_MADE)
        fail_msg("%s: case %d: %s", input->source, (int)draw.index, error.message);
    return aim;
}

static inline void read_case(described *input, const char *lines, spec_values *out) {
    g_auto(tl_text) text = {0};
    g_auto(tl_text) why = {0};
    tl_text_format(&text, "%s\n", lines);
    text_replace(&text, ";", "\n");
    if (!spec_validate(input->spec, tl_text_span(&text), READ_EXACTLY, out, &why))
        fail_msg("%s", tl_text_string(&why));
}

// The numbers of a case's text. The caller frees them.
static inline GArray *numbers_of(const char *text) {
    GArray *numbers = g_array_new(false, false, sizeof(int64_t));
    for (char *end = NULL;; text = end) {
        int64_t number = strtoll(text, &end, 10);
        if (end == text)
            return numbers;
        g_array_append_val(numbers, number);
    }
}

#endif
