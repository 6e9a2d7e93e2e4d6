// The tape does not know the 1000 in `rand() % 1000 + 1`, but the case shows the remainder: it is
// what the number loses when the choice is made zero.
//
//     choice 1804289383 prints 384;  choice 0 prints 1;  so choice 383 prints 384 too
#include "cases/tape/editor.h"

#include "system/strings.h"

// By how much the first word that differs is greater in `high`: as a number, or else in a letter.
static uint64_t first_difference(tl_span high, tl_span low) {
    tl_span upper, lower;
    do {
        upper = tl_span_word(&high);
        lower = tl_span_word(&low);
    } while (upper.length && tl_span_equal(upper, lower));
    if (!upper.length || !lower.length)
        return 0;
    char *upper_end = NULL, *lower_end = NULL;
    uint64_t difference = (uint64_t)g_ascii_strtoll(upper.data, &upper_end, 10) -
                          (uint64_t)g_ascii_strtoll(lower.data, &lower_end, 10);
    if (upper_end == upper.data + upper.length && lower_end == lower.data + lower.length)
        return difference;
    for (size_t i = 0; i < MIN(upper.length, lower.length); i++)
        if (upper.data[i] != lower.data[i])
            return (uint64_t)(upper.data[i] - lower.data[i]);
    return 0;
}

void editor_reduce_to_remainder(tape_editor *editor, size_t place) {
    enum { LEAST_UNREDUCED = 1 << 16 };
    tape_choice choice = choices_of(&editor->tape)[place];
    if (!choice_is_whole_output(choice) || choice.value < LEAST_UNREDUCED)
        return;
    editor_begin(editor)[place].value = 0;
    if (editor_probe(editor))
        return;
    uint64_t remainder = first_difference(tl_text_span(editor->best), tl_text_span(&editor->input));
    if (remainder == 0 || remainder >= choice.value)
        return;
    editor_begin(editor)[place].value = remainder;
    editor_try(editor);
}
