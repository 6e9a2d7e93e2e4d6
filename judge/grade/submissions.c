#include "judge/grade/submissions.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/files.h"

#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of the path.
char *place_of(const char *path) {
    char *real = path_is_link(path) ? NULL : realpath(path, NULL);
    if (real || strcmp(path, ".") == 0)
        return real ? real : tl_duplicate(path);
    g_autofree char *folder = path_folder(path), *above = realpath(folder, NULL);
    above = above ? above : place_of(folder);
    return string_format("%s/%s", above[1] ? above : "", path_last_part(path));
}

submission *submissions_add(submissions *found, const char *name, const char *path) {
    found->items = tl_reallocate(found->items, found->count + 1, sizeof *found->items);
    found->items[found->count] = (submission){.name = tl_duplicate(name),
                                              .place = path ? place_of(name) : tl_duplicate(name),
                                              .path = path ? tl_duplicate(path) : NULL};
    return &found->items[found->count++];
}

void submissions_note(submissions *found, const char *name, const char *reason) {
    list_adopt(&found->notes, string_format(_("%s is not judged: %s"), name, reason));
}

void submissions_add_places(const submissions *found, string_list *places) {
    list_add_all(places, found->covered.items);
    for (size_t i = 0; i < found->count; i++) {
        const submission *entry = &found->items[i];
        const char *own = entry->home ? entry->home : entry->path ? entry->path : entry->name;
        // What a link leads to may be needed by everybody.
        if (entry->flaw && path_is_link(own))
            continue;
        list_add(places, own);
        g_autofree char *folder = path_folder(own);
        // An executable that is named may lie among the machine's own.
        if ((entry->student || !entry->command.count) && !list_holds(places, folder))
            list_add(places, folder);
    }
}

void submissions_free(submissions *found) {
    for (size_t i = 0; i < found->count; i++) {
        submission *entry = &found->items[i];
        free(entry->name);
        free(entry->place);
        free(entry->path);
        free(entry->student);
        free(entry->owner);
        free(entry->home);
        free(entry->flaw);
        list_free(&entry->command);
        list_free(&entry->more_sources);
        list_free(&entry->header_folders);
    }
    free(found->items);
    list_free(&found->notes);
    list_free(&found->covered);
    scratch_remove(found->scratch);
}
