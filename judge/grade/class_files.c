#include "judge/grade/class_files.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/source/imports.h"
#include "system/files.h"
#include "system/folders/zip.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

// Windows is free with capitals: KIM.PY is Python.
const language *language_of_file(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const language *row = language_find(NULL, path, &(tl_error){0});
    return row ? row : language_find(NULL, lower, &(tl_error){0});
}

// The mode is not enough: on a disk from Windows every file has it.
bool file_is_executable(const char *path) {
    char start[5] = "";
    int descriptor = access(path, X_OK) == 0 ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return false;
    bool is_read = read(descriptor, start, sizeof start - 1) > 0;
    close(descriptor);
    return is_read && (g_str_has_prefix(start, "#!") || g_str_has_prefix(start, "\177ELF"));
}

bool file_is_called_main(const char *path) {
    const char *name = path_last_part(path);
    return strncasecmp(name, "main.", strlen("main.")) == 0 ||
           strncasecmp(name, "solution.", strlen("solution.")) == 0;
}

// In any letter case.
static bool is_among(const char *word, const char *words) {
    for (tl_span rest = string_span(words), next; word && (next = tl_span_word(&rest)).length;)
        if (strlen(word) == next.length && strncasecmp(word, next.data, next.length) == 0)
            return true;
    return false;
}

static const char *ending_of(const char *path) {
    return strrchr(path_last_part(path), '.');
}

bool name_is_clutter(const char *name) {
    // Not translated: the names of files.
    static const char names[] = "tiltlab-out __MACOSX __pycache__ node_modules CMakeFiles venv "
                                "desktop.ini Thumbs.db";
    return (name[0] == '.' && name[1]) || is_among(name, names) ||
           g_str_has_suffix(name, "Zone.Identifier");
}

bool file_is_paperwork(const char *path) {
    // Not translated: the names of files.
    static const char endings[] =
        ".in .out .ans .csv .tsv .xls .xlsx .json .yaml .md .log .o .class",
                      names[] = "README README.txt Makefile CMakeLists.txt input.txt output.txt "
                                "index.html";
    return is_among(ending_of(path), endings) || is_among(path_last_part(path), names);
}

// A folder kim beside kim.py is somebody's work, and so is any source.
bool file_is_built_from_one_of(const char *path, const string_list *entries) {
    if (path_is_folder(path) || language_of_file(path))
        return false;
    size_t stem = strlen(path) - (is_among(ending_of(path), ".exe") ? strlen(".exe") : 0);
    for (char *const *other = entries->items; other && *other; other++)
        if (((strncmp(*other, path, stem) == 0 && ending_of(*other) == *other + stem) ||
             strcmp(path_last_part(path), "a.out") == 0) &&
            language_of_file(*other))
            return true;
    return false;
}

bool entries_are_one_program(const string_list *entries) {
    const char *main_program = NULL;
    for (char *const *path = entries->items; path && *path && !main_program; path++)
        main_program = file_is_called_main(*path) && language_of_file(*path) ? *path : NULL;
    g_auto(tl_text) source = {0};
    bool is_one = main_program && file_read_regular(main_program, &source);
    for (char *const *path = entries->items; is_one && *path; path++) {
        const char *name = path_last_part(*path);
        if (*path != main_program &&
            (language_of_file(*path) || path_is_folder(*path) || path_is_zip(*path)))
            is_one =
                source_imports_name(tl_text_span(&source), language_of_file(main_program)->syntax,
                                    (tl_span){name, strcspn(name, ".")});
    }
    return is_one;
}

char *flaw_of_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return string_format(_("it cannot be read: %s"), tl_cause(errno));
    if (!S_ISREG(status.st_mode))
        return tl_duplicate(_("it is no plain file"));
    if (language_of_file(path) || file_is_executable(path))
        return NULL;
    // Not translated: the endings of files.
    bool is_archive = is_among(ending_of(path), ".7z .rar .egg .alz .tar .gz .tgz .bz2 .xz");
    return tl_duplicate(is_archive
                            ? _("of archives only a zip is read; unpack it, or pack it as a zip")
                            : _("it is neither a source in a known language nor an executable"));
}
