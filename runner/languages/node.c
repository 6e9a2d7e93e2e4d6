// JavaScript and TypeScript, under Node.js.
#include "runner/functions/form.h"
#include "runner/languages/list.h"
#include "runner/languages/traces.h"
#include "runner/reuse/quick_path.h"
#include "system/files.h"

#include "runner/edits/braced/methods.h"
#include <sys/stat.h>
#include <unistd.h>

// Not translated below: commands, and the words of Node.js.

// Node.js and esbuild obey the nearest of these above the source, and TMPDIR may lie below one.
static bool fence_off(program *self, tl_error *error) {
    tl_span nothing = string_span("{}");
    return file_write_in(self->folder, "package.json", nothing, error) &&
           (!self->language->product ||
            file_write_in(self->folder, "tsconfig.json", nothing, error));
}

// A judge that runs programs in / lets them read ./dev/stdin, and many in JavaScript do.
static void offer_relative_input(const char *folder) {
    g_autofree char *devices = string_format("%s/dev", folder);
    g_autofree char *link = string_format("%s/stdin", devices);
    if (mkdir(devices, 0700) == 0 && symlink("/dev/stdin", link) != 0)
        rmdir(devices);
}

static void prepare_launch(const program *built, launch_words *words) {
    const char *own = program_is_users_command(built) ? getenv("NODE_OPTIONS") : NULL;
    g_autofree char *path = shared_data_path("support/node/blocking.js");
    g_auto(tl_text) quoted = {0};
    for (const char *letter = path; *letter; letter++)
        tl_text_format(&quoted, strchr("\"\\", *letter) ? "\\%c" : "%c", *letter);
    list_add_format(&words->environment, "NODE_OPTIONS=--require \"%s\" %s", quoted.data,
                    own ? own : "");
    list_add_all(&words->environment, built->adapter.environment.items);
}

static const runtime NODE_RUNTIME = {
    .installed = {.tools = "node esbuild",
                  .in_home = ".node_modules .node_libraries node_modules .volta",
                  .variables = "VOLTA_HOME",
                  .version_files = ".node-version"},
    .variables = "NODENV_ VOLTA_HOME=",
    .path_options = "--require --import -r",
    .reserved_gigabytes = 4,
    .prepare_launch = prepare_launch,
    .furnish_folder = offer_relative_input,
    .read_exception = trace_of_thrown,
    .uncaught_sign = "\n    at ",
    .stops = &(const stop_method){.prelude = "support/stops.js", .prelude_has_timer = true},
};

// The young generation is three semi-spaces, which Node.js 24 would make larger than earlier
// versions do.
#define HEAP " --max-old-space-size={heap} --max-semi-space-size=16 "
#define OPTIONS " --stack-size=65500" HEAP
// With less stack and memory, so that what fits here fits in a fresh process.
#define RESIDENT " --stack-size=49000" HEAP "{support}/node/resident.js {tenured} "
#define NODE_FAMILY                                                                                \
    .runs_on = &NODE_RUNTIME, .time_factor = 3, .extra_seconds = 2, .memory_factor = 2,            \
    .as_function = &JAVASCRIPT_FUNCTIONS, .prepare = fence_off,                                    \
    .list_imports = javascript_imports, .flags = "", .trivial_source = "console.log(1);",          \
    .typical_cases_a_second = 420
#define JAVASCRIPT                                                                                 \
    .name = "javascript", .syntax = &JAVASCRIPT_SYNTAX,                                            \
    .build = {"node {flags} --check {source}", "nodejs", .portable_build = "true"},                \
    .run = "{tool}" OPTIONS "{flags} {folder}/{source}",                                           \
    .run_with_prelude = "{tool}" OPTIONS "{flags} --require {prelude} {folder}/{source}",          \
    .portable_start = "node \"$here/{source}\"", .typical_build_seconds = 0.05,                    \
    .tape_prelude = "support/tape.js", .edits = &JAVASCRIPT_EDITS, NODE_FAMILY

const language JAVASCRIPT_LANGUAGE = {
    .extensions = ".js .cjs",
    .source_name = "main.js",
    .quick = &RESIDENT_RUNTIME,
    .run_quickly = "{tool}" RESIDENT "{folder}/{source} {prelude} {flags}",
    JAVASCRIPT,
};

const language JAVASCRIPT_MODULE_LANGUAGE = {
    .extensions = ".mjs",
    .source_name = "main.mjs",
    JAVASCRIPT,
};

const language TYPESCRIPT_LANGUAGE = {
    .name = "typescript",
    .version_command = "node --version",
    .extensions = ".ts",
    .syntax = &TYPESCRIPT_SYNTAX,
    .source_name = "main.ts",
    .build = {"esbuild {flags} {source} --bundle --platform=node --sourcemap=inline "
              "--log-level=error --outfile=program.js",
              "esbuild"},
    .product = "program.js",
    .run = "node" OPTIONS "--enable-source-maps {folder}/program.js",
    .run_package = "nodejs",
    .run_with_prelude =
        "node" OPTIONS "--enable-source-maps --require {prelude} {folder}/program.js",
    .quick = &RESIDENT_RUNTIME,
    .run_quickly = "node" RESIDENT "{folder}/program.js {prelude}",
    .typical_build_seconds = 2,
    NODE_FAMILY,
};
