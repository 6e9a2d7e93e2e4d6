// Lowering a count alone drops the last items. To drop others, their choices must go with it; the
// replay shows how many those are, by how much of the tape it leaves unused.
//
//     m  u v  u v  u v        m-1  u v  u v          n  a a a  b b b      n-1  a a  b b
//     3  1 2  4 5  2 3   ->    2   1 2  2 3          3  1 2 3  4 5 6  ->   2   1 3  4 6
#include "cases/tape/editor.h"

// Items of more choices are not tried at every alignment.
enum { SMALL_ITEM = 4, MOST_WINDOWS = 48 };

typedef struct {
    size_t place;
    uint64_t step; // What the choice loses for one item fewer.
    uint64_t items;
} count_cut;

static void begin_lowered(tape_editor *editor, count_cut cut) {
    editor_begin(editor)[cut.place].value -= cut.step * cut.items;
}

static bool try_window(tape_editor *editor, count_cut cut, size_t first, size_t count) {
    begin_lowered(editor, cut);
    editor_delete(editor, first, count);
    return editor_try(editor);
}

static bool try_windows(tape_editor *editor, count_cut cut, size_t size) {
    size_t length = choice_count(&editor->tape), left = MOST_WINDOWS;
    // First in step with the end of the tape, where the last item usually ends.
    for (size_t first = cut.place + 1 + (length - cut.place - 1) % size;
         first + size <= length && left; first += size, left--)
        if (try_window(editor, cut, first, size))
            return true;
    size_t stride = cut.items == 1 && size <= SMALL_ITEM ? 1 : size;
    for (size_t first = cut.place + 1; first + size <= length && left; first += stride, left--)
        if (try_window(editor, cut, first, size))
            return true;
    return false;
}

static size_t same_bounds_from(const tl_text *tape, size_t first) {
    size_t end = first;
    while (end < choice_count(tape) && choices_of(tape)[end].bound == choices_of(tape)[first].bound)
        end++;
    return end - first;
}

// One count for several arrays, which were drawn one after the other.
static bool try_arrays(tape_editor *editor, count_cut cut, size_t arrays) {
    size_t start = cut.place + 1;
    while (same_bounds_from(&editor->tape, start) == 1)
        start++;
    size_t alike = same_bounds_from(&editor->tape, start);
    for (size_t joined = 1; joined <= arrays; joined++) {
        size_t length = alike / joined;
        if (alike % joined || start + arrays * length > choice_count(&editor->tape))
            continue;
        for (size_t item = 0; item + cut.items <= fewer(length, MOST_WINDOWS); item += cut.items) {
            begin_lowered(editor, cut);
            for (size_t array = arrays; array > 0; array--)
                editor_delete(editor, start + (array - 1) * length + item, cut.items);
            if (editor_try(editor))
                return true;
        }
    }
    return false;
}

// A count of vertices shows in the bounds of later choices. Those above a vertex move down with it.
static bool try_renumbering(tape_editor *editor, count_cut cut, const tl_text *lowered) {
    size_t length = fewer(choice_count(&editor->tape), choice_count(lowered));
    for (uint64_t vertex = 0, any = true; any && vertex < MOST_WINDOWS; vertex++) {
        begin_lowered(editor, cut);
        tape_choice *draft = choices_of(&editor->draft);
        any = false;
        for (size_t i = cut.place + 1; i < length; i++) {
            if (choices_of(lowered)[i].bound + 1 == draft[i].bound && draft[i].value > vertex) {
                draft[i].value--;
                any = true;
            }
        }
        if (any && editor_try(editor))
            return true;
    }
    return false;
}

// Sets `spare` to how many choices the lower count leaves unused.
static bool cut_items(tape_editor *editor, count_cut cut, size_t *spare) {
    begin_lowered(editor, cut);
    size_t length = choice_count(&editor->tape);
    bool taken = editor_probe(editor);
    size_t used = choice_count(&editor->used);
    *spare = used && used < length ? length - used : 0;
    if (taken)
        return true;
    g_auto(tl_text) lowered = editor->used;
    editor->used = (tl_text){0};
    size_t arrays = *spare % cut.items ? 0 : *spare / cut.items;
    return (cut.items == 1 && *spare == 1 &&
            editor_drop_shuffled_item(editor, cut.place, cut.step)) ||
           (*spare && *spare < length - cut.place && try_windows(editor, cut, *spare)) ||
           (arrays > 1 && arrays <= SMALL_ITEM && try_arrays(editor, cut, arrays)) ||
           (cut.items == 1 && try_renumbering(editor, cut, &lowered));
}

// Items of different lengths, such as tests: the one to drop starts right after the count, or
// after the items that stay, and its length is unknown. With the count at its least the replay
// shows where the first ends, and so on.
static bool cut_uneven_item(tape_editor *editor, size_t place) {
    uint64_t value = choices_of(&editor->tape)[place].value;
    size_t start = place + 1;
    for (uint64_t kept = 0; kept < value && value < MOST_WINDOWS; kept++) {
        editor_begin(editor)[place].value = kept;
        if (editor_probe(editor))
            return true;
        size_t end = choice_count(&editor->used);
        if (end <= start || end >= choice_count(&editor->tape))
            return false;
        if (try_window(editor, (count_cut){place, 1, 1}, start, end - start))
            return true;
        start = end;
    }
    return false;
}

// What to take off a choice for one item fewer. C's rand() is reduced by the generator, where 1
// still does it; a fraction is scaled, so the least step that shortens the tape is looked for.
static uint64_t find_step(tape_editor *editor, size_t place) {
    tape_choice choice = choices_of(&editor->tape)[place];
    if (choice.bound != FRACTION_BOUND)
        return 1;
    size_t length = choice_count(&editor->tape);
    for (uint64_t step = choice.bound / 64; step <= choice.value; step *= 2) {
        editor_begin(editor)[place].value = choice.value - step;
        editor_probe(editor);
        if (editor->used.length && choice_count(&editor->used) < length)
            return step;
        if (place >= choice_count(&editor->tape) ||
            choices_of(&editor->tape)[place].value != choice.value)
            break;
    }
    return 0;
}

bool editor_lower_count(tape_editor *editor, size_t place) {
    size_t before = editor->simplifications;
    if (place >= choice_count(&editor->tape) || !choices_of(&editor->tape)[place].value)
        return false;
    count_cut cut = {place, find_step(editor, place), 1};
    // Twice as many items after each success, and half as many after each failure.
    while (cut.step && cut.items && !editor->stopped && place < choice_count(&editor->tape)) {
        cut.items = fewer(cut.items, choices_of(&editor->tape)[place].value / cut.step);
        if (!cut.items)
            break;
        size_t spare = 0;
        bool taken = cut_items(editor, cut, &spare);
        if (!taken && cut.items == 1 && spare)
            taken = cut_uneven_item(editor, place);
        if (taken && !spare)
            break; // No count of items after all.
        cut.items = taken ? 2 * cut.items : cut.items / 2;
    }
    return editor->simplifications > before;
}
