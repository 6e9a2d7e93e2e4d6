// Says how outputs differ that are wrong only in small ways, and which options would accept them.
#include "judge/stress/stages.h"

#include "base/memory.h"
#include "base/translation.h"

#include <math.h>

enum { FINEST_EXPONENT = 9 };

static void list_kinds(small_differences found, bool is_function, tl_text *out) {
    const char *order = is_function ? _("the order of the list") : _("the order of lines");
    const char *const kinds[] = {found.digits ? _("the last digits of real numbers") : NULL,
                                 found.letter_case ? _("letter case") : NULL,
                                 found.order ? order : NULL,
                                 found.layout ? _("blanks and line breaks") : NULL};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i])
            tl_text_format(out, "%s%s", out->length ? ", " : "", kinds[i]);
}

static void list_options(small_differences found, tl_text *out) {
    int exponent = FINEST_EXPONENT;
    while (exponent > 0 && pow(10, -exponent) * (1 + 1e-9) < found.error)
        exponent--;
    if (found.digits)
        tl_text_format(out, " --tolerance 1e-%d", exponent);
    tl_text_add(out, found.letter_case ? " --ignore-case" : "");
    tl_text_add(out, found.order ? " --any-order" : "");
    tl_text_add(out, found.layout ? " --tokens" : "");
}

void observe_small_differences(const stress_job *job, const search_tally *behind,
                               stress_result *result) {
    small_differences all = behind->differences, own = result->search.found.result.differences;
    differences_add(&all, own);
    g_auto(tl_text) kinds = {0}, options = {0};
    list_kinds(all, job->problem->is_function, &kinds);
    list_options(all, &options);
    tl_text *out = &result->why.observed[OBSERVED_SMALL_DIFFERENCES].text;
    unsigned long long cases = MAX(behind->cases, 1);
    if (differences_exist(own)) {
        tl_text_format(out,
                       P_("On the %llu case that was tried, its output differs only in: %s.",
                          "On the %llu cases that were tried, its outputs differ only in: %s.",
                          cases),
                       cases, tl_text_string(&kinds));
        if (job->problem->compared.rule != COMPARE_BYTES)
            tl_text_format(out, _("\nIf the problem allows that, give%s."),
                           tl_text_string(&options));
    } else if (differences_exist(all)) {
        tl_text_format(
            out,
            _("Other outputs differ only in: %s. Here those count as right, since this case "
              "shows more."),
            tl_text_string(&kinds));
    }
}
