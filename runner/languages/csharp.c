// C#, under Mono.
#include "base/translation.h"
#include "runner/cache/toolchain.h"
#include "runner/languages/list.h"
#include "runner/languages/traces.h"
#include "system/files.h"

static const char ON_ANY_ERROR[] =
    N_("It was built with Mono's compiler, which knows C# 7. Build newer C# with dotnet, and give "
       "the result as a command after --.");

// Not translated below: commands, and the words of Mono.

// The script that came with the compiler changes only together with it.
static bool identify_tool(G_GNUC_UNUSED const program *self, const char *tool,
                          G_GNUC_UNUSED fingerprint *print) {
    g_autofree char *real = path_resolve(tool);
    return strcmp(real, "/usr/bin/mcs") == 0 || tool_is_binary(tool);
}

static const runtime MONO_RUNTIME = {
    .installed = {.tools = "mono mcs", .in_etc = "mono"},
    .path_options = "@ -reference: -lib: -r",
    .reserved_gigabytes = 4,
    .read_exception = trace_of_thrown,
};

const language CSHARP_LANGUAGE = {
    .name = "c#",
    .extensions = ".cs",
    .runs_on = &MONO_RUNTIME,
    .syntax = &CSHARP_SYNTAX,
    .time_factor = 2,
    .extra_seconds = 1,
    .memory_factor = 2,
    .extra_megabytes = 16,
    .source_name = "main.cs",
    .build = {"mcs {flags} -debug {quiet} -codepage:utf8 -define:ONLINE_JUDGE;BOJ "
              "-r:System.Numerics -out:assembly/program.exe {source}",
              "mono-mcs"},
    .flags = "-optimize+",
    .quiet = "-warn:0",
    .product = "assembly",
    .product_is_folder = true,
    .on_complaint = {{"error CS", ON_ANY_ERROR}},
    .trivial_source = "class P { static void Main() { System.Console.WriteLine(1); } }",
    .identify_tool = identify_tool,
    // With its branches rearranged, an exception would name the wrong line.
    .run = "mono --debug -O=-branch {folder}/assembly/program.exe",
    .typical_build_seconds = 0.4,
    .typical_cases_a_second = 80,
};
