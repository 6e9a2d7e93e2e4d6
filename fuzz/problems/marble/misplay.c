// Finds a play that wins too soon by bending one rule, and tells where it departs from the rules.
#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/problems/marble/model.h"
#include "fuzz/problems/marble/parts.h"
#include "solver/marble/parts.h"

static const int BENT_RULES[] = {TILT_ENDS_WITH_RED, BOTH_DROP_WINS,   BLUE_DROP_IGNORED,
                                 WRONG_ONE_YIELDS,   NO_COLLISION,     RED_ROLLS_FIRST,
                                 BLUE_ROLLS_FIRST,   REAR_ROLLS_FIRST, RED_ALWAYS_YIELDS,
                                 BLUE_ALWAYS_YIELDS, ROLLS_OVER_HOLE};

static const char *word_for(char direction) {
    const char *const words[] = {C_("towards", "left"), C_("towards", "right"), C_("towards", "up"),
                                 C_("towards", "down")};
    return words[strchr(MARBLE_DIRECTIONS, direction) - MARBLE_DIRECTIONS];
}

static bool red_leads(tl_marbles marbles, char direction) {
    int lead = direction == 'L' || direction == 'R' ? marbles.red.column - marbles.blue.column
                                                    : marbles.red.row - marbles.blue.row;
    return (lead > 0) == (direction == 'R' || direction == 'D');
}

// A format that takes the tilt's number and direction, or NULL if the tilt keeps the rules.
static const char *breach_of(tl_marbles before, tl_marbles right, tl_marbles bent, char direction) {
    if (right.blue_dropped && right.red_dropped && red_leads(before, direction))
        return _("Its tilt %d, %s, drops red, and then blue.\n"
                 "Blue must not drop, not even after red in the same tilt.\n");
    if (right.blue_dropped && right.red_dropped)
        return _("Its tilt %d, %s, drops blue, and then red.\n"
                 "The game is lost as soon as blue drops.\n");
    if (right.blue_dropped && bent.blue_dropped)
        return _("Its tilt %d, %s, drops blue, and the play goes on.\n"
                 "The game is lost as soon as blue drops.\n");
    if (tl_cell_equal(right.red, bent.red) && tl_cell_equal(right.blue, bent.blue))
        return NULL;
    if (right.blue_dropped)
        return _("Its tilt %d, %s, does not drop blue.\n"
                 "By the rules it rolls as far as the hole, and drops there.\n");
    if (right.red_dropped)
        return _("Its tilt %d, %s, does not drop red.\n"
                 "By the rules it rolls as far as the hole, and drops there.\n");
    if (tl_cell_equal(bent.red, bent.blue))
        return _("Its tilt %d, %s, leaves both marbles on one cell.\n"
                 "They never share a cell: the one behind stops against the other.\n");
    if (red_leads(bent, direction) != red_leads(before, direction))
        return _("Its tilt %d, %s, lets one marble pass the other.\n"
                 "The one that starts in front stays in front.\n");
    return _("Its tilt %d, %s, stops a marble where the other one was.\n"
             "Both roll at once, until neither can move.\n");
}

// Draws the play as it would go, and beside its first wrong tilt what the rules make of that.
static void tell_play(const tl_board *board, const mistake_set *mistakes, const char *route,
                      tl_story *story) {
    tl_marbles now = {.red = board->red, .blue = board->blue};
    tl_marble_draw_start(board, story);
    const char *breach = NULL;
    for (int i = 0; route[i]; i++) {
        tl_marbles bent = marble_model_tilt(mistakes, board, now, route[i]);
        tl_marble_draw_tilt(board, &(marble_tilt){i + 1, route[i], now, bent}, story);
        if (!breach) {
            tl_marbles right = tl_marble_tilt(board, now, route[i]);
            breach = breach_of(now, right, bent, route[i]);
            if (breach)
                tl_text_format(&story->words, breach, i + 1, word_for(route[i]));
            if (!tl_cell_equal(right.red, bent.red) || !tl_cell_equal(right.blue, bent.blue))
                tl_marble_draw_tilt(board, &(marble_tilt){i + 1, route[i], now, right, true},
                                    story);
        }
        now = bent;
    }
}

// With `claimed` at 0, any number of tilts will do.
static bool tell_late_win(const tl_board *board, int claimed, tl_story *story) {
    char route[TL_MARBLE_NO_CAP + 1];
    int tilts = tl_marble_shortest_route(board, TL_MARBLE_NO_CAP, route);
    if (tilts == TL_NO_WAY || (claimed && tilts != claimed))
        return false;
    tl_text_format(&story->words,
                   _("A play of %d tilts drops red (%s), but only %d tilts are allowed.\n"), tilts,
                   route, TL_MARBLE_CAP);
    return true;
}

static bool bends_a_rule(const mistake_set *mistakes) {
    for (size_t i = 0; i < COUNT_OF(BENT_RULES); i++)
        if (makes(mistakes, BENT_RULES[i]))
            return true;
    return false;
}

static bool tell_bent_win(const tl_board *board, const mistake_set *mistakes, int claimed,
                          int limit, tl_story *story) {
    char route[MODEL_ROUTE];
    int tilts = marble_model_route(mistakes, board, limit, route);
    if (!route[0] || (claimed && tilts != claimed))
        return false;
    tl_text_format(&story->words,
                   P_("A win in %d tilt exists only if a rule is broken, as in the play %s.\n",
                      "A win in %d tilts exists only if a rule is broken, as in the play %s.\n",
                      tilts),
                   tilts, route);
    tell_play(board, mistakes, route, story);
    return true;
}

bool marble_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                         const tl_answer *right, const tl_answer *wrong, tl_story *story) {
    bool whether = problem == &tl_marble_possible, can_win = right->values[0] > 0;
    int claimed = wrong->values[0], limit = tl_marble_limit(problem);
    if (claimed <= 0 || (can_win && claimed >= right->values[0]) || (whether && claimed != 1))
        return false;
    if (!bends_a_rule(mistakes))
        return (whether || claimed > limit) &&
               (makes(mistakes, ELEVENTH_TILT) || makes(mistakes, NO_CAP)) &&
               tell_late_win(input, whether ? 0 : claimed, story);
    return claimed <= limit && tell_bent_win(input, mistakes, whether ? 0 : claimed, limit, story);
}
