#include "runner/languages/traces.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>

enum { MOST_DIGITS = 8 };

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
    for (tl_span rest = text; (rest = span_from(rest, name)).length;) {
        bool is_own = starts_own_path(self, (tl_span){text.data, (size_t)(rest.data - text.data)});
        span_advance(&rest, strlen(name));
        for (size_t i = 0; is_own && i < COUNT_OF(joints); i++) {
            if (span_starts_with(rest, joints[i])) {
                span_advance(&rest, strlen(joints[i]));
                return program_line_is_added(self, number_at(rest)) ? 0 : number_at(rest);
            }
        }
    }
    return 0;
}

int trace_first_place(const program *self, tl_span text) {
    int line = 0;
    while (text.length && line == 0)
        line = trace_place_in(self, tl_span_line(&text));
    return line;
}

// Not translated below: the words of runtimes.

// A deeper cause comes later, and says more.
trace trace_of_thrown(const program *self, tl_span errors) {
    trace best = {0};
    tl_span heading = {"", 0};
    bool is_placed = false;
    while (errors.length) {
        tl_span line = tl_span_line(&errors), words = line;
        if (!line_is_indented(line)) {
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

trace trace_after(const program *self, tl_span errors, const char *mark) {
    tl_span report = span_from(errors, mark);
    int line = trace_first_place(self, report);
    return (trace){line, tl_span_line(&report)};
}

trace trace_of_exception(const program *self, tl_span errors) {
    const runtime *family = self->language->runs_on;
    return family->read_exception ? family->read_exception(self, errors) : (trace){0};
}

const char *advice_on_exception(const program *self, tl_span message) {
    const message_advice *known = &self->language->runs_on->on_exception;
    return holds_sign(message, known->signs) ? _(known->text) : NULL;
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
        tl_span rest = span_from(errors, forms[i].mark), report = errors;
        if (rest.length == 0)
            continue;
        const char *feed = memrchr(errors.data, '\n', (size_t)(rest.data - errors.data));
        span_advance(&report, feed ? (size_t)(feed - errors.data) : 0);
        span_advance(&rest, strlen(forms[i].mark));
        return (trace){trace_first_place(self, report),
                       forms[i].is_one_word ? tl_span_word(&rest) : tl_span_line(&rest)};
    }
    return (trace){0};
}

trace trace_next_warning(const program *self, tl_span *log) {
    static const char mark[] = ": warning: ";
    while (log->length) {
        tl_span line = tl_span_line(log), cause = span_from(line, mark);
        if (cause.length && span_starts_with(line, self->source_name)) {
            span_advance(&cause, strlen(mark));
            return (trace){trace_place_in(self, line), cause};
        }
    }
    return (trace){0};
}
