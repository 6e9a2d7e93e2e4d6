#include "judge/grade/students.h"

#include "base/memory.h"
#include "system/files.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 200 };

// What is tried in turn, for as long as two students have the same name.
typedef enum { BY_STEM, BY_FILE, BY_PATH, BY_NUMBER } naming;

static bool is_typed_command(const submission *entry) {
    return !entry->path && (entry->command.count > 1 || !path_exists(entry->name));
}

// Of a long one the end is kept, since that is where paths differ.
static const char *within_length(const char *name) {
    size_t length = strlen(name);
    name += length > LONGEST_NAME ? length - LONGEST_NAME : 0;
    while ((*name & 0xC0) == 0x80)
        name++;
    return name;
}

static char *name_of(const submission *entry, naming way, size_t number) {
    const char *path = is_typed_command(entry) ? "command"
                       : entry->owner          ? entry->owner
                                               : entry->name;
    const char *start = within_length(way < BY_PATH ? path_last_part(path) : path);
    start += strspn(start, "./");
    char *name = way == BY_NUMBER ? string_format("%s-%zu", start, number) : tl_duplicate(start);
    char *dot = strrchr(name, '.');
    if (way == BY_STEM && dot && (!entry->owner || strcasecmp(dot, ".zip") == 0))
        *dot = '\0';
    for (char *letter = name; *letter; letter++)
        if ((unsigned char)*letter < ' ' || strchr("/\\:*?\"<>|", *letter))
            *letter = '_';
    return name;
}

static bool shares_name(const students *all, size_t place) {
    for (size_t i = 0; i < all->count; i++)
        if (i != place && strcasecmp(all->items[i].name, all->items[place].name) == 0)
            return true;
    return all->items[place].name[0] == '\0';
}

// All who share a name give it up together, so that none is taken for the other.
static bool rename_clashes(const submissions *handed_in, students *all, naming way) {
    g_autofree bool *clashes = tl_allocate(all->count, sizeof *clashes);
    bool any = false;
    for (size_t i = 0; i < all->count; i++)
        any |= clashes[i] = shares_name(all, i);
    for (size_t i = 0; i < all->count; i++) {
        if (clashes[i]) {
            free(all->items[i].name);
            all->items[i].name = name_of(&handed_in->items[all->items[i].first], way, i + 1);
        }
    }
    return any;
}

students students_of(const submissions *handed_in) {
    students all = {.items = tl_allocate(handed_in->count, sizeof *all.items)};
    for (size_t i = 0; i < handed_in->count; i++) {
        const submission *entry = &handed_in->items[i];
        if (i && entry->owner && entry[-1].owner && strcmp(entry->student, entry[-1].student) == 0)
            all.items[all.count - 1].count++;
        else
            all.items[all.count++] = (student){name_of(entry, BY_STEM, 0), i, 1};
    }
    for (naming way = BY_FILE; rename_clashes(handed_in, &all, way);)
        way += way < BY_NUMBER;
    return all;
}

void students_free(students *found) {
    for (size_t i = 0; i < found->count; i++)
        free(found->items[i].name);
    free(found->items);
    *found = (students){0};
}
