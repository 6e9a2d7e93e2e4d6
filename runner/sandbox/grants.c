#include "runner/sandbox/grants.h"

#include "system/files.h"

#include <dirent.h>
#include <glob.h>
#include <string.h>

bool path_lies_within(const char *path, const char *folder) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

void grants_hide(grant_list *self, const char *path) {
    g_autofree char *real = path ? realpath(path, NULL) : NULL;
    if (real && !g_str_has_prefix(real, "/usr/bin/"))
        list_add(&self->hidden, real);
}

static bool lies_within_any(const char *real, const string_list *folders) {
    for (size_t i = 0; i < folders->count; i++)
        if (path_lies_within(real, folders->items[i]))
            return true;
    return false;
}

static bool holds_something_hidden(const grant_list *self, const char *real) {
    for (size_t i = 0; i < self->hidden.count; i++)
        if (path_lies_within(self->hidden.items[i], real) &&
            strcmp(self->hidden.items[i], real) != 0)
            return true;
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a hidden path.
static void add_real(grant_list *self, const char *real) {
    if (!holds_something_hidden(self, real)) {
        list_add(&self->readable, real);
        return;
    }
    if (list_holds(&self->divided, real))
        return;
    list_add(&self->divided, real);
    DIR *folder = opendir(real);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        g_autofree char *path = string_format("%s/%s", real[1] ? real : "", entry->d_name);
        // A link needs no grant: what counts is where it leads.
        bool is_link = entry->d_type == DT_UNKNOWN ? path_is_link(path) : entry->d_type == DT_LNK;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !list_holds(&self->hidden, path) && !is_link)
            add_real(self, path);
    }
    if (folder)
        closedir(folder);
}

void real_path_add(string_list *reals, const char *path) {
    char *real = path ? realpath(path, NULL) : NULL;
    if (real)
        list_adopt(reals, real);
}

void real_paths_add_matches(string_list *reals, const char *folder, const char *patterns) {
    g_auto(tl_text) pattern = {0};
    for (const char *letter = folder; letter && *letter; letter++)
        tl_text_format(&pattern, strchr("*?[\\", *letter) ? "\\%c" : "%c", *letter);
    size_t start = pattern.length;
    for (tl_span rest = string_span(patterns ? patterns : ""), word;
         folder && (word = tl_span_word(&rest)).length;) {
        tl_text_truncate(&pattern, start);
        tl_text_format(&pattern, "/%.*s", (int)word.length, word.data);
        glob_t found = {0};
        if (glob(pattern.data, GLOB_NOSORT, NULL, &found) == 0)
            for (size_t i = 0; i < found.gl_pathc; i++)
                real_path_add(reals, found.gl_pathv[i]);
        globfree(&found);
    }
}

void grants_add_reals(grant_list *self, const string_list *reals) {
    for (size_t i = 0; i < reals->count; i++)
        if (!lies_within_any(reals->items[i], &self->readable))
            add_real(self, reals->items[i]);
}

void grants_offer_reals(grant_list *self, const string_list *reals) {
    for (size_t i = 0; i < reals->count; i++)
        if (!lies_within_any(reals->items[i], &self->readable) &&
            !list_holds(&self->hidden, reals->items[i]))
            add_real(self, reals->items[i]);
}

void grants_add(grant_list *self, const char *path) {
    g_auto(string_list) real = {0};
    real_path_add(&real, path);
    grants_add_reals(self, &real);
}

void grants_offer(grant_list *self, const char *path) {
    g_auto(string_list) real = {0};
    real_path_add(&real, path);
    grants_offer_reals(self, &real);
}

bool grants_cover(const grant_list *self, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    return real && lies_within_any(real, &self->readable);
}

string_list grants_list_closed(const grant_list *self) {
    string_list closed = {0};
    for (size_t i = 0; i < self->hidden.count; i++) {
        const char *path = self->hidden.items[i];
        if (!lies_within_any(path, &closed) && !lies_within_any(path, &self->readable) &&
            !path_lies_within(path, "/dev") && !path_lies_within(path, "/proc"))
            list_add(&closed, path);
    }
    return closed;
}

void grants_free(grant_list *self) {
    list_free(&self->divided);
    list_free(&self->hidden);
    list_free(&self->readable);
}
