// First an automaton with free moves is read off the text; then each set of its states that a word
// can lead to becomes one state.
#include "cases/spec/parse/syntax/pattern.h"

#include "cases/spec/parse/syntax/characters.h"

#include <string.h>

enum { MOST_STEPS = 4096, MOST_NESTING = 20, NO_LIMIT = -1 };

// It leads to `target` by one of the characters, or by none if there are none. Steps from one place
// are chained by `other`.
typedef struct step {
    character_set characters;
    size_t target;
    struct step *other;
} step;

typedef struct {
    parser *p;
    position at;
    const char *next;
    int lowest, depth;
    step **places;
    size_t count;
} builder;

static void fail_for_size(builder *b) {
    parser_fail(b->p, b->at,
                _("this pattern is too large; repeat with + or *, and bound the "
                  "length by a rule such as 1 <= |S| <= 1000"));
}

static size_t add_place(builder *b) {
    if (b->count < MOST_STEPS)
        return b->count++;
    fail_for_size(b);
    return 0;
}

static size_t add_step(builder *b, size_t from, character_set characters, size_t target) {
    b->places[from] = NEW(b->p, (step){characters, target, b->places[from]});
    return target;
}

static size_t add_free_step(builder *b, size_t from, size_t target) {
    return add_step(b, from, (character_set){0}, target);
}

static void fail(builder *b) {
    parser_fail(b->p, b->at,
                _("the pattern is not understood from `%s` on; it may have characters, "
                  "[a-z], ., (a|b), ?, *, + and {1,3}"),
                b->next);
}

// Each of these reads a part that begins at a place, and returns the place where it ends.
static size_t read_choice(builder *b, size_t from);

static size_t read_atom(builder *b, size_t from) {
    character_set set = {0};
    const char *start = b->next++;
    if (*start == '(') {
        b->next += g_str_has_prefix(b->next, "?:") ? 2 : 0;
        size_t end = ++b->depth > MOST_NESTING ? from : read_choice(b, from);
        if (b->depth-- > MOST_NESTING || *b->next != ')')
            fail(b);
        b->next += *b->next == ')';
        return end;
    }
    if (*start == '[') {
        b->next = characters_add_class(b->p, b->at, &set, b->next, b->lowest);
        if (*b->next != ']')
            set.count = 0;
        b->next += *b->next == ']';
    } else if (*start == '.') {
        characters_add(b->p, &set, b->lowest, '~');
    } else if (!strchr("*+?{^$", *start) &&
               !(*start == '\\' && g_ascii_isalnum(start[1]) && !strchr("dws", start[1]))) {
        b->next = characters_add_one(b->p, &set, start);
    }
    if (!set.count || set.ranges[0].first < ' ') {
        b->next = start;
        fail(b);
    }
    return add_step(b, from, set, add_place(b));
}

static void read_count(builder *b, long *least, long *most) {
    char sign = *b->next, *end = NULL;
    *least = sign != '?' && sign != '*';
    *most = sign == '*' || sign == '+' ? NO_LIMIT : 1;
    b->next += sign && strchr("?*+", sign);
    if (sign != '{')
        return;
    *most = *least = strtol(b->next + 1, &end, 10);
    if (*end == ',')
        *most = end[1] == '}' ? (end++, NO_LIMIT) : strtol(end + 1, &end, 10);
    if (*end != '}' || end == b->next + 1 || *least < 0 || (*most != NO_LIMIT && *most < *least))
        fail(b);
    else
        b->next = end + 1;
}

// The atom is read again for each copy of it.
static size_t read_repeat(builder *b, size_t from) {
    const char *atom = b->next;
    size_t start = add_place(b), end = read_atom(b, start), out = add_place(b);
    long least = 0, most = 0;
    read_count(b, &least, &most);
    const char *after = b->next;
    if (most != 0)
        add_free_step(b, from, start);
    if (least == 0)
        add_free_step(b, from, out);
    for (long copies = 1; !b->p->has_failed; copies++) {
        if (copies >= least)
            add_free_step(b, end, out);
        if (copies >= (most == NO_LIMIT ? least : most))
            break;
        b->next = atom;
        start = add_free_step(b, end, add_place(b));
        end = read_atom(b, start);
    }
    if (most == NO_LIMIT)
        add_free_step(b, end, start);
    b->next = after;
    return out;
}

static size_t read_choice(builder *b, size_t from) {
    size_t end = add_place(b);
    do {
        size_t place = from;
        while (*b->next && !strchr("|)", *b->next) && !b->p->has_failed)
            place = read_repeat(b, place);
        add_free_step(b, place, end);
    } while (*b->next == '|' && b->next++);
    return end;
}

// A state is a byte for each place, '1' if it may have been reached.
typedef struct {
    builder *b;
    size_t end;
    GHashTable *numbers;
    pointers sets;
} joining;

static void reach(builder *b, char *set, size_t place) {
    if (set[place] == '1')
        return;
    set[place] = '1';
    for (const step *way = b->places[place]; way; way = way->other)
        if (!way->characters.count)
            reach(b, set, way->target);
}

static size_t state_for(joining *all, const char *set) {
    void *number = NULL;
    if (g_hash_table_lookup_extended(all->numbers, set, NULL, &number))
        return GPOINTER_TO_SIZE(number);
    if (all->sets.count == PATTERN_MOST_STATES) {
        fail_for_size(all->b);
        return 0;
    }
    char *kept = parser_copy(all->b->p, set, strlen(set));
    g_hash_table_insert(all->numbers, kept, GSIZE_TO_POINTER(all->sets.count));
    pointers_add(all->b->p, &all->sets, kept);
    return all->sets.count - 1;
}

// These fill `next` with where the code leads, and lower `last` to the last code that surely leads
// there too.
static void follow_step(builder *b, const step *way, int64_t code, char *next, int64_t *last) {
    for (size_t i = 0; i < way->characters.count && parser_spend(b->p, 1); i++) {
        const spec_pattern_edge *range = &way->characters.ranges[i];
        int64_t end = range->first > code ? range->first - 1 : range->last;
        if (range->last >= code)
            *last = MIN(*last, end);
        if (range->first <= code && code <= range->last)
            reach(b, next, way->target);
    }
}

static int64_t follow(builder *b, const char *set, int64_t code, char *next) {
    int64_t last = INT32_MAX;
    memset(next, '0', b->count);
    for (size_t place = 0; place < b->count; place++)
        for (const step *way = b->places[place]; way && set[place] == '1'; way = way->other)
            follow_step(b, way, code, next, &last);
    return last;
}

static spec_pattern_state make_state(joining *all, const char *set, char *next) {
    parser *p = all->b->p;
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(spec_pattern_edge));
    for (int64_t code = 0, last; code < INT32_MAX && parser_spend(p, all->b->count / 4);
         code = last + 1) {
        last = follow(all->b, set, code, next);
        if (strchr(next, '1'))
            g_array_append_vals(edges, &(spec_pattern_edge){code, last, state_for(all, next)}, 1);
    }
    size_t size = edges->len * sizeof(spec_pattern_edge);
    const void *kept = size ? parser_copy(p, edges->data, size) : NULL;
    return (spec_pattern_state){set[all->end] == '1', kept, edges->len};
}

const spec_pattern *parse_pattern(parser *p, position at, const char *text, int lowest) {
    size_t length = strlen(text), start = text[0] == '^';
    length -= length > start && text[length - 1] == '$' && (length < 2 || text[length - 2] != '\\');
    step **places = parser_allocate(p, MOST_STEPS, sizeof(step *));
    builder b = {
        p, at, parser_copy(p, text + start, length - start), lowest, .places = places, .count = 1};
    size_t end = read_choice(&b, 0);
    if (*b.next)
        fail(&b);
    if (p->has_failed)
        return NULL;
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    spec_pattern_state *states = parser_allocate(p, PATTERN_MOST_STATES, sizeof *states);
    g_autofree char *next = g_strnfill(b.count, '0');
    joining all = {&b, end, numbers};
    reach(&b, next, 0);
    state_for(&all, next);
    for (size_t i = 0; i < all.sets.count && !p->has_failed; i++)
        states[i] = make_state(&all, all.sets.items[i], next);
    return p->has_failed ? NULL : NEW(p, (spec_pattern){states, all.sets.count});
}
