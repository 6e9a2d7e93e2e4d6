#include "cli/output/terminal.h"

#include "base/characters.h"
#include "base/translation.h"
#include "system/clock.h"
#include "system/strings.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_BLOCK = 1600, TALLEST_BLOCK = 24 };
static const double PROGRESS_SECONDS = 0.1;

static int write_failure;
static string_list notes_said;
static const char *progress_unit; // NULL while no progress is shown.
static double progress_began;
static _Atomic double progress_due;

static bool is_capable_terminal(int descriptor) {
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

const char *colour(ink which) {
    static const char *const codes[] = {
        [PLAIN] = "\033[0m", [BOLD] = "\033[1m", [GOOD] = "\033[1;32m", [BAD] = "\033[1;31m"};
    const char *refusal = getenv("NO_COLOR");
    int cause = errno; // Of a failed write, perhaps.
    bool wanted = is_capable_terminal(STDOUT_FILENO) && !(refusal && *refusal);
    errno = cause;
    return wanted ? codes[which] : "";
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = string_format_list(_(format), arguments);
    va_end(arguments);
    g_auto(tl_text) safe = {0};
    tl_text_escape(&safe, string_span(line), SIZE_MAX);
    fprintf(stderr, "%s%s\n", progress_unit ? "\r\033[K" : "", tl_text_string(&safe));
}

static void keep(const char *sentence) {
    static GMutex lock; // Feedback is written on several threads.
    g_mutex_lock(&lock);
    list_add_once(&notes_said, sentence);
    g_mutex_unlock(&lock);
}

void say_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = string_format_list(_(format), arguments);
    va_end(arguments);
    say("note: %s", note);
    keep(note);
}

void say_and_keep(const char *sentence) {
    say("%s", sentence);
    keep(sentence);
}

void put_notes_said(json_object *result) {
    if (notes_said.count)
        json_put_strings(result, KEY_RUN_NOTES, notes_said.items);
}

static void write_text(FILE *out, const tl_text *text) {
    bool is_written = fwrite(tl_text_string(text), 1, text->length, out) == text->length;
    if (!is_written && out == stdout && !write_failure)
        write_failure = errno;
}

void print_text(tl_text *text) {
    write_text(stdout, text);
    tl_text_free(text);
}

void print_json(json_object *value) {
    tl_text text = {0};
    json_write(value, &text);
    print_text(&text);
    json_object_put(value);
}

bool output_ok(tl_error *error) {
    if ((fflush(stdout) != 0 || ferror(stdout)) && !write_failure)
        write_failure = errno ? errno : EIO;
    return !write_failure || TL_FAIL(error, TL_FAILURE, "cannot write to standard output: %s",
                                     tl_cause(write_failure));
}

const char *colour_on(const FILE *out, ink which) {
    return out == stdout ? colour(which) : "";
}

void print_line(FILE *out, const char *label, const char *text) {
    g_auto(tl_text) line = {0};
    tl_text_add(&line, label);
    tl_text_escape(&line, string_span(text), SIZE_MAX);
    tl_text_add(&line, "\n");
    write_text(out, &line);
}

void print_lines(FILE *out, const char *label, const json_object *lines) {
    JSON_EACH (line, lines)
        print_line(out, label, json_text(line));
}

void print_escaped(FILE *out, tl_span text, size_t most_bytes) {
    g_auto(tl_text) safe = {0};
    tl_text_escape(&safe, text, most_bytes);
    if (safe.length && safe.data[safe.length - 1] != '\n')
        tl_text_add(&safe, "\n");
    write_text(out, &safe);
}

static size_t shown_in_a_block(tl_span text) {
    tl_span rest = text;
    for (int lines = 0; lines < TALLEST_BLOCK; lines++)
        tl_span_line(&rest);
    return MIN(text.length - rest.length, (size_t)LONGEST_BLOCK);
}

bool fits_in_a_block(tl_span text) {
    return shown_in_a_block(text) == text.length;
}

void print_block(FILE *out, const char *title, tl_span text) {
    g_auto(tl_text) heading = {0};
    tl_text_escape(&heading, string_span(title), SIZE_MAX);
    fprintf(out, "\n%s%s%s\n", colour_on(out, BOLD), tl_text_string(&heading),
            colour_on(out, PLAIN));
    if (text.length)
        print_escaped(out, text, shown_in_a_block(text));
    else
        print_line(out, "", _("(nothing)"));
}

void clear_screen(void) {
    if (is_capable_terminal(STDOUT_FILENO) && is_capable_terminal(STDERR_FILENO))
        fputs("\033[H\033[2J", stderr);
}

void progress_start(const char *unit) {
    progress_unit = is_capable_terminal(STDERR_FILENO) ? unit : NULL;
    progress_began = clock_seconds();
}

void progress_count(uint64_t done) {
    if (!progress_unit)
        return;
    double now = clock_seconds();
    if (now < progress_due)
        return;
    progress_due = now + PROGRESS_SECONDS;
    g_autofree char *line = string_format(_("%.1f s, %s %s"), now - progress_began,
                                          grouped(done).digits, progress_unit);
    fprintf(stderr, "\r%s\033[K", line);
}

void progress_stage(const char *stage) {
    if (progress_unit)
        fprintf(stderr, "\r%s...\033[K", stage);
}

void progress_end(void) {
    if (progress_unit)
        fputs("\r\033[K", stderr);
    progress_unit = NULL;
}
