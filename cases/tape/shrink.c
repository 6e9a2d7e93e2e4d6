// The passes over a tape: counts with their items first, then blocks, then single values.
#include "cases/tape/shrink.h"

#include "cases/ladder.h"
#include "cases/tape/editor.h"
#include "system/strings.h"

static size_t length_of(const tape_editor *editor) {
    return editor->stopped ? 0 : choice_count(&editor->tape);
}

static uint64_t value_at(const tape_editor *editor, size_t place) {
    return place < choice_count(&editor->tape) ? choices_of(&editor->tape)[place].value : 0;
}

// The choice at `place`, alone or with all that equal it.
typedef struct {
    size_t place;
    bool with_equals;
} target;

static bool try_for(tape_editor *editor, target aim, uint64_t value) {
    if (aim.place >= length_of(editor))
        return false;
    tape_choice *draft = editor_begin(editor), model = draft[aim.place];
    for (size_t i = aim.place; i < (aim.with_equals ? length_of(editor) : aim.place + 1); i++)
        if (draft[i].value == model.value && draft[i].bound == model.bound)
            draft[i].value = value;
    return editor_try(editor);
}

static bool try_value(tape_editor *editor, size_t place, uint64_t value) {
    return try_for(editor, (target){place}, value);
}

static void lower(tape_editor *editor, target aim) {
    // Nothing but the remainder counts of a whole output, so the first few go one by one.
    bool is_reduced = choice_is_whole_output(choices_of(&editor->tape)[aim.place]);
    int64_t too_low = -1, failing = (int64_t)MIN(value_at(editor, aim.place), INT64_MAX), middle;
    while (too_low < (is_reduced ? 9 : aim.with_equals ? 3 : 1) && too_low + 1 < failing)
        if (try_for(editor, aim, (uint64_t)++too_low))
            return;
    while (ladder_between(too_low, failing, &middle))
        *(try_for(editor, aim, (uint64_t)middle) ? &failing : &too_low) = middle;
    while (failing < 100 && too_low + 1 < failing && try_for(editor, aim, (uint64_t)failing - 1))
        failing--;
}

static void lower_value(tape_editor *editor, size_t place) {
    editor_reduce_to_remainder(editor, place);
    if (place < length_of(editor))
        lower(editor, (target){place});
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
        if (bound == 2 || bound == 100 || bound == FRACTION_BOUND)
            try_value(editor, place, bound - 1);
    }
}

// Equal choices often have to stay equal, as the ends of edges that meet do.
static void lower_equals(tape_editor *editor) {
    for (size_t place = 0; place < length_of(editor); place++) {
        const tape_choice *choices = choices_of(&editor->tape);
        size_t first = 0, count = 0;
        for (size_t i = length_of(editor); i-- > 0;)
            if (choices[i].value == choices[place].value &&
                choices[i].bound == choices[place].bound)
                first = i, count++;
        if (first == place && count > 1)
            lower(editor, (target){place, .with_equals = true});
    }
}

// Fractions that are scaled to one number are made equal, so that they can then fall together.
static void merge_fractions(tape_editor *editor) {
    enum { LONGEST_TAPE = 64 };
    for (size_t place = 0; place < length_of(editor) && length_of(editor) <= LONGEST_TAPE;
         place++) {
        const tape_choice *choices = choices_of(&editor->tape);
        uint64_t below = 0;
        for (size_t i = 0; i < length_of(editor); i++)
            if (choices[i].bound == FRACTION_BOUND && choices[i].value < choices[place].value)
                below = MAX(below, choices[i].value);
        if (choices[place].bound == FRACTION_BOUND && below)
            try_value(editor, place, below);
    }
}

static void (*const PASSES[])(tape_editor *) = {
    lower_leading, lower_counts,    zero_blocks,  lower_values,
    delete_blocks, merge_fractions, lower_equals,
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
