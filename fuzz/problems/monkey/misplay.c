// Finds a way that is too short because it bends one rule, and tells the move that does so.
#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/problems/monkey/model.h"
#include "fuzz/problems/monkey/parts.h"

static bool is_blocked(const tl_monkey_case *field, monkey_state state) {
    return field->blocked[state.row * field->columns + state.column];
}

// The search has reached the goal in `moves` moves, which the rules do not allow.
static void tell_way(const tl_monkey_case *field, const monkey_search *search, int moves,
                     tl_story *story) {
    int goal = 0, move = 1;
    while (search->queue[goal].row != field->rows - 1 ||
           search->queue[goal].column != field->columns - 1)
        goal++;
    monkey_state *path = tl_monkey_path(search, goal);
    while (!is_blocked(field, path[move]) && path[move].jumps <= field->jumps)
        move++;
    tl_text_format(&story->words,
                   P_("A way of %d move exists only if a rule is broken. ",
                      "A way of %d moves exists only if a rule is broken. ", moves),
                   moves);
    int row = path[move].row + 1, column = path[move].column + 1;
    if (!is_blocked(field, path[move]))
        tl_text_format(
            &story->words,
            _("On one such way, move %d\nis jump number %d, to (%d, %d), though K is %d.\n"), move,
            path[move].jumps, row, column, field->jumps);
    else
        tl_text_format(&story->words,
                       _("On one such way, move %d\njumps onto (%d, %d), an obstacle. Every move "
                         "must end on an open cell.\n"),
                       move, row, column);
    tl_monkey_draw(field, path, moves, story);
    free(path);
}

static int moves_of(const tl_monkey_case *field, monkey_search *search) {
    int goal = tl_monkey_search(field, search);
    return goal == TL_NO_WAY ? TL_NO_WAY : search->queue[goal].moves;
}

// Each of these leaves its search behind.
static bool takes_one_more_jump(tl_monkey_case *field, int claimed, monkey_search *search) {
    return field->jumps++ < TL_MONKEY_JUMPS && moves_of(field, search) == claimed;
}

static bool takes_a_bad_landing(const tl_monkey_case *field, int claimed, monkey_search *search) {
    mistake_set mistakes = mistake_alone(LANDS_ON_OBSTACLE, 0);
    tl_answer answer;
    monkey_model_solve(&(tl_call){.scratch = search}, &mistakes, field, &answer);
    return answer.values[0] == claimed;
}

bool monkey_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                         const tl_answer *right, const tl_answer *wrong, tl_story *story) {
    int claimed = wrong->values[0];
    if (claimed == TL_NO_WAY || (right->values[0] != TL_NO_WAY && claimed >= right->values[0]))
        return false;
    tl_monkey_case *bent = tl_case_clone(problem, input);
    monkey_search *search = tl_allocate(1, sizeof *search);
    bool found =
        (makes(mistakes, LANDS_ON_OBSTACLE) && takes_a_bad_landing(bent, claimed, search)) ||
        (makes(mistakes, ONE_JUMP_TOO_MANY) && takes_one_more_jump(bent, claimed, search));
    if (found)
        tell_way(input, search, claimed, story);
    free(search);
    free(bent);
    return found;
}
