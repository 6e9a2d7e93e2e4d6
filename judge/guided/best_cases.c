#include "judge/guided/best_cases.h"

#include "base/memory.h"
#include "system/strings.h"

#include <string.h>

enum { REACHED, RECORD, KINDS };
enum { PERCENT_REACHED = 70, STALE_EFFORT = 400, PERCENT_REACHED_IF_STALE = 25 };
enum { PERCENT_REDRAWN = 70, PERCENT_RESIZED = 25 };
// A probe can mislead, as when a part is drawn anew to the same effect, so they are repeated.
enum { FIRST_PROBES = 16, MOST_PROBES = 48, TRIES_BETWEEN_PROBINGS = 160 };

struct best_case {
    uint64_t edge, least; // A case is as good if it takes the edge that often.
    uint64_t holders, tries, edition;
    tl_text entry;
    size_t parts;
    bool *is_free; // NULL before the first try.
    bool has_dropped;
    part_range probes[MOST_PROBES];
    size_t probe_count, probes_begun;
};

static void add_probe(best_case *self, size_t from, size_t to) {
    if (from < to && self->probe_count < MOST_PROBES)
        self->probes[self->probe_count++] = (part_range){from, to};
}

static void begin_probing(best_case *self) {
    free(self->is_free);
    self->is_free = tl_allocate(self->parts, sizeof(bool));
    self->probe_count = self->probes_begun = 0;
    for (size_t i = 0; i < FIRST_PROBES; i++)
        add_probe(self, self->parts * i / FIRST_PROBES, self->parts * (i + 1) / FIRST_PROBES);
}

static uint64_t effort_on(const best_case *self) {
    return self->holders + self->tries;
}

static best_case *rarest(const best_cases *all, size_t kind) {
    best_case *best = &all->items[kind];
    for (size_t i = kind; i < all->count; i += KINDS)
        if (effort_on(&all->items[i]) <= effort_on(best))
            best = &all->items[i];
    return best;
}

// What is needed may lie so near the end that there is no room for the next step. So the longest
// free stretch before a needed part is dropped, once. Sizes mostly come first, and that part stays.
static part_range room_to_gain(const best_case *self) {
    part_range best = {0};
    for (size_t from = 1, to = 1; to < self->parts; to++) {
        if (self->is_free[to])
            continue;
        if (to - from > best.to - best.from)
            best = (part_range){from, to};
        from = to + 1;
    }
    return best;
}

static void choose_range(best_case *self, case_change *next) {
    if (!self->is_free || self->tries % TRIES_BETWEEN_PROBINGS == 0)
        begin_probing(self);
    if (self->probes_begun < self->probe_count) {
        next->probed = self->probes[self->probes_begun++];
    } else if (!self->has_dropped) {
        next->probed = room_to_gain(self);
        next->drops = next->probed.to > 0;
        self->has_dropped = true;
    }
}

static void mark_parts(best_case *self, dice *random, case_change *next) {
    choose_range(self, next);
    bool is_probe = next->probed.to > 0, redraws = roll_percent(random, PERCENT_REDRAWN);
    int percent = roll_percent(random, 60) ? 100 : 50;
    next->marked = tl_reallocate(next->marked, self->parts, sizeof(bool));
    for (size_t i = 0; i < self->parts; i++) {
        bool may_change = self->is_free[i] || (i == 0 && roll_percent(random, PERCENT_RESIZED));
        next->marked[i] = is_probe ? i >= next->probed.from && i < next->probed.to
                                   : redraws && may_change && roll_percent(random, percent);
        if (next->marked[i])
            next->parts = self->parts;
        if (!self->is_free[i])
            next->focus = i;
    }
}

bool best_cases_choose(best_cases *all, dice *random, case_change *next) {
    if (all->count == 0)
        return false;
    best_case *reached = rarest(all, REACHED), *record = rarest(all, RECORD);
    int percent = effort_on(reached) < STALE_EFFORT ? PERCENT_REACHED : PERCENT_REACHED_IF_STALE;
    best_case *chosen = roll_percent(random, percent) ? reached : record;
    *next = (case_change){next->parent, next->marked, .place = (size_t)(chosen - all->items),
                          .edition = chosen->edition};
    text_set(&next->parent, tl_text_span(&chosen->entry));
    if (chosen->parts)
        mark_parts(chosen, random, next);
    chosen->tries++;
    return true;
}

static bool holds(const best_case *self, const coverage *counted) {
    for (size_t i = 0; i < counted->count; i++)
        if (counted->edges[i].edge == self->edge)
            return counted->edges[i].count >= self->least;
    return false;
}

static void adopt(best_case *self, const traced_case *made) {
    text_set(&self->entry, made->entry);
    self->parts = made->parts;
    self->edition++;
    g_clear_pointer(&self->is_free, free);
}

void best_cases_report(best_cases *all, case_change *done, const traced_case *made) {
    part_range range = done->probed;
    done->probed = (part_range){0};
    if (range.to == 0 || all->items[done->place].edition != done->edition)
        return;
    best_case *self = &all->items[done->place];
    size_t middle = (range.from + range.to) / 2;
    bool is_held = made && holds(self, made->counted);
    if (is_held && done->drops) {
        adopt(self, made);
    } else if (is_held) {
        memset(self->is_free + range.from, true, range.to - range.from);
    } else if (!done->drops && middle > range.from) {
        add_probe(self, range.from, middle);
        add_probe(self, middle, range.to);
    }
}

static best_case *best_cases_of_edge(best_cases *all, uint64_t edge) {
    int64_t place = (int64_t)all->count;
    if (!memo_find(&all->places, edge, &place)) {
        memo_set(&all->places, edge, place);
        all->items = tl_reallocate(all->items, all->count + KINDS, sizeof(best_case));
        for (int i = 0; i < KINDS; i++)
            all->items[all->count++] = (best_case){.edge = edge};
    }
    return &all->items[place];
}

static void note_count(best_case *self, uint64_t count, const traced_case *made) {
    if (count > self->least) {
        self->least = count;
        self->holders = self->tries = 0;
        adopt(self, made);
        self->has_dropped = false;
    } else if (count == self->least && self->parts == 0 && made->parts == 0) {
        adopt(self, made); // With no probes to lose, it drifts across the plateau.
    }
    self->holders += count == self->least;
}

void best_cases_note(best_cases *all, const traced_case *made) {
    for (size_t i = 0; i < made->counted->count; i++) {
        edge_count taken = made->counted->edges[i];
        best_case *pair = best_cases_of_edge(all, taken.edge);
        note_count(&pair[REACHED], 1, made);
        note_count(&pair[RECORD], taken.count, made);
    }
}

void best_cases_free(best_cases *all) {
    for (size_t i = 0; i < all->count; i++) {
        tl_text_free(&all->items[i].entry);
        free(all->items[i].is_free);
    }
    free(all->items);
    memo_free(&all->places);
}

void case_change_free(case_change *self) {
    tl_text_free(&self->parent);
    free(self->marked);
}
