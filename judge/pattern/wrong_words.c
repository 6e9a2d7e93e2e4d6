#include "judge/pattern/wrong_words.h"

#include "base/translation.h"

word_difference difference_to_tell(const problem_model *problem, const trial *result,
                                   const test_case *item) {
    word_difference how = trial_difference(result, item);
    return problem_is_interactive(problem) || (problem->is_function && how.words != 1)
               ? (word_difference){0}
               : how;
}

bool differences_are_alike(const word_difference *first, const word_difference *second) {
    return first->is_known && second->is_known && first->place == second->place &&
           (first->got > first->expected) == (second->got > second->expected) &&
           (first->got == -1) == (second->got == -1) &&
           (first->expected == -1) == (second->expected == -1);
}

typedef struct {
    bool are_numbers, has_one_offset, has_one_value, is_above, is_below, has_one_place, are_single;
    bool expectations_vary;
} likeness;

static likeness likeness_of(const word_difference *differences, size_t count) {
    likeness all = {true, true, true, true, true, true, true, false};
    const word_difference *first = differences;
    for (const word_difference *one = differences; one < differences + count; one++) {
        all.are_numbers &= one->is_known && one->got != NO_VALUE && one->expected != NO_VALUE;
        all.are_single &= one->is_known && one->words == 1;
        all.has_one_place &= one->is_known && one->is_alone && one->place == first->place &&
                             one->words == first->words && one->place < one->words;
        if (!all.are_numbers)
            continue;
        all.expectations_vary |= one->expected != first->expected;
        all.has_one_offset &= one->got - one->expected == first->got - first->expected;
        all.has_one_value &= one->got == first->got;
        // -1 mostly stands for "impossible", which is neither larger nor smaller than a number.
        all.is_above &= one->got > one->expected && one->expected != -1;
        all.is_below &= one->got < one->expected && one->got != -1;
    }
    return all;
}

static void describe_way(const word_difference *first, likeness all, const char *subject,
                         tl_text *out) {
    long long got = first->got, expected = first->expected;
    if (all.has_one_value && !all.expectations_vary)
        tl_text_format(out, _("%s is %lld where %lld is expected"), subject, got, expected);
    else if (all.has_one_value)
        tl_text_format(out, C_("miss", "%s is %lld"), subject, got);
    else if (all.has_one_offset && all.is_above)
        tl_text_format(out, _("%s is too large by exactly %lld"), subject, got - expected);
    else if (all.has_one_offset)
        tl_text_format(out, _("%s is too small by exactly %lld"), subject, expected - got);
    else if (all.is_above)
        tl_text_format(out, C_("miss", "%s is too large"), subject);
    else
        tl_text_format(out, C_("miss", "%s is too small"), subject);
}

bool differences_describe(const word_difference *differences, size_t count, tl_text *out) {
    likeness all = likeness_of(differences, count);
    bool names_place = all.has_one_place && !all.are_single;
    bool has_way = all.are_numbers && (all.has_one_value || all.is_above || all.is_below);
    if (names_place && has_way) {
        g_auto(tl_text) way = {0};
        describe_way(differences, all, C_("subject", "it"), &way);
        tl_text_format(out, _("only word %zu of the %zu in the answer is wrong, and %s"),
                       differences->place + 1, differences->words, way.data);
    } else if (names_place) {
        tl_text_format(out, _("only word %zu of the %zu in the answer is wrong"),
                       differences->place + 1, differences->words);
    } else if (has_way) {
        describe_way(differences, all,
                     all.are_single ? C_("subject", "its answer")
                                    : C_("subject", "the first number that differs"),
                     out);
    }
    return names_place || has_way;
}
