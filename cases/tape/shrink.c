// The passes over a tape: counts with their items first, then blocks, then single values.
#include "cases/tape/shrink.h"

#include "cases/edits/ladder.h"
#include "cases/tape/editor.h"
#include "system/strings.h"

static size_t length_of(const tape_editor *editor) {
    return editor->stopped ? 0 : choice_count(&editor->tape);
}

static uint64_t value_at(const tape_editor *editor, size_t place) {
    return place < choice_count(&editor->tape) ? choices_of(&editor->tape)[place].value : 0;
}

static bool try_value(tape_editor *editor, size_t place, uint64_t value) {
    if (place >= length_of(editor))
        return false;
    editor_begin(editor)[place].value = value;
    return editor_try(editor);
}

static void lower_value(tape_editor *editor, size_t place) {
    // Nothing but the remainder counts of a number from rand(), so the first few go one by one.
    bool is_reduced = choices_of(&editor->tape)[place].bound == UINT64_C(1) << 31;
    int64_t too_low = -1, failing = (int64_t)(value_at(editor, place) & INT64_MAX), middle;
    while (too_low < (is_reduced ? 9 : 1) && too_low + 1 < failing)
        if (try_value(editor, place, (uint64_t)++too_low))
            return;
    while (ladder_between(too_low, failing, &middle))
        *(try_value(editor, place, (uint64_t)middle) ? &failing : &too_low) = middle;
    while (failing < 100 && too_low + 1 < failing &&
           try_value(editor, place, (uint64_t)failing - 1))
        failing--;
}

// Sizes are drawn first, so these few choices decide the most.
static void lower_leading(tape_editor *editor) {
    enum { LEADING = 6 };
    for (size_t place = 0; place < fewer(LEADING, length_of(editor)); place++) {
        if (!try_value(editor, place, 0))
            editor_lower_count(editor, place);
        if (place < length_of(editor))
            lower_value(editor, place);
    }
}

static void lower_counts(tape_editor *editor) {
    for (size_t place = 0; place < length_of(editor); place++)
        editor_lower_count(editor, place);
}

static void zero_blocks(tape_editor *editor) {
    enum { MOST_PIECES = 32 };
    size_t smallest = more(2, length_of(editor) / MOST_PIECES);
    for (size_t size = length_of(editor) / 2; size >= smallest; size /= 2)
        for (size_t end = length_of(editor); end >= size && end <= length_of(editor); end -= size) {
            tape_choice *draft = editor_begin(editor);
            for (size_t i = end - size; i < end; i++)
                draft[i].value = 0;
            editor_try(editor);
        }
}

// Takes out draws that the generator rejected, and items that it goes on making while a coin falls.
static void delete_blocks(tape_editor *editor) {
    for (size_t size = 3; size > 0; size--)
        for (size_t first = 0; first + size <= length_of(editor);) {
            editor_begin(editor);
            editor_delete(editor, first, size);
            size_t before = length_of(editor);
            if (!editor_try(editor) || length_of(editor) >= before)
                first++;
        }
}

static void lower_values(tape_editor *editor) {
    for (size_t place = 0; place < length_of(editor); place++) {
        lower_value(editor, place);
        // In `if random() < p: add an edge`, it is the highest choice that adds nothing.
        uint64_t bound = place < length_of(editor) ? choices_of(&editor->tape)[place].bound : 0;
        if (bound == 2 || bound == 100 || bound == UINT64_C(1) << 53)
            try_value(editor, place, bound - 1);
    }
}

// Equal choices often have to stay equal, as the ends of edges that meet do.
static void lower_equals(tape_editor *editor) {
    for (size_t place = 0; place < length_of(editor); place++) {
        tape_choice model = choices_of(&editor->tape)[place];
        for (uint64_t lower = 0; lower < fewer(model.value, 4); lower++) {
            tape_choice *draft = editor_begin(editor);
            for (size_t i = place; i < choice_count(&editor->draft); i++)
                if (draft[i].value == model.value && draft[i].bound == model.bound)
                    draft[i].value = lower;
            if (editor_try(editor))
                break;
        }
    }
}

static void (*const PASSES[])(tape_editor *) = {
    lower_leading, lower_counts, zero_blocks, lower_values, delete_blocks, lower_equals,
};

void tape_shrink(tl_text *tape, tl_text *best, const tape_player *player,
                 const case_attempts *attempts) {
    g_auto(tape_editor) editor = editor_open(tl_text_span(tape), best, player, attempts);
    size_t fruitless = 0;
    for (size_t pass = 0; fruitless < COUNT_OF(PASSES) && !editor.stopped;) {
        size_t simplifications = editor.simplifications, length = best->length;
        PASSES[pass](&editor);
        fruitless = editor.simplifications == simplifications ? fruitless + 1 : 0;
        bool gained_much = best->length < length - length / 4;
        pass = gained_much ? 0 : (pass + 1) % COUNT_OF(PASSES);
    }
    text_set(tape, tl_text_span(&editor.tape));
}
