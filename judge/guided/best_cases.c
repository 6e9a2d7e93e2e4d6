#include "judge/guided/best_cases.h"

#include "base/memory.h"
#include "system/strings.h"

#include <string.h>

enum { REACHED, RECORD, KINDS };
enum { PERCENT_REACHED = 70, STALE_EFFORT = 400, PERCENT_REACHED_IF_STALE = 25 };
enum { PERCENT_REDRAWN = 70, PERCENT_RESIZED = 25 };
// A probe can mislead, as when a part is drawn anew to the same effect, so they are repeated.
enum { FIRST_PROBES = 16, MOST_PROBES = 48, TRIES_BETWEEN_PROBINGS = 160 };

struct lead {
    uint64_t edge, least; // A case holds the lead if it takes the edge that often.
    uint64_t holders, tries, edition;
    tl_text entry;
    size_t parts;
    bool *is_free; // NULL before the first try.
    bool has_dropped;
    part_range probes[MOST_PROBES];
    size_t probe_count, probes_begun;
};

static void add_probe(lead *self, size_t from, size_t to) {
    if (from < to && self->probe_count < MOST_PROBES)
        self->probes[self->probe_count++] = (part_range){from, to};
}

static void begin_probing(lead *self) {
    free(self->is_free);
    self->is_free = tl_allocate(self->parts, sizeof(bool));
    self->probe_count = self->probes_begun = 0;
    for (size_t i = 0; i < FIRST_PROBES; i++)
        add_probe(self, self->parts * i / FIRST_PROBES, self->parts * (i + 1) / FIRST_PROBES);
}

static uint64_t effort_on(const lead *self) {
    return self->holders + self->tries;
}

static lead *rarest(const leads *all, size_t kind) {
    lead *best = &all->items[kind];
    for (size_t i = kind; i < all->count; i += KINDS)
        if (effort_on(&all->items[i]) <= effort_on(best))
            best = &all->items[i];
    return best;
}

// What is needed may lie so near the end that there is no room for the next step. So the longest
// free stretch before a needed part is dropped, once. Sizes mostly come first, and that part stays.
static part_range room_to_gain(const lead *self) {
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

static void choose_range(lead *self, errand *next) {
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

static void mark_parts(lead *self, dice *random, errand *next) {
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

bool leads_choose(leads *all, dice *random, errand *next) {
    if (all->count == 0)
        return false;
    lead *reached = rarest(all, REACHED), *record = rarest(all, RECORD);
    int percent = effort_on(reached) < STALE_EFFORT ? PERCENT_REACHED : PERCENT_REACHED_IF_STALE;
    lead *chosen = roll_percent(random, percent) ? reached : record;
    *next = (errand){next->parent, next->marked, .lead = (size_t)(chosen - all->items),
                     .edition = chosen->edition};
    text_set(&next->parent, tl_text_span(&chosen->entry));
    if (chosen->parts)
        mark_parts(chosen, random, next);
    chosen->tries++;
    return true;
}

static bool holds(const lead *self, const coverage *counted) {
    for (size_t i = 0; i < counted->count; i++)
        if (counted->edges[i].edge == self->edge)
            return counted->edges[i].count >= self->least;
    return false;
}

static void adopt(lead *self, const traced_case *made) {
    text_set(&self->entry, made->entry);
    self->parts = made->parts;
    self->edition++;
    free(self->is_free);
    self->is_free = NULL;
}

void leads_report(leads *all, errand *done, const traced_case *made) {
    part_range range = done->probed;
    done->probed = (part_range){0};
    if (range.to == 0 || all->items[done->lead].edition != done->edition)
        return;
    lead *self = &all->items[done->lead];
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

static lead *leads_of_edge(leads *all, uint64_t edge) {
    int64_t place = (int64_t)all->count;
    if (!memo_find(&all->places, edge, &place)) {
        memo_set(&all->places, edge, place);
        all->items = tl_reallocate(all->items, all->count + KINDS, sizeof(lead));
        for (int i = 0; i < KINDS; i++)
            all->items[all->count++] = (lead){.edge = edge};
    }
    return &all->items[place];
}

static void note_count(lead *self, uint64_t count, const traced_case *made) {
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

void leads_note(leads *all, const traced_case *made) {
    for (size_t i = 0; i < made->counted->count; i++) {
        edge_count taken = made->counted->edges[i];
        lead *pair = leads_of_edge(all, taken.edge);
        note_count(&pair[REACHED], 1, made);
        note_count(&pair[RECORD], taken.count, made);
    }
}

void leads_free(leads *all) {
    for (size_t i = 0; i < all->count; i++) {
        tl_text_free(&all->items[i].entry);
        free(all->items[i].is_free);
    }
    free(all->items);
    memo_free(&all->places);
}

void errand_free(errand *self) {
    tl_text_free(&self->parent);
    free(self->marked);
}
