#include "judge/class.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/grants.h"
#include "runner/headers.h"
#include "runner/languages.h"
#include "system/files.h"
#include "system/walk.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct {
    const class_request *request;
    submissions *found;
    grant_list teachers; // As its hidden paths.
} gathering;

// Windows is free with capitals: KIM.PY is Python.
static const language *language_of(const char *path) {
    char *lower = tl_duplicate(path);
    for (char *letter = lower; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    const language *row = language_find(NULL, path, &(tl_error){0});
    row = row ? row : language_find(NULL, lower, &(tl_error){0});
    free(lower);
    return row;
}

// The mode is not enough: on a disk from Windows every file has it.
static bool is_executable(const char *path) {
    char start[5] = "";
    int descriptor = access(path, X_OK) == 0 ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return false;
    bool is_read = read(descriptor, start, sizeof start - 1) > 0;
    close(descriptor);
    return is_read && (string_starts_with(start, "#!") || string_starts_with(start, "\177ELF"));
}

// Among the files of a class, --language only settles what an extension leaves open.
static const char *language_in_class(const char *chosen, const language *row) {
    bool applies = chosen && ((strcmp(row->name, "python") == 0 && strcmp(chosen, "pypy") == 0) ||
                              (strcmp(row->name, "c") == 0 && strcmp(chosen, "c++") == 0));
    return applies ? chosen : row->name;
}

static submission *add(submissions *found, const char *name) {
    found->items = tl_reallocate(found->items, found->count + 1, sizeof *found->items);
    found->items[found->count] = (submission){.name = tl_duplicate(name)};
    return &found->items[found->count++];
}

static void run_as_it_is(submission *entry) {
    list_adopt(&entry->command,
               string_format("%s%s", strchr(entry->name, '/') ? "" : "./", entry->name));
}

static void add_from_class(gathering *state, const char *path, const char *home) {
    submission *entry = add(state->found, path);
    const language *row = language_of(path);
    entry->was_in_a_class = true;
    entry->home = home ? tl_duplicate(home) : NULL;
    entry->is_missing = path == home;
    if (entry->is_missing)
        return;
    if (row)
        entry->language = language_in_class(state->request->language, row);
    else
        run_as_it_is(entry);
}

static bool is_clutter(const gathering *state, const char *path) {
    static const char *const names[] = {"tiltlab-out",  "__MACOSX",   "__pycache__",
                                        "node_modules", "CMakeFiles", "venv"};
    char *real = realpath(path, NULL);
    bool clutter =
        path_last_part(path)[0] == '.' || (real && list_holds(&state->teachers.hidden, real));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        clutter |= strcmp(path_last_part(path), names[i]) == 0;
    free(real);
    return clutter;
}

static bool lies_in_clutter(const gathering *state, const char *path, const char *home) {
    char *above = tl_duplicate(path);
    bool clutter = false;
    for (; !clutter && strlen(above) > strlen(home); *strrchr(above, '/') = '\0')
        clutter = is_clutter(state, above);
    free(above);
    return clutter;
}

// tiltlab reads a source with the teacher's rights, so a link could fetch anybody's.
static bool stays_within(const char *path, const char *home) {
    char *real = realpath(path, NULL), *real_home = realpath(home, NULL);
    bool within = real && real_home && path_lies_within(real, real_home);
    free(real_home);
    free(real);
    return within;
}

static bool is_called_main(const char *path) {
    const char *name = path_last_part(path);
    return strncasecmp(name, "main.", strlen("main.")) == 0 ||
           strncasecmp(name, "solution.", strlen("solution.")) == 0;
}

static void note(gathering *state, const char *path, const char *reason) {
    list_adopt(&state->found->notes, string_format(_("%s is not judged: %s"), path, reason));
}

static void add_programs(gathering *state, const string_list *programs, const char *home) {
    size_t mains = 0;
    for (size_t i = 0; i < programs->count; i++)
        mains += is_called_main(programs->items[i]);
    for (size_t i = 0; i < programs->count; i++) {
        if (mains == 0 || is_called_main(programs->items[i]))
            add_from_class(state, programs->items[i], home);
        else
            note(state, programs->items[i], _("the student's folder has a main program"));
    }
    if (programs->count == 0)
        add_from_class(state, home, home);
}

// What cannot be read of one student's folder holds up no other's.
static void add_student(gathering *state, const char *home) {
    string_list files = {0}, sources = {0}, executables = {0};
    tl_error trouble = {0};
    if (!folder_walk(home, &files, &trouble))
        list_add(&state->found->notes, trouble.message);
    for (size_t i = 0; i < files.count; i++) {
        char *path = string_format("%s/%s", home, files.items[i]);
        bool is_source = language_of(path) != NULL;
        if ((is_source || is_executable(path)) && !lies_in_clutter(state, path, home)) {
            if (stays_within(path, home))
                list_add(is_source ? &sources : &executables, path);
            else
                note(state, path, _("it is a link that leaves the student's folder"));
        }
        free(path);
    }
    add_programs(state, sources.count ? &sources : &executables, home);
    list_free(&executables);
    list_free(&sources);
    list_free(&files);
}

// A folder kim beside kim.py is somebody's work, and so is any source.
static bool is_built_from_one_of(const char *path, const string_list *entries) {
    if (path_is_folder(path) || language_of(path))
        return false;
    char *start = string_format("%s.", path);
    bool is_built = false;
    for (size_t i = 0; i < entries->count && !is_built; i++)
        is_built =
            language_of(entries->items[i]) && (string_starts_with(entries->items[i], start) ||
                                               strcmp(path_last_part(path), "a.out") == 0);
    free(start);
    return is_built;
}

static void add_class(gathering *state, const char *given, tl_error *error) {
    char *folder = path_without_last_slashes(given);
    string_list entries = {0};
    folder_list(folder, "", &entries);
    size_t before = state->found->count;
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        if (is_clutter(state, path) || is_built_from_one_of(path, &entries))
            continue;
        if (path_is_folder(path))
            add_student(state, path);
        else if (language_of(path) || is_executable(path))
            add_from_class(state, path, NULL);
        else if (!path_is_header(path))
            note(state, path, _("it is neither a source in a known language nor an executable"));
    }
    if (state->found->count == before)
        tl_error_set(error, TL_BAD_INPUT, "%s: is a folder that holds no program", folder);
    list_free(&entries);
    free(folder);
}

static void add_named(gathering *state, char *const *paths, tl_error *error) {
    for (; paths && *paths; paths++) {
        if (path_is_folder(*paths)) {
            add_class(state, *paths, error);
            continue;
        }
        int descriptor = file_open(*paths, error);
        if (descriptor >= 0)
            close(descriptor);
        submission *entry = add(state->found, *paths);
        entry->language = state->request->language;
        if (!entry->language && !language_of(*paths) && is_executable(*paths))
            run_as_it_is(entry);
    }
}

bool submissions_gather(const class_request *request, submissions *found, tl_error *error) {
    gathering state = {request, found};
    for (char *const *path = request->teachers; path && *path; path++)
        grants_hide(&state.teachers, *path);
    add_named(&state, request->paths, error);
    char *const *command = request->command;
    if (command && language_of(*command) && path_exists(*command) && !is_executable(*command)) {
        add_named(&state, command, error); // Here "--" has only ended the options.
    } else if (command) {
        tl_text line = {0};
        text_add_command(&line, command);
        list_add_all(&add(found, tl_text_string(&line))->command, command);
        tl_text_free(&line);
    }
    grants_free(&state.teachers);
    return error->kind == TL_NO_ERROR;
}

void submissions_add_places(const submissions *found, string_list *places) {
    for (const submission *entry = found->items; entry < found->items + found->count; entry++) {
        list_add(places, entry->home ? entry->home : entry->name);
        char *folder = path_folder(entry->home ? entry->home : entry->name);
        // An executable that is named may lie among the machine's own.
        if ((entry->was_in_a_class || !entry->command.count) && !list_holds(places, folder))
            list_add(places, folder);
        free(folder);
    }
}

void submissions_free(submissions *found) {
    for (size_t i = 0; i < found->count; i++) {
        free(found->items[i].name);
        free(found->items[i].home);
        list_free(&found->items[i].command);
    }
    free(found->items);
    list_free(&found->notes);
}
