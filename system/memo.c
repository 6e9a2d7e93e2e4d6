#include "system/memo.h"

#include "base/memory.h"
#include "base/random.h"

struct memo_entry {
    uint64_t key;
    int64_t value;
    bool used;
};

static struct memo_entry *place_of(const memo *table, uint64_t key) {
    size_t place = scramble(key) % table->capacity;
    while (table->entries[place].used && table->entries[place].key != key)
        place = (place + 1) % table->capacity;
    return &table->entries[place];
}

static void enlarge(memo *table) {
    memo larger = {.count = table->count, .capacity = 2 * table->capacity + 64};
    larger.entries = tl_allocate(larger.capacity, sizeof *larger.entries);
    for (size_t i = 0; i < table->capacity; i++)
        if (table->entries[i].used)
            *place_of(&larger, table->entries[i].key) = table->entries[i];
    free(table->entries);
    *table = larger;
}

bool memo_find(const memo *table, uint64_t key, int64_t *value) {
    if (!table->capacity)
        return false;
    const struct memo_entry *entry = place_of(table, key);
    if (entry->used)
        *value = entry->value;
    return entry->used;
}

void memo_set(memo *table, uint64_t key, int64_t value) {
    if (table->count >= table->capacity / 2)
        enlarge(table);
    struct memo_entry *entry = place_of(table, key);
    table->count += !entry->used;
    *entry = (struct memo_entry){key, value, true};
}

bool memo_add(memo *table, uint64_t key) {
    size_t before = table->count;
    memo_set(table, key, 0);
    return table->count > before;
}

void memo_free(memo *table) {
    free(table->entries);
    *table = (memo){0};
}
