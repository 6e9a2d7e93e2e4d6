#include "judge/grade/projects.h"

#include "base/memory.h"
#include "judge/grade/class_files.h"
#include "runner/source/java.h"
#include "system/files.h"

#include <string.h>

// The work grows with the square of their number.
enum { MOST_FILES = 200 };

// The files of one program, as they are found.
typedef struct {
    const project *all;
    const project_file *start;
    bool is_taken[MOST_FILES];
    GHashTable *defined, *declared; // By all of them. The names are borrowed.
    string_list sources, header_folders;
} assembly;

static bool has_main(const project_file *file) {
    return file->names.offered && g_hash_table_contains(file->names.offered, "main");
}

// Of two files that would do, the one nearer to the program is likelier to be its own, and then
// list.c rather than list_old.c.
static bool is_likelier(const assembly *state, const project_file *file,
                        const project_file *other) {
    size_t shared[2] = {0};
    const char *paths[] = {file->path, other->path}, *start = state->start->path;
    for (size_t side = 0; side < 2; side++)
        for (size_t i = 0; start[i] && start[i] == paths[side][i]; i++)
            shared[side] = start[i] == '/' ? i : shared[side];
    return shared[0] != shared[1] ? shared[0] > shared[1] : strlen(paths[0]) < strlen(paths[1]);
}

static const project_file *find_included(const assembly *state, const project_file *from,
                                         const char *name) {
    g_autofree char *folder = path_folder(from->path), *ending = string_format("/%s", name);
    g_autofree char *beside = string_format("%s%s", folder, ending), *real = realpath(beside, NULL);
    const project_file *found = NULL;
    for (const project_file *file = state->all->files; file < state->all->files + state->all->count;
         file++) {
        if (strcmp(path_last_part(file->path), path_last_part(name)) != 0 || !file->names.defined)
            continue;
        g_autofree char *own = path_resolve(file->path);
        if (real ? strcmp(own, real) == 0
                 : g_str_has_suffix(file->path, ending) &&
                       (!found || is_likelier(state, file, found)))
            found = file;
    }
    return found;
}

static void add_all(GHashTable *to, GHashTable *from) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, from);
    for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
        g_hash_table_add(to, name);
}

// NOLINTNEXTLINE(misc-no-recursion): once for each file at the most.
static void take(assembly *state, const project_file *file) {
    state->is_taken[file - state->all->files] = true;
    add_all(state->defined, file->names.defined);
    add_all(state->declared, file->names.declared);
    for (char *const *name = file->names.includes.items; name && *name; name++) {
        const project_file *header = find_included(state, file, *name);
        if (!header || state->is_taken[header - state->all->files])
            continue;
        g_autofree char *folder = path_folder(file->path);
        g_autofree char *beside = string_format("%s/%s", folder, *name);
        if (!path_exists(beside)) {
            g_autofree char *root =
                g_strndup(header->path, strlen(header->path) - strlen(*name) - 1);
            list_add_once(&state->header_folders, root);
        }
        take(state, header);
    }
}

static bool is_needed(const assembly *state, const project_file *file) {
    if (state->is_taken[file - state->all->files] || !file->names.offered || has_main(file) ||
        !language_of_file(file->path))
        return false;
    GHashTableIter each;
    g_hash_table_iter_init(&each, file->names.offered);
    for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
        if (g_hash_table_contains(state->declared, name) &&
            !g_hash_table_contains(state->defined, name))
            return true;
    return false;
}

// A draft that nothing needs stays out, since it may not compile.
static void assemble(project *self, const project_file *start, submission *entry) {
    g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal),
                          declared = g_hash_table_new(g_str_hash, g_str_equal);
    assembly state = {self, start, .defined = defined, .declared = declared};
    for (const project_file *next = start; next;) {
        take(&state, next);
        if (next != start)
            list_add(&state.sources, next->path);
        next = NULL;
        for (const project_file *file = self->files; file < self->files + self->count; file++)
            if (is_needed(&state, file) && (!next || is_likelier(&state, file, next)))
                next = file;
    }
    for (size_t i = 0; i < self->count; i++)
        self->files[i].is_part |= state.is_taken[i] && !has_main(&self->files[i]);
    if (entry) {
        list_add_all(&entry->more_sources, state.sources.items);
        list_add_all(&entry->header_folders, state.header_folders.items);
    }
    list_free(&state.sources);
    list_free(&state.header_folders);
}

// Their builds fetch what they need by themselves.
static void mark_modules(project *self, const project_file *user) {
    const language *row = language_of_file(user->path);
    g_auto(tl_text) source = {0}, module = {0};
    if (!row || !(row->list_imports || row->list_missed) || user->is_part ||
        !file_read_regular(user->path, &source) ||
        (row->list_missed && !java_has_main(tl_text_span(&source))))
        return;
    for (project_file *file = self->files; file < self->files + self->count; file++) {
        const char *name = path_last_part(file->path);
        if (file == user || file_is_called_main(name) || language_of_file(name) != row)
            continue;
        file->is_part |=
            row->list_imports
                ? source_imports_name(tl_text_span(&source), row->syntax,
                                      (tl_span){name, strcspn(name, ".")})
                : file_read_regular(file->path, &module) && !java_has_main(tl_text_span(&module));
    }
}

project project_read(const char *folder, const string_list *sources, const string_list *headers) {
    size_t count = sources->count + headers->count;
    if (count < 2 || count > MOST_FILES)
        return (project){0};
    project self = {tl_allocate(count, sizeof *self.files), count};
    for (size_t i = 0; i < count; i++) {
        const char *name =
            i < sources->count ? sources->items[i] : headers->items[i - sources->count];
        const language *row = language_of_file(name);
        self.files[i].path = string_format("%s/%s", folder, name);
        if (!row || row->has_headers)
            self.files[i].names = linkage_of(self.files[i].path);
    }
    for (size_t i = 0; i < sources->count; i++) {
        if (has_main(&self.files[i]))
            assemble(&self, &self.files[i], NULL);
        mark_modules(&self, &self.files[i]);
    }
    return self;
}

void project_free(project *self) {
    for (size_t i = 0; i < self->count; i++) {
        free(self->files[i].path);
        linkage_free(&self->files[i].names);
    }
    free(self->files);
}

bool project_is_part(const project *self, size_t place) {
    return place < self->count && self->files[place].is_part;
}

void project_complete(project *self, submission *entry) {
    g_autofree char *wanted = path_resolve(entry->path);
    for (size_t i = 0; i < self->count; i++) {
        const project_file *file = &self->files[i];
        g_autofree char *real = has_main(file) ? path_resolve(file->path) : NULL;
        if (g_strcmp0(real, wanted) == 0) {
            assemble(self, file, entry);
            return;
        }
    }
}
