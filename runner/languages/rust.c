// Rust.
#include "base/memory.h"
#include "runner/cache/toolchain.h"
#include "runner/languages/list.h"
#include "runner/languages/traces.h"
#include "runner/reuse/quick_path.h"
#include "system/files.h"

// Not translated below: commands, and the words of Rust.
#define AFTER_EDITION " {flags} {quiet} -o program {source}"
#define PORTABLE_BUILD "rustc --edition 2021 -O -o program {source}"

// rustc refuses an edition that is given twice.
static attempt_list plan_attempts(const program *self) {
    static const build_attempt usual = {"rustc --edition 2021" AFTER_EDITION, "rustc",
                                        .portable_build = PORTABLE_BUILD};
    static const build_attempt bare = {"rustc" AFTER_EDITION, "rustc",
                                       .portable_build = PORTABLE_BUILD};
    return (attempt_list){{build_flags_hold(&self->flags, "--edition") ? &bare : &usual}, 1};
}

// It may be rustup, which chooses among the installed toolchains.
static bool identify_tool(const program *self, const char *tool, fingerprint *print) {
    const char *chosen = getenv("RUSTUP_HOME"), *home = getenv("HOME");
    g_autofree char *root =
        chosen ? tl_duplicate(chosen) : string_format("%s/.rustup", home ? home : "");
    g_autofree char *toolchains = string_format("%s/toolchains", root);
    g_auto(string_list) installed = {0};
    folder_list(toolchains, "", &installed);
    for (size_t i = 0; i < installed.count; i++)
        toolchain_add_stamp_in(print, installed.items[i], "bin/rustc");
    toolchain_add_stamp_in(print, root, "settings.toml");
    toolchain_add_files_above(print, self->folder, "rust-toolchain");
    toolchain_add_files_above(print, self->folder, "rust-toolchain.toml");
    return tool_is_binary(tool);
}

static trace read_panic(const program *built, tl_span errors) {
    return trace_after(built, errors, "panicked at ");
}

static const runtime RUST_RUNTIME = {
    .installed = {.tools = "rustc cc as ld",
                  .in_home = ".rustup",
                  .variables = "RUSTUP_HOME LIBRARY_PATH",
                  .version_files = "rust-toolchain rust-toolchain.toml"},
    .variables = "RUSTUP_HOME= RUSTUP_TOOLCHAIN= CARGO_HOME=",
    .path_options = "-L @ --extern --sysroot",
    .is_native = true,
    .read_exception = read_panic,
    .stops = &(const stop_method){.probe_flags = "-g"},
};

const language RUST_LANGUAGE = {
    .name = "rust",
    .extensions = ".rs",
    .runs_on = &RUST_RUNTIME,
    .syntax = &RUST_SYNTAX,
    .time_factor = 1,
    .memory_factor = 1,
    .source_name = "main.rs",
    .plan_attempts = plan_attempts,
    .flags = "-O",
    .quiet = "-A warnings",
    .product = "program",
    .trivial_source = "fn main() { println!(\"1\"); }",
    .reading_signs = "include!|include_str!|include_bytes!|#[path",
    .identify_tool = identify_tool,
    .run = "{folder}/program",
    .quick = &NATIVE_FORK_SERVER,
    .portable_start = "\"$here/program\"",
    .typical_build_seconds = 0.4,
    .typical_cases_a_second = 4400,
};
