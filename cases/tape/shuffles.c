// A shuffle of n items is a run of choices with the bounds 2 to n, rising in C++ and falling in
// Python and Java. Each swaps the item at the bound less one with that at its value. Deleting a
// choice would give quite another order, so the run is played, edited, and written anew.
#include "cases/tape/editor.h"

enum { MOST_ITEMS = 64 };

typedef struct {
    size_t first, items;
    bool rises;
} shuffle;

// It has no items if there is none after `place`.
static shuffle find_shuffle(const tl_text *tape, size_t place) {
    const tape_choice *choices = choices_of(tape);
    for (size_t two = place + 1; two < choice_count(tape); two++) {
        size_t up = 1, down = 1;
        while (two + up < choice_count(tape) && choices[two + up].bound == up + 2)
            up++;
        while (two - down > place && choices[two - down].bound == down + 2)
            down++;
        if (choices[two].bound == 2 && MAX(up, down) > 1)
            return up >= down ? (shuffle){two, up + 1, true} : (shuffle){two + 1 - down, down + 1};
    }
    return (shuffle){0};
}

static void swap(size_t *order, size_t first, size_t second) {
    size_t kept = order[first];
    order[first] = order[second];
    order[second] = kept;
}

static void play(const tape_choice *choices, shuffle run, size_t *order) {
    for (size_t i = 0; i < run.items; i++)
        order[i] = i;
    for (const tape_choice *choice = choices + run.first;
         choice < choices + run.first + run.items - 1; choice++)
        swap(order, choice->bound - 1, choice->value);
}

static size_t place_of_item(const size_t *order, size_t item) {
    size_t place = 0;
    while (order[place] != item)
        place++;
    return place;
}

// A rising shuffle is undone from its end, and a falling one is done.
static void record(size_t *wanted, shuffle run, tape_choice *choices) {
    size_t order[MOST_ITEMS];
    for (size_t i = 0; i < run.items; i++)
        order[i] = i;
    for (size_t last = run.items - 1; last > 0; last--) {
        size_t other = run.rises ? place_of_item(wanted, last) : place_of_item(order, wanted[last]);
        swap(run.rises ? wanted : order, last, other);
        choices[run.first + (run.rises ? last - 1 : run.items - 1 - last)] =
            (tape_choice){other, last + 1};
    }
}

bool editor_drop_shuffled_item(tape_editor *editor, size_t place, uint64_t step) {
    shuffle run = find_shuffle(&editor->tape, place);
    for (size_t dropped = 0; dropped < run.items && run.items <= MOST_ITEMS; dropped++) {
        size_t order[MOST_ITEMS] = {0}, kept[MOST_ITEMS] = {0};
        tape_choice *draft = editor_begin(editor);
        draft[place].value -= step;
        play(draft, run, order);
        for (size_t i = 0; i < run.items; i++)
            if (i != dropped)
                kept[i - (i > dropped)] = order[i] - (order[i] > order[dropped]);
        record(kept, (shuffle){run.first, run.items - 1, run.rises}, draft);
        editor_delete(editor, run.first + run.items - 2, 1);
        if (editor_try(editor))
            return true;
    }
    return false;
}
