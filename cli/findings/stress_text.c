// The result of testing one program, as the terminal shows it.
#include "base/translation.h"
#include "cli/findings/counterexample.h"
#include "cli/findings/repair.h"
#include "cli/findings/stress_result.h"

enum { A_HANDFUL = 50 };

static void print_kinds_of_cases(const json_object *result) {
    uint64_t stored = json_count(result, KEY_KNOWN_CASES),
             generated = json_count(result, KEY_CASES) - stored;
    uint64_t large = json_count(result, KEY_LARGE_CASES);
    if (generated == 0) {
        printf(_("none generated"));
        return;
    }
    if (stored)
        printf(_("%s stored, "), grouped(stored).digits);
    printf(_("%s generated"), grouped(generated).digits);
    if (large)
        printf(_("; %s of them large"), grouped(large).digits);
    if (json_count(result, KEY_GUIDED_CASES))
        printf(_("; %s guided by coverage"), json_grouped(result, KEY_GUIDED_CASES).digits);
    printf(_("; seed %s"), json_object_get_string(json_member(result, KEY_SEED)));
}

const char *doubt_in_words(const json_object *result) {
    if (!json_member(result, KEY_DRAFT_COMMAND))
        return _("This case may be illegal. Every sample keeps these rules, and it does not:");
    return json_member(result, KEY_INPUT)
               ? _("This case may be illegal: the input's rules were guessed from the samples.")
               : _("The input's rules were guessed from the samples, and the real bounds may be "
                   "wider.");
}

static void print_assumed(FILE *out, const json_object *result) {
    const json_object *rules = json_member(result, KEY_ASSUMED);
    if (!rules)
        return;
    print_line(out, "\n", doubt_in_words(result));
    print_lines(out, "    ", rules);
    if (json_member(result, KEY_DRAFT_COMMAND))
        print_line(out, _("To correct them: "), json_string(result, KEY_DRAFT_COMMAND));
    else
        print_line(
            out, "",
            _("If the statement has such a rule, add it to the description. No case that keeps "
              "them was found to fail."));
}

static void print_usage(const json_object *result) {
    print_kinds_of_cases(result);
    printf(_(").\nAt worst it used %.2f s of CPU time and %.0f MB.\n"),
           json_number(result, KEY_WORST_SECONDS), json_megabytes(result, KEY_PEAK_BYTES));
}

static void print_unchecked(const json_object *result) {
    uint64_t cases = json_count(result, KEY_CASES),
             answered = cases - MIN(cases, json_count(result, KEY_UNCHECKED_CASES)),
             sanitized = json_count(result, KEY_SANITIZED_CASES);
    printf(P_("%sunchecked%s: nothing failed on %s case in %.1f s (",
              "%sunchecked%s: nothing failed on %s cases in %.1f s (", cases),
           colour(BOLD), colour(PLAIN), grouped(cases).digits, json_number(result, KEY_SECONDS));
    print_usage(result);
    if (sanitized)
        printf(P_("Under ASan and UBSan, %s case showed no undefined behaviour.\n",
                  "Under ASan and UBSan, %s cases showed no undefined behaviour.\n", sanitized),
               grouped(sanitized).digits);
    print_lines(stdout, "", json_member(result, KEY_REMARKS));
    if (answered)
        printf(P_("There is no reference, so its answer was checked only on %s stored case.\n",
                  "There is no reference, so its answers were checked only on %s stored cases.\n",
                  answered),
               grouped(answered).digits);
    else
        puts(_("There is no reference, so none of its answers was checked."));
    puts(_("With a brute force, as brute.py or --reference, wrong answers are found too. It may "
           "be slow."));
    if (cases == json_count(result, KEY_KNOWN_CASES))
        puts(_("With the statement's input section in input.spec, cases are tried up to full "
               "size."));
}

static void print_pass(const json_object *result) {
    uint64_t cases = json_count(result, KEY_CASES), skipped = json_count(result, KEY_SKIPPED_CASES);
    uint64_t generated = cases - json_count(result, KEY_KNOWN_CASES),
             repeated = json_count(result, KEY_REPEATED_CASES),
             largest = json_count(result, KEY_LARGEST_CHECKED_BYTES),
             unchecked = json_count(result, KEY_UNCHECKED_CASES);
    printf(P_("%spassed%s: %s case in %.1f s (", "%spassed%s: %s cases in %.1f s (", cases),
           colour(GOOD), colour(PLAIN), grouped(cases).digits, json_number(result, KEY_SECONDS));
    print_usage(result);
    printf(P_("The largest case that was checked has %s byte.\n",
              "The largest case that was checked has %s bytes.\n", largest),
           grouped(largest).digits);
    if (skipped) {
        printf(P_("%s more case had to be skipped: ", "%s more cases had to be skipped: ", skipped),
               grouped(skipped).digits);
        print_line(stdout, "", json_string(result, KEY_FIRST_SKIP));
    }
    if (unchecked)
        printf(_("On %s of those it was run, and ended well, with its output unchecked.\n"),
               grouped(unchecked).digits);
    print_lines(stdout, "", json_member(result, KEY_REMARKS));
    if (json_member(result, KEY_EXHAUSTED))
        puts(json_string(result, KEY_EXHAUSTED));
    else if (repeated > generated)
        printf(_("%s more generated cases were repeats, and were not run.\n"),
               grouped(repeated).digits);
    if (generated == 0 || json_is_true(result, KEY_NOTHING_LEFT))
        puts(_("That is evidence, and no proof."));
    else if (cases < A_HANDFUL)
        puts(_("So few cases are weak evidence, and no proof: a longer --time tries more."));
    else
        puts(_("That is evidence, and no proof: a longer --time tries more."));
}

void print_build(FILE *out, const json_object *result) {
    if (json_member(result, KEY_BUILD))
        print_line(out, _("Built:   "), json_string(result, KEY_BUILD));
    if (json_member(result, KEY_TOOLCHAIN))
        print_line(out, _("Version: "), json_string(result, KEY_TOOLCHAIN));
}

void print_conditions(FILE *out, const json_object *result) {
    print_build(out, result);
    fprintf(out, _("Limits:  %g s of CPU time, %.0f MB\n"), json_number(result, KEY_TIME_LIMIT),
            json_number(result, KEY_MEMORY_LIMIT));
    print_lines(out, _("Note:    "), json_member(result, KEY_NOTES));
}

void print_whole_cause(FILE *out, const json_object *result) {
    print_explanation(out, result);
    print_repair(out, result);
    print_assumed(out, result);
    print_whereabouts(out, result);
    print_conditions(out, result);
}

void print_compile_error(const json_object *result) {
    printf("%s%s%s\n\n%s\n", colour(BAD), verdict_shown(result), colour(PLAIN),
           json_string(result, KEY_DETAIL));
}

void stress_result_print(const json_object *result) {
    if (json_member(result, KEY_DETAIL))
        print_compile_error(result);
    else if (is_unchecked(result))
        print_unchecked(result);
    else
        print_pass(result);
    print_assumed(stdout, result);
    print_conditions(stdout, result);
}
