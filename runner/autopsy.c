#include "runner/autopsy.h"

#include "base/characters.h"
#include "base/memory.h"
#include "system/files.h"

#include <string.h>

static const char SANITIZERS[] =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

static tl_span cause_in(const char *report) {
    static const struct {
        const char *after, *until;
    } forms[] = {
        {"runtime error: ", "\n"}, {": Assertion ", "\n"}, {"ERROR: AddressSanitizer: ", " \n"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *found = strstr(report, forms[i].after);
        if (found) {
            found += strlen(forms[i].after);
            return (tl_span){found, strcspn(found, forms[i].until)};
        }
    }
    return (tl_span){"", 0};
}

static void quote_report(const program *crashed, const char *report, tl_text *out) {
    char *prefix = string_format("%s:", crashed->source_name);
    const char *place = strstr(report, prefix);
    long number = place ? strtol(place + strlen(prefix), NULL, 10) : 0;
    free(prefix);
    tl_span cause = cause_in(report), rest = tl_text_span(&crashed->source), line = {"", 0};
    if (number <= 0 || cause.length == 0)
        return;
    for (long i = 0; i < number && rest.length; i++)
        line = tl_span_line(&rest);
    tl_text_format(out, "Built with ASan and UBSan, it stops at %s:%ld: ",
                   path_last_part(crashed->request.path), number);
    tl_text_escape(out, cause, 200);
    tl_text_format(out, "\n%6ld |", number);
    for (tl_span word = tl_span_word(&line); word.length; word = tl_span_word(&line)) {
        tl_text_add(out, " ");
        tl_text_escape(out, word, 200);
    }
}

void autopsy(const program *crashed, tl_span input, tl_text *out) {
    if (!crashed->language || !crashed->language->has_sanitizers)
        return;
    program_request request = crashed->request;
    char *flags = string_format("%s %s", request.flags ? request.flags : "", SANITIZERS);
    request.flags = flags;
    program checked;
    tl_error ignored = {0};
    run_outcome outcome = {0};
    char *environment[] = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                           "UBSAN_OPTIONS=print_stacktrace=1", NULL};
    run_limits limits = {10, 20, 4LL << 30, crashed->limits.output_bytes};
    if (program_build(&checked, &request, &ignored) && checked.built &&
        run_once(&(launch){checked.run.items, environment, checked.folder, 64 << 20, START_FRESH,
                           INHERIT_TOOLCHAINS},
                 input, &limits, &outcome, &ignored))
        quote_report(&checked, tl_text_string(&outcome.errors), out);
    outcome_free(&outcome);
    program_free(&checked);
    free(flags);
}
