// Ruby.
#include "runner/languages/list.h"
#include "runner/languages/traces.h"

// Not translated below: commands, and the words of Ruby.

// "main.rb:3:in `f': divided by 0 (ZeroDivisionError)", and then the outer calls.
static trace read_exception(const program *built, tl_span errors) {
    for (tl_span report = errors; errors.length; report = errors) {
        tl_span cause = span_from(span_from(tl_span_line(&errors), ":in "), "': ");
        if (cause.length && cause.data[cause.length - 1] == ')') {
            span_advance(&cause, strlen("': "));
            return (trace){trace_first_place(built, report), cause};
        }
    }
    return (trace){0};
}

static const runtime RUBY_RUNTIME = {
    .installed = {.tools = "ruby", .in_home = ".gem .local/share/gem"},
    .path_options = "-I -r",
    .read_exception = read_exception,
};

const language RUBY_LANGUAGE = {
    .name = "ruby",
    .extensions = ".rb",
    .runs_on = &RUBY_RUNTIME,
    .syntax = &RUBY_SYNTAX,
    .may_declare_encoding = true,
    .time_factor = 2,
    .extra_seconds = 1,
    .memory_factor = 1,
    .extra_megabytes = 512,
    .source_name = "main.rb",
    .list_imports = ruby_imports,
    .build = {"ruby {flags} -c {source}", "ruby"},
    .flags = "",
    .trivial_source = "puts 1",
    .run = "{tool} {flags} {folder}/{source}",
    .typical_build_seconds = 0.05,
    .typical_cases_a_second = 30,
};
