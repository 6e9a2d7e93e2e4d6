// Tells the right play and a wrong one, each within a screenful.
#include "problem/builtin/parts.h"

#include "base/numbers.h"
#include "base/translation.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_DRAWN_ROUTE = 40, MOST_PICTURE_LINES = 24, MOST_DIGITS = 9 };

static int picture_lines(const tl_story *story) {
    g_auto(tl_text) text = {0};
    tl_story_write(&(tl_story){.scenes = story->scenes, .scene_count = story->scene_count}, &text);
    return (int)line_count(tl_text_span(&text));
}

// Pictures go from the middle, since the start and the end of a play say most.
static work_outcome abridge(tl_story *story) {
    size_t all = story->scene_count;
    while (story->scene_count > 2 && picture_lines(story) > MOST_PICTURE_LINES) {
        size_t middle = (story->scene_count - 1) / 2;
        free(story->scenes[middle].cells);
        memmove(story->scenes + middle, story->scenes + middle + 1,
                (--story->scene_count - middle) * sizeof *story->scenes);
    }
    if (story->scene_count < all)
        tl_text_format(&story->words, _("Of the %zu pictures, those in the middle are left out.\n"),
                       all);
    return WORK_DONE;
}

// The route in an output, where the problem asks for one.
static tl_span route_in(const builtin_context *own, tl_span output) {
    tl_span_word(&output);
    return own->problem->replay ? tl_span_word(&output) : string_span("");
}

static void tell_ending(const builtin_context *own, tl_span route, tl_text *out) {
    g_auto(tl_text) why = {0};
    if (own->problem->replay(own->input, route, &why))
        tl_text_format(out, P_("It wins in %zu tilt.\n", "It wins in %zu tilts.\n", route.length),
                       route.length);
    else
        tl_text_format(out, _("It does not win: %s.\n"), tl_text_string(&why));
    if (route.length > LONGEST_DRAWN_ROUTE)
        tl_text_format(out, _("At most the first %d tilts are drawn.\n"), LONGEST_DRAWN_ROUTE);
}

work_outcome builtin_explain(problem_context *context, const test_case *item, const tl_span *output,
                             tl_story *story) {
    const builtin_context *own = builtin_take_case(context, item);
    if (!output) {
        own->problem->explain(own->problem, own->input, NULL, story);
        return abridge(story);
    }
    tl_span route = route_in(own, *output);
    // Only a page has room for a route that wins, though not in the fewest moves.
    if (route.length == 0 || (!story->album && own->problem->replay(own->input, route, NULL)))
        return WORK_SKIPPED;
    if (story->album)
        tell_ending(own, route, &story->words);
    g_autofree char *letters =
        string_format("%.*s", lesser((int)route.length, LONGEST_DRAWN_ROUTE), route.data);
    own->problem->explain(own->problem, own->input, letters, story);
    return abridge(story);
}

// Takes only what the problem itself might print.
static bool read_value(const tl_problem *problem, tl_span word, int *value) {
    *value = TL_NO_WAY;
    if (tl_span_equal(word, string_span(problem->no_way_word ? problem->no_way_word : "-1")))
        return true;
    if (word.length == 0 || word.length > MOST_DIGITS || (word.length > 1 && word.data[0] == '0'))
        return false;
    g_autofree char *digits = g_strndup(word.data, word.length);
    *value = (int)strtol(digits, NULL, 10);
    return strspn(digits, "0123456789") == word.length;
}

work_outcome builtin_explain_output(problem_context *context, const test_case *item, tl_span output,
                                    const fault_combination *combination, tl_story *story) {
    const builtin_context *own = builtin_take_case(context, item);
    tl_answer wrong = {.count = own->answer.count};
    for (int i = 0; i < wrong.count; i++)
        if (!read_value(own->problem, tl_span_word(&output), &wrong.values[i]))
            return WORK_SKIPPED;
    mistake_set mistakes = builtin_mistakes(own, combination);
    bool told = !tl_span_word(&output).length && own->builtin->lab->tell_misplay &&
                own->builtin->lab->tell_misplay(own->problem, &mistakes, own->input, &own->answer,
                                                &wrong, story);
    return told ? abridge(story) : WORK_SKIPPED;
}
