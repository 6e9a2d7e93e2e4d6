#include "fuzz/libfuzzer/crash_log.h"

#include "base/characters.h"
#include "base/memory.h"
#include "system/strings.h"

#include <ctype.h>
#include <string.h>

enum { SHOWN_BYTES = 4000 };

static bool starts_with_any(tl_span line, const char *const *starts) {
    for (; *starts; starts++)
        if (span_starts_with(line, *starts))
            return true;
    return false;
}

// The report starts after the last progress line.
static tl_span find_report(tl_span log) {
    static const char *const progress[] = {"#", "INFO:", "Running: ", NULL};
    tl_span report = log;
    while (log.length)
        if (starts_with_any(tl_span_line(&log), progress))
            report = log;
    return report;
}

// Frames of libFuzzer and of the C library's start, and the sanitizers' asides.
static bool is_noise(tl_span line) {
    // Not translated: the words of other tools.
    static const char *const parts[] = {
        "fuzzer::", "LLVMFuzzer", "__libc_start", " _start ",          "(BuildId: ", "=========",
        "HINT: ",   "(longjmp",   "NOTE: ",       "Combine libFuzzer", "stat::"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (span_holds(line, parts[i]))
            return !span_holds(line, "SUMMARY: ");
    return false;
}

// Leaves out each address, with the word that only announces it.
static void add_without_addresses(tl_span line, tl_text *out) {
    // Not translated: the words of other tools.
    static const char *const announcers[] = {"on address", "at address", "at pc", "(pc",
                                             "pc",         "bp",         "sp",    "at"};
    size_t start = out->length;
    while (line.length) {
        const char *blanks = line.data;
        tl_span word = tl_span_word(&line);
        if (span_starts_with(word, "(BuildId:"))
            break;
        if (span_starts_with(word, "==") && isdigit((unsigned char)word.data[2])) {
            span_advance(&word, strspn(word.data, "=0123456789"));
            blanks = word.data;
        }
        if (!span_holds(word, "0x")) {
            tl_text_append(out, blanks, (size_t)(word.data + word.length - blanks));
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(announcers); i++) {
            size_t length = strlen(announcers[i]) + 1;
            if (out->length >= start + length && out->data[out->length - length] == ' ' &&
                g_str_has_suffix(out->data, announcers[i])) {
                tl_text_truncate(out, out->length - length);
                break;
            }
        }
    }
    tl_text_add(out, "\n");
}

// The dumps come last, except that for a hang the input comes before the error.
void crash_log_tidy(tl_span log, tl_text *out) {
    // Not translated: the words of other tools.
    static const char *const dumps[] = {"MS: ", "Shadow bytes around",
                                        "artifact_prefix=", "Base64: ", NULL};
    g_auto(tl_text) kept = {0};
    bool in_dump = false;
    for (tl_span rest = find_report(log); rest.length;) {
        tl_span line = tl_span_line(&rest);
        in_dump =
            starts_with_any(line, dumps) ||
            (in_dump && !(span_starts_with(line, "==") && span_holds(line, " ERROR: libFuzzer")));
        if (!in_dump && !is_noise(line))
            add_without_addresses(line, &kept);
    }
    tl_text_escape(out, tl_text_span(&kept), SHOWN_BYTES);
}
