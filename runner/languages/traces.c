#include "runner/languages/traces.h"

#include "base/memory.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>

enum { MOST_DIGITS = 8 };

// Empty if the text does not hold the mark.
static tl_span from_first(tl_span text, const char *mark) {
    const char *found = memmem(text.data, text.length, mark, strlen(mark));
    span_advance(&text, found ? (size_t)(found - text.data) : text.length);
    return text;
}

static int number_at(tl_span text) {
    int number = 0;
    for (size_t i = 0; i < text.length && i < MOST_DIGITS && isdigit((unsigned char)text.data[i]);
         i++)
        number = 10 * number + text.data[i] - '0';
    return number;
}

// A library may have a file of the same name, so a path has to lead to the program's own folder.
static bool starts_own_path(const program *self, tl_span before) {
    if (before.length == 0)
        return true;
    if (before.data[before.length - 1] != '/')
        return strchr(" \t(\"'", before.data[before.length - 1]) != NULL;
    const char *folder = path_last_part(self->folder);
    size_t length = strlen(folder) + 1;
    if (before.length >= length &&
        memcmp(before.data + before.length - length, folder, length - 1) == 0)
        return true;
    // A build from the cache names the folder that it was first made in.
    return self->language->product && !span_holds(before, "/src/");
}

int trace_place_in(const program *self, tl_span text) {
    static const char *const joints[] = {":", "\", line "};
    const char *name = path_last_part(self->source_name);
    for (tl_span rest = text; (rest = from_first(rest, name)).length;) {
        bool is_own = starts_own_path(self, (tl_span){text.data, (size_t)(rest.data - text.data)});
        span_advance(&rest, strlen(name));
        for (size_t i = 0; is_own && i < COUNT_OF(joints); i++) {
            if (span_starts_with(rest, joints[i])) {
                span_advance(&rest, strlen(joints[i]));
                return number_at(rest);
            }
        }
    }
    return 0;
}

static int first_place(const program *self, tl_span text) {
    int line = 0;
    while (text.length && line == 0)
        line = trace_place_in(self, tl_span_line(&text));
    return line;
}

static bool is_indented(tl_span line) {
    return line.length && (line.data[0] == ' ' || line.data[0] == '\t');
}

// The calls come outermost first, and the exception after them. Of several the last one counts.
// Not translated below: the words of runtimes.
static trace python_exception(const program *self, tl_span errors) {
    trace last = {0};
    while ((errors = from_first(errors, "Traceback (most recent call last):")).length) {
        tl_span_line(&errors);
        trace next = {0};
        while (is_indented(next.cause = tl_span_line(&errors))) {
            int line =
                span_starts_with(next.cause, "  File ") ? trace_place_in(self, next.cause) : 0;
            next.line = line ? line : next.line;
        }
        if (next.line)
            last = next;
    }
    return last;
}

// The calls follow the exception, innermost first. A deeper cause comes later, and says more.
static trace thrown_exception(const program *self, tl_span errors) {
    trace best = {0};
    tl_span heading = {"", 0};
    bool is_placed = false;
    while (errors.length) {
        tl_span line = tl_span_line(&errors), words = line;
        if (!is_indented(line)) {
            heading = line;
            is_placed = best.line && !span_starts_with(line, "Caused by: ");
        } else if (!is_placed && tl_span_equal(tl_span_word(&words), string_span("at")) &&
                   trace_place_in(self, line)) {
            best = (trace){trace_place_in(self, line), heading};
            is_placed = true;
        }
    }
    return best;
}

// "main.rb:3:in `f': divided by 0 (ZeroDivisionError)", and then the outer calls.
static trace ruby_exception(const program *self, tl_span errors) {
    for (tl_span report = errors; errors.length; report = errors) {
        tl_span cause = from_first(from_first(tl_span_line(&errors), ":in "), "': ");
        if (cause.length && cause.data[cause.length - 1] == ')') {
            span_advance(&cause, strlen("': "));
            return (trace){first_place(self, report), cause};
        }
    }
    return (trace){0};
}

static trace panic(const program *self, tl_span errors, const char *mark) {
    tl_span report = from_first(errors, mark);
    return (trace){first_place(self, report), tl_span_line(&report)};
}

trace trace_of_exception(const program *self, tl_span errors) {
    trace found = {0};
    switch (self->language->runs_on) {
    case RUNTIME_PYTHON:
        return python_exception(self, errors);
    case RUNTIME_JVM:
    case RUNTIME_NODE:
    case RUNTIME_MONO:
        return thrown_exception(self, errors);
    case RUNTIME_RUST:
        return panic(self, errors, "panicked at ");
    case RUNTIME_GO:
        found = panic(self, errors, "panic: ");
        return found.line ? found : panic(self, errors, "fatal error: ");
    case RUNTIME_RUBY:
        return ruby_exception(self, errors);
    case RUNTIME_C:
    case RUNTIME_COUNT:
        break;
    }
    return found;
}

trace trace_of_sanitizer(const program *self, tl_span errors) {
    static const struct {
        const char *mark;
        bool is_one_word;
    } forms[] = {{"runtime error: "},
                 {": Assertion "},
                 {"terminate called "},
                 {"ERROR: AddressSanitizer: ", true}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        tl_span rest = from_first(errors, forms[i].mark), report = errors;
        if (rest.length == 0)
            continue;
        const char *feed = memrchr(errors.data, '\n', (size_t)(rest.data - errors.data));
        span_advance(&report, feed ? (size_t)(feed - errors.data) : 0);
        span_advance(&rest, strlen(forms[i].mark));
        return (trace){first_place(self, report),
                       forms[i].is_one_word ? tl_span_word(&rest) : tl_span_line(&rest)};
    }
    return (trace){0};
}

trace trace_next_warning(const program *self, tl_span *log) {
    static const char mark[] = ": warning: ";
    while (log->length) {
        tl_span line = tl_span_line(log), cause = from_first(line, mark);
        if (cause.length && span_starts_with(line, self->source_name)) {
            span_advance(&cause, strlen(mark));
            return (trace){trace_place_in(self, line), cause};
        }
    }
    return (trace){0};
}
