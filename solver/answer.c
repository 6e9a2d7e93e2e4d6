// Printing answers and judging them.
#include "tiltlab/problem.h"

#include "base/characters.h"
#include "base/translation.h"

#include <stdio.h>
#include <string.h>

void tl_answer_write(const tl_problem *problem, const tl_answer *answer, tl_text *out) {
    for (int i = 0; i < answer->count; i++) {
        char separator = problem->value_separator;
        if (i + 1 == answer->count)
            separator = '\n';
        if (problem->no_way_word && answer->values[i] == TL_NO_WAY)
            tl_text_format(out, "%s%c", problem->no_way_word, separator);
        else
            tl_text_number(out, answer->values[i], separator);
    }
    if (answer->route[0]) {
        tl_text_add(out, answer->route);
        tl_text_add(out, "\n");
    }
}

static bool route_agrees(const tl_problem *problem, const void *input, int moves, tl_span route,
                         tl_text *why) {
    if (route.length == 0) {
        if (why)
            tl_text_add(why, _("the route is missing"));
        return false;
    }
    if (!problem->replay(input, route, why))
        return false;
    if (route.length != (size_t)moves && why)
        tl_text_format(
            why,
            P_("the route has %zu move, not %d", "the route has %zu moves, not %d", route.length),
            route.length, moves);
    return route.length == (size_t)moves;
}

static bool needs_route(const tl_problem *problem, const tl_answer *expected) {
    return problem->replay && expected->count && expected->values[0] != TL_NO_WAY;
}

bool tl_answer_agrees(const tl_problem *problem, const void *input, const tl_answer *expected,
                      const tl_answer *got) {
    if (expected->count != got->count)
        return false;
    for (int i = 0; i < got->count; i++)
        if (expected->values[i] != got->values[i])
            return false;
    if (!needs_route(problem, expected))
        return got->route[0] == '\0';
    tl_span route = {got->route, strlen(got->route)};
    return route_agrees(problem, input, expected->values[0], route, NULL);
}

static bool report_token(tl_text *why, const char *wanted, tl_span token) {
    if (!why)
        return false;
    tl_text found = {0};
    if (token.length)
        tl_text_escape(&found, token, 40);
    else
        tl_text_add(&found, _("the end of the output"));
    tl_text_format(why, _("expected %s, found %s"), wanted, tl_text_string(&found));
    tl_text_free(&found);
    return false;
}

bool tl_output_agrees(const tl_problem *problem, const void *input, const tl_answer *expected,
                      tl_span output, tl_text *why) {
    for (int i = 0; i < expected->count; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", expected->values[i]);
        bool worded = problem->no_way_word && expected->values[i] == TL_NO_WAY;
        const char *wanted = worded ? problem->no_way_word : number;
        tl_span token = tl_span_word(&output);
        if (tl_span_equal(token, (tl_span){wanted, strlen(wanted)}))
            continue;
        if (why && expected->count > 1)
            tl_text_format(why, _("value %d: "), i + 1);
        return report_token(why, wanted, token);
    }
    if (needs_route(problem, expected) &&
        !route_agrees(problem, input, expected->values[0], tl_span_word(&output), why))
        return false;
    tl_span extra = tl_span_word(&output);
    return extra.length == 0 || report_token(why, _("the end of the output"), extra);
}

bool tl_saved_output_agrees(const tl_problem *problem, const void *input, const tl_answer *expected,
                            tl_span output, tl_text *why) {
    tl_error error = {0};
    tl_text plain = {0};
    tl_scanner *scanner = tl_scanner_of_memory(output, "output", &error);
    while (tl_scan_more(scanner) && tl_scan_line(scanner, "more")) {
        tl_text_append(&plain, tl_scan_rest(scanner).data, tl_scan_rest(scanner).length);
        tl_text_add(&plain, "\n");
    }
    tl_scanner_close(scanner);
    bool agrees =
        tl_output_agrees(problem, input, expected, error.kind ? output : tl_text_span(&plain), why);
    tl_text_free(&plain);
    return agrees;
}
