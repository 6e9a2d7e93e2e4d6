#include "judge/stress/small_differences.h"

#include "base/memory.h"
#include "base/translation.h"

#include <math.h>

enum { FINEST_EXPONENT = 9 };

static void list_kinds(small_differences found, tl_text *out) {
    const char *const kinds[] = {found.digits ? _("the last digits of real numbers") : NULL,
                                 found.letter_case ? _("letter case") : NULL,
                                 found.order ? _("the order of lines") : NULL,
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

void differences_describe_alone(const comparison *how, small_differences found, uint64_t cases,
                                tl_text *out) {
    g_auto(tl_text) kinds = {0}, options = {0};
    list_kinds(found, &kinds);
    list_options(found, &options);
    tl_text_format(out,
                   P_("On the %llu case that was tried, its output differs only in: %s.",
                      "On the %llu cases that were tried, its outputs differ only in: %s.", cases),
                   (unsigned long long)cases, tl_text_string(&kinds));
    if (how->rule != COMPARE_BYTES)
        tl_text_format(out, _("\nIf the problem allows that, give%s."), tl_text_string(&options));
}

void differences_describe_beside(small_differences found, tl_text *out) {
    g_auto(tl_text) kinds = {0};
    list_kinds(found, &kinds);
    tl_text_format(out,
                   _("Other outputs differ only in: %s. Here those count as right, since this case "
                     "shows more."),
                   tl_text_string(&kinds));
}
