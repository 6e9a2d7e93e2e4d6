#include "judge/guided/leads.h"

#include "base/memory.h"
#include "system/strings.h"

#include <string.h>

enum { REACHED, RECORD, KINDS };
enum { PERCENT_REACHED = 60, PERCENT_REDRAWN = 60 };
// A probe can mislead, as when a part is drawn anew to the same effect, so they are repeated.
enum { FIRST_PROBES = 16, MOST_PROBES = 48, TRIES_BETWEEN_PROBINGS = 160 };

struct lead {
    uint64_t edge, least; // A case holds the lead if it takes the edge that often.
    uint64_t holders, tries, edition;
    tl_text entry;
    size_t parts;
    bool *is_free; // NULL before the first try.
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

static lead *rarest(const leads *all, size_t kind) {
    lead *best = &all->items[kind];
    for (size_t i = kind; i < all->count; i += KINDS)
        if (all->items[i].holders + all->items[i].tries <= best->holders + best->tries)
            best = &all->items[i];
    return best;
}

static void plan_redrawing(lead *self, dice *random, errand *next) {
    if (self->tries % TRIES_BETWEEN_PROBINGS == 0)
        begin_probing(self);
    if (self->probes_begun < self->probe_count)
        next->probed = self->probes[self->probes_begun++];
    bool is_probe = next->probed.to > 0, redraws = roll_percent(random, PERCENT_REDRAWN);
    int percent = roll_percent(random, 60) ? 100 : 50;
    next->redrawn = tl_reallocate(next->redrawn, self->parts, sizeof(bool));
    for (size_t i = 0; i < self->parts; i++) {
        next->redrawn[i] = is_probe ? i >= next->probed.from && i < next->probed.to
                                    : redraws && self->is_free[i] && roll_percent(random, percent);
        if (next->redrawn[i])
            next->parts = self->parts;
        if (!self->is_free[i])
            next->focus = i;
    }
}

bool leads_choose(leads *all, dice *random, errand *next) {
    if (all->count == 0)
        return false;
    lead *chosen = rarest(all, roll_percent(random, PERCENT_REACHED) ? REACHED : RECORD);
    *next = (errand){next->parent, next->redrawn, .lead = (size_t)(chosen - all->items),
                     .edition = chosen->edition};
    text_set(&next->parent, tl_text_span(&chosen->entry));
    if (chosen->parts)
        plan_redrawing(chosen, random, next);
    chosen->tries++;
    return true;
}

static bool holds(const lead *self, const coverage *counted) {
    for (size_t i = 0; i < counted->count; i++)
        if (counted->edges[i].edge == self->edge)
            return counted->edges[i].count >= self->least;
    return false;
}

void leads_report(leads *all, errand *done, const coverage *counted) {
    part_range range = done->probed;
    done->probed = (part_range){0};
    if (range.to == 0 || all->items[done->lead].edition != done->edition)
        return;
    lead *self = &all->items[done->lead];
    size_t middle = (range.from + range.to) / 2;
    if (counted && holds(self, counted)) {
        memset(self->is_free + range.from, true, range.to - range.from);
    } else if (middle > range.from) {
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

static void note_count(lead *self, uint64_t count, tl_span entry, size_t parts) {
    if (count > self->least) {
        free(self->is_free);
        *self = (lead){self->edge, count, .edition = self->edition + 1, self->entry, parts};
        text_set(&self->entry, entry);
    } else if (count == self->least && self->parts == 0 && parts == 0) {
        text_set(&self->entry, entry); // With no probes to lose, it drifts across the plateau.
    }
    self->holders += count == self->least;
}

void leads_note(leads *all, const coverage *counted, tl_span entry, size_t parts) {
    for (size_t i = 0; i < counted->count; i++) {
        lead *pair = leads_of_edge(all, counted->edges[i].edge);
        note_count(&pair[REACHED], 1, entry, parts);
        note_count(&pair[RECORD], counted->edges[i].count, entry, parts);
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
    free(self->redrawn);
}
