#include "cases/tape/editor.h"

#include "base/random.h"
#include "system/strings.h"

#include <string.h>

// Only an attempt can say that time is up, and most replays lead to none. So they are counted.
enum { MOST_REPLAYS = 4000, PATIENCE = 500 };

tape_editor editor_open(tl_span tape, tl_text *best, const tape_player *player,
                        const case_attempts *attempts) {
    tape_editor editor = {player, attempts, best, .replays_left = MOST_REPLAYS,
                          .patience = PATIENCE};
    text_set(&editor.tape, tape);
    return editor;
}

void editor_close(tape_editor *editor) {
    tl_text_free(&editor->tape);
    tl_text_free(&editor->draft);
    tl_text_free(&editor->input);
    tl_text_free(&editor->used);
    memo_free(&editor->tapes_tried);
    memo_free(&editor->cases_tried);
}

tape_choice *editor_begin(tape_editor *editor) {
    text_set(&editor->draft, tl_text_span(&editor->tape));
    return choices_of(&editor->draft);
}

void editor_delete(tape_editor *editor, size_t first, size_t count) {
    size_t length = choice_count(&editor->draft);
    if (first >= length)
        return;
    count = fewer(count, length - first);
    tape_choice *gap = choices_of(&editor->draft) + first;
    memmove(gap, gap + count, (length - first - count) * sizeof *gap);
    tl_text_truncate(&editor->draft, (length - count) * sizeof *gap);
}

static bool tape_is_simpler(const tl_text *tape, const tl_text *other) {
    if (tape->length != other->length)
        return tape->length < other->length;
    for (size_t i = 0; i < choice_count(tape); i++)
        if (choices_of(tape)[i].value != choices_of(other)[i].value)
            return choices_of(tape)[i].value < choices_of(other)[i].value;
    return false;
}

static bool is_new(memo *seen, const tl_text *text) {
    return memo_add(seen, signature_of(tl_text_span(text)));
}

static bool case_fails(tape_editor *editor) {
    tl_span input = tl_text_span(&editor->input);
    if (!text_is_simpler(input, tl_text_span(editor->best)) ||
        !is_new(&editor->cases_tried, &editor->input))
        return false;
    candidate_outcome outcome = editor->attempts->attempt(editor->attempts->context, input);
    editor->stopped |= outcome == CANDIDATE_STOP;
    return outcome == CANDIDATE_FAILS;
}

bool editor_probe(tape_editor *editor) {
    tl_text_truncate(&editor->input, 0);
    tl_text_truncate(&editor->used, 0);
    editor->stopped |= !editor->replays_left || !editor->patience;
    if (editor->stopped)
        return false;
    editor->replays_left--;
    editor->patience--;
    if (!editor->player->replay(editor->player->context, tl_text_span(&editor->draft),
                                &editor->input, &editor->used))
        tl_text_truncate(&editor->used, 0);
    if (!editor->used.length)
        return false;
    if (tl_span_equal(tl_text_span(&editor->input), tl_text_span(editor->best))) {
        // Choices that make no difference only stand in the way of other edits.
        if (!tape_is_simpler(&editor->used, &editor->tape))
            return false;
    } else if (case_fails(editor)) {
        text_set(editor->best, tl_text_span(&editor->input));
        editor->simplifications++;
        editor->patience = PATIENCE;
    } else {
        return false;
    }
    text_set(&editor->tape, tl_text_span(&editor->used));
    return true;
}

bool editor_try(tape_editor *editor) {
    return !tl_span_equal(tl_text_span(&editor->draft), tl_text_span(&editor->tape)) &&
           is_new(&editor->tapes_tried, &editor->draft) && editor_probe(editor);
}
