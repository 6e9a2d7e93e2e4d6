// The state of one tape shrinking: edit a draft of the best tape, replay it, and keep it if its
// case is simpler and still fails.
#ifndef CASES_TAPE_EDITOR_H
#define CASES_TAPE_EDITOR_H

#include "cases/arrays.h"
#include "cases/attempt.h"
#include "cases/tape/tape.h"
#include "runner/support/tape/format.h"
#include "system/memo.h"

// `input` and `used_tape` arrive empty. False: the generator crashed or was too slow on that tape,
// or tape_of_run refused the run. Once time is up it should return false at once.
typedef struct {
    void *context;
    bool (*replay)(void *context, tl_span tape, tl_text *input, tl_text *used_tape);
} tape_player;

typedef struct {
    const tape_player *player;
    const case_attempts *attempts;
    tl_text *best;
    tl_text tape, draft;
    tl_text input, used; // Of the last replay; `used` is empty if that went wrong.
    memo tapes_tried, cases_tried;
    size_t replays_left, patience; // Patience is renewed whenever the case gets simpler.
    size_t simplifications;
    bool stopped;
} tape_editor;

tape_editor editor_open(tl_span tape, tl_text *best, const tape_player *player,
                        const case_attempts *attempts);
void editor_close(tape_editor *editor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tape_editor, editor_close)

// Makes the draft a copy of the best tape, and returns its choices.
tape_choice *editor_begin(tape_editor *editor);

// Takes choices out of the draft, no further than its end.
void editor_delete(tape_editor *editor, size_t first, size_t count);

// Replays the draft. True if what it used is now the best tape.
bool editor_try(tape_editor *editor);

// The same even for a draft that was tried before, so that `used` can be looked at.
bool editor_probe(tape_editor *editor);

// Replaces a whole output of which the generator takes a remainder by that remainder, which makes
// the same case and can then be lowered like any number.
void editor_reduce_to_remainder(tape_editor *editor, size_t place);

// Takes `step` off the count at `place`, and one item out of a shuffle that follows it. The others
// keep their order.
bool editor_drop_shuffled_item(tape_editor *editor, size_t place, uint64_t step);

// Lowers the choice at `place` as a count, together with the choices of the items that it loses.
bool editor_lower_count(tape_editor *editor, size_t place);

#endif
