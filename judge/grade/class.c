#include "judge/grade/class.h"

#include "base/memory.h"
#include "base/translation.h"
#include "judge/grade/class_files.h"
#include "judge/grade/hand_in.h"
#include "runner/sandbox/grants.h"
#include "runner/source/headers.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <string.h>
#include <unistd.h>

static string_list entries_of(const gathering *state, const char *folder) {
    g_auto(string_list) all = {0};
    string_list entries = {0};
    folder_list(folder, "", &all);
    for (size_t i = 0; i < all.count; i++)
        if (!gathering_passes_over(state, all.items[i]))
            list_add(&entries, all.items[i]);
    return entries;
}

// `top` is the folder or zip that was named, and the entries lie at any depth within it.
static void add_students(gathering *state, handed_file top, const string_list *entries) {
    for (size_t i = 0; i < entries->count && state->error->kind == TL_NO_ERROR && !interrupted();
         i++) {
        const char *path = entries->items[i];
        g_autofree char *name = string_format("%s%s", top.name, path + strlen(top.path));
        bool is_file = !path_is_folder(path);
        if (!(is_file && path_is_header(path)) && !file_is_built_from_one_of(path, entries)) {
            if (is_file && file_is_paperwork(path) && !file_is_executable(path))
                submissions_note(state->found, name,
                                 _("it is neither a source in a known language nor an executable"));
            else
                hand_in_add(state, (handed_file){name, path});
        }
    }
}

// The only folder among them, if all else is paperwork.
static const char *only_folder_of(const string_list *entries) {
    const char *folder = NULL;
    for (size_t i = 0; i < entries->count; i++) {
        if (!folder && path_is_folder(entries->items[i]))
            folder = entries->items[i];
        else if (path_is_folder(entries->items[i]) || !file_is_paperwork(entries->items[i]))
            return NULL;
    }
    return folder;
}

// A zip mostly holds the folder that was packed, and may hold those above it as well.
static void add_unpacked(gathering *state, handed_file zip) {
    g_auto(string_list) entries = entries_of(state, zip.path);
    for (const char *folder; (folder = only_folder_of(&entries));) {
        string_list inner = entries_of(state, folder);
        bool is_a_students = strchr(folder + strlen(zip.path) + 1, '/') &&
                             (inner.count == 0 || entries_are_one_program(&inner));
        list_free(is_a_students ? &inner : &entries);
        if (is_a_students)
            break;
        entries = inner;
    }
    if (entries_are_one_program(&entries))
        hand_in_add_unpacked(state, zip);
    else
        add_students(state, zip, &entries);
}

static size_t count_sources(const string_list *entries) {
    size_t count = 0;
    for (size_t i = 0; i < entries->count; i++)
        count += language_of_file(entries->items[i]) != NULL;
    return count;
}

// Among several that are named, as by class/*, it may be a student's, and then holds up no other.
static void add_class(gathering *state, const char *path, bool is_one_of_several) {
    size_t before = state->found->count;
    tl_error trouble = {0};
    bool is_zip = path_is_zip(path);
    if (is_zip) {
        handed_file zip = {is_one_of_several ? path_last_part(path) : path, path};
        g_autofree char *folder = gathering_unpack(state, zip, &(zip_tally){0}, &trouble);
        if (folder)
            add_unpacked(state, (handed_file){path, folder});
    } else {
        g_auto(string_list) entries = entries_of(state, path);
        if (count_sources(&entries) > 1 && entries_are_one_program(&entries))
            hand_in_add(state, (handed_file){path, path});
        else
            add_students(state, (handed_file){path, path}, &entries);
    }
    if (state->found->count > before || interrupted())
        return;
    if (is_one_of_several && path_exists(path))
        hand_in_refuse(state, (handed_file){path, path},
                       trouble.kind != TL_NO_ERROR
                           ? trouble.message
                           : _("it holds no source in a known language, and no executable"));
    else if (trouble.kind != TL_NO_ERROR)
        tl_error_set(state->error, trouble.kind, "%s", trouble.message);
    else
        tl_error_set(state->error, TL_BAD_INPUT,
                     is_zip ? _("%s: is a zip that holds no program")
                            : _("%s: is a folder that holds no program"),
                     path);
}

// One with several programs may have been a class, which lay in the folder that was named.
static bool is_known_student(const class_request *request, const char *place) {
    size_t programs = 0;
    for (size_t i = 0; i < request->known_count; i++)
        programs += strcmp(request->known[i].student, place) == 0;
    return programs == 1;
}

static void add_file(gathering *state, const class_request *request, const char *path) {
    int descriptor = file_open(path, state->error);
    if (descriptor >= 0)
        close(descriptor);
    submission *entry = submissions_add(state->found, path, path);
    entry->language = request->language;
    if (!entry->language && !language_of_file(path) && file_is_executable(path))
        submission_run_as_it_is(entry);
    for (size_t i = 0; i < request->known_count && !entry->student; i++) {
        const known_program *known = &request->known[i];
        if (strcmp(known->place, entry->place) != 0)
            continue;
        entry->student = tl_duplicate(known->student);
        if (strcmp(known->student, known->place) != 0) {
            entry->owner = tl_duplicate(known->student);
            entry->home = tl_duplicate(known->student);
            hand_in_complete(state, entry);
        }
    }
}

// class/* names the students' links too.
static bool is_link_to_anothers(const gathering *state, char *const *paths, const char *path) {
    if (!paths[1] || !path_is_link(path))
        return false;
    g_autofree char *real = realpath(path, NULL);
    bool is_anothers = !real;
    for (size_t i = 0; real && i < state->teachers.count; i++)
        is_anothers |= path_lies_within(real, state->teachers.items[i]);
    for (; real && *paths; paths++) {
        g_autofree char *other = place_of(*paths);
        is_anothers |= path_lies_within(real, other);
    }
    return is_anothers;
}

static void add_named(gathering *state, const class_request *request, char *const *paths) {
    for (size_t i = 0; paths && paths[i]; i++) {
        g_autofree char *path = path_without_last_slashes(paths[i]), *place = place_of(path);
        bool is_whole = path_is_folder(path) || path_is_zip(path);
        if (is_link_to_anothers(state, paths, path) ||
            ((is_whole || path_is_link(path)) && is_known_student(request, place)))
            hand_in_add(state, (handed_file){path, path});
        else if (is_whole)
            add_class(state, path, paths[1] != NULL);
        else
            add_file(state, request, path);
        if (is_whole && path_is_link(path))
            real_path_add(&state->found->covered, path);
        else if (is_whole)
            list_add(&state->found->covered, place);
    }
}

bool submissions_gather(const class_request *request, submissions *found, tl_error *error) {
    gathering state = {found, request->language, request->solutions_lack_main, .error = error};
    for (char *const *path = request->teachers; path && *path; path++) {
        g_autofree char *plain = path_without_last_slashes(*path);
        list_adopt(&state.teachers, place_of(plain));
        real_path_add(&state.teachers, plain);
    }
    add_named(&state, request, request->paths);
    char *const *command = request->command;
    if (command && language_of_file(*command) && path_exists(*command) &&
        !file_is_executable(*command)) {
        add_named(&state, request, command); // Here "--" has only ended the options.
    } else if (command) {
        g_auto(tl_text) line = {0};
        text_add_command(&line, command);
        list_add_all(&submissions_add(found, tl_text_string(&line), NULL)->command, command);
    }
    list_free(&state.teachers);
    return error->kind == TL_NO_ERROR && !interrupted();
}
