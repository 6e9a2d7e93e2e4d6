// The result of testing one program, as the terminal shows it.
#include "base/numbers.h"
#include "cli/stress_result.h"

enum { A_HANDFUL = 50 };

static uint64_t count_at(const json_object *result, const char *key) {
    return (uint64_t)json_number(result, key);
}

static void print_kinds_of_cases(const json_object *result) {
    uint64_t stored = count_at(result, KEY_KNOWN_CASES),
             generated = count_at(result, KEY_CASES) - stored;
    uint64_t large = count_at(result, KEY_LARGE_CASES);
    if (generated == 0) {
        printf("none generated");
        return;
    }
    if (stored)
        printf("%s stored, ", grouped(stored).digits);
    printf("%s generated", grouped(generated).digits);
    if (large)
        printf(", %s large", grouped(large).digits);
    printf("; seed %s", json_object_get_string(json_member(result, KEY_SEED)));
}

static void print_pass(const json_object *result) {
    uint64_t cases = count_at(result, KEY_CASES), skipped = count_at(result, KEY_SKIPPED_CASES);
    uint64_t generated = cases - count_at(result, KEY_KNOWN_CASES),
             repeated = count_at(result, KEY_REPEATED_CASES);
    printf("%spassed%s: %s case%s in %.1f s (", colour(GOOD), colour(PLAIN), grouped(cases).digits,
           plural((long long)cases), json_number(result, KEY_SECONDS));
    print_kinds_of_cases(result);
    printf(").\nAt worst it used %.2f s of CPU time and %.0f MB.\n",
           json_number(result, KEY_WORST_SECONDS), json_number(result, KEY_PEAK_BYTES) / (1 << 20));
    if (skipped) {
        printf("%s more case%s had to be skipped: ", grouped(skipped).digits,
               plural((long long)skipped));
        print_line("", json_string(result, KEY_FIRST_SKIP));
    }
    if (2 * repeated > generated)
        printf("Only %s of the generated cases differed from those before.\n",
               grouped(generated - repeated).digits);
    if (generated == 0)
        puts("That is evidence, and no proof.");
    else if (cases < A_HANDFUL)
        puts("So few cases are weak evidence, and no proof: a longer --time tries more.");
    else
        puts("That is evidence, and no proof: a longer --time tries more.");
}

static void print_finding(const json_object *result) {
    print_block("Input", json_span(result, KEY_INPUT));
    if (json_member(result, KEY_GOT_EXCERPT)) {
        print_block("Expected, around the first difference",
                    json_span(result, KEY_EXPECTED_EXCERPT));
        print_block("Got", json_span(result, KEY_GOT_EXCERPT));
    } else {
        print_block("Expected", json_span(result, KEY_EXPECTED));
        print_block("Got", json_span(result, KEY_GOT));
    }
    if (json_member(result, KEY_YOUR_ROUTE))
        printf("\n%sYour route%s%s", colour(BOLD), colour(PLAIN),
               json_string(result, KEY_YOUR_ROUTE));
    if (json_member(result, KEY_EXPLANATION))
        printf("\n%s", json_string(result, KEY_EXPLANATION));
    if (json_member(result, KEY_HINT))
        printf("\n%sLikely mistake:%s %s\n", colour(BOLD), colour(PLAIN),
               json_string(result, KEY_HINT));
    print_lines(json_member(result, KEY_REMARKS), "\n");
    print_whereabouts(result);
}

void stress_result_print(const json_object *result) {
    uint64_t cases = count_at(result, KEY_CASES);
    if (json_member(result, KEY_INPUT)) {
        printf("%s%s%s after %s case%s: %s\n", colour(BAD), json_string(result, KEY_VERDICT),
               colour(PLAIN), grouped(cases).digits, plural((long long)cases),
               json_string(result, KEY_DETAIL));
        print_finding(result);
    } else if (json_member(result, KEY_DETAIL)) {
        printf("%scompile-error%s\n\n%s\n", colour(BAD), colour(PLAIN),
               json_string(result, KEY_DETAIL));
    } else {
        print_pass(result);
    }
    if (json_member(result, KEY_BUILD))
        print_line("Built:   ", json_string(result, KEY_BUILD));
    printf("Limits:  %g s of CPU time, %.0f MB\n", json_number(result, KEY_TIME_LIMIT),
           json_number(result, KEY_MEMORY_LIMIT));
    print_lines(json_member(result, KEY_NOTES), "Note:    ");
}
