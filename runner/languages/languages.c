#include "runner/languages/languages.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/encoding.h"
#include "system/files.h"
#include "system/spelling.h"

#include <ctype.h>
#include <string.h>

// -pthread would also define _REENTRANT, which declares POSIX's functions in spite of -ansi.
#define GNU_WITH(compiler, options, dialect)                                                       \
    .command =                                                                                     \
        compiler " -std={standard}" options                                                        \
                 " -DONLINE_JUDGE -DBOJ {copies} {flags} {quiet} {includes} {object} {source} "    \
                 "{libraries} -o program -lm -lpthread",                                           \
    .package = (compiler), .standard = (dialect)
#define GNU(compiler, dialect) GNU_WITH(compiler, "", dialect)
// The JVM's own warnings would go to standard output, and make a right answer wrong.
#define JVM_OPTIONS                                                                                \
    " -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable "  \
    "-Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 "                 \
    "-DONLINE_JUDGE=1 -DBOJ=1 "
#define RESIDENT_JVM                                                                               \
    " -Xmx{tenured}m" JVM_OPTIONS "-XX:TieredStopAtLevel=1 -Xmn16m -cp ../classes "                \
    "tiltlab.Resident "

#define NATIVE .product = "program", .run = "{folder}/program", .time_factor = 1, .memory_factor = 1
#define ON_THE_JVM                                                                                 \
    .runs_on = RUNTIME_JVM, .time_factor = 2, .extra_seconds = 1, .memory_factor = 2,              \
    .extra_megabytes = 16
// The young generation is three semi-spaces, which Node.js 24 would make larger than earlier
// versions do.
#define NODE_HEAP " --max-old-space-size={heap} --max-semi-space-size=16 "
#define NODE_OPTIONS " --stack-size=65500" NODE_HEAP
// With less stack and memory, so that what fits here fits in a fresh process.
#define RESIDENT_NODE " --stack-size=49000" NODE_HEAP "{support}/node/resident.js {tenured} "
#define ON_NODE                                                                                    \
    .trivial_source = "console.log(1);", .flags = "", .runs_on = RUNTIME_NODE, .time_factor = 3,   \
    .extra_seconds = 2, .memory_factor = 2
#define JAVASCRIPT                                                                                 \
    .attempts = {{"node {flags} --check {source}", "nodejs", NULL}},                               \
    .run = "{tool}" NODE_OPTIONS "{flags} {require} {folder}/{source}", ON_NODE
#define PYTHON(tool)                                                                               \
    .source_name = "main.py", .trivial_source = "print(1)", .flags = "",                           \
    .attempts = {{tool " {flags} {support}/fork_server.py {source}", tool, NULL}},                 \
    .build_prints_tool = true, .run = "{tool} {flags} {folder}/{source}",                          \
    .run_with_prelude =                                                                            \
        "{tool} {flags} {support}/fork_server.py once {folder}/{source} {prelude}",                \
    .run_quickly = "{tool} {flags} {support}/fork_server.py serve {folder}/{source} {prelude} "    \
                   "{library}",                                                                    \
    .runs_on = RUNTIME_PYTHON, .quick_mode = START_SERVING, .time_factor = 3, .extra_seconds = 2,  \
    .memory_factor = 2

// Class paths are relative to the folder of a run, since a `:` in TMPDIR would split them.
static const language LANGUAGES[] = {
    {
        .name = "c",
        .extensions = " .c ",
        .source_name = "main.c",
        .trivial_source = "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
        .flags = "-O2",
        .quiet = "-w",
        .attempts = {{GNU("gcc", "c11")},
                     {GNU_WITH("gcc", " -fpermissive", "c11"), .is_lenient = true,
                      .note = N_("It is old C, which GCC refuses since version 14, so it was built "
                                 "with -fpermissive.")},
                     {GNU("g++", "c++17"),
                      .note = N_("The .c file holds C++, so it was built as C++17.")},
                     {GNU("g++", "c++14"),
                      .note = N_("The .c file holds C++, so it was built as C++14.")}},
        .has_headers = true,
        .has_sanitizers = true,
        .quick_mode = START_PRELOADED,
        NATIVE,
    },
    {
        .name = "c++",
        .extensions = " .cpp .cc .cxx .c++ .C ",
        .source_name = "main.cpp",
        .trivial_source = "#include <cstdio>\nint main() { std::puts(\"1\"); }",
        .flags = "-O2",
        .quiet = "-w",
        .attempts =
            {{GNU("g++", "c++17")},
             {GNU("g++", "c++14"),
              .note =
                  N_("It does not compile as C++17 (a global such as `visit` can clash with the "
                     "library), so it was built as C++14.")},
             {GNU("g++", "c++20"),
              .note = N_("It does not compile as C++17, so it was built as C++20.")}},
        .has_headers = true,
        .has_sanitizers = true,
        .quick_mode = START_PRELOADED,
        NATIVE,
    },
    {.name = "python",
     .extensions = " .py .py3 ",
     PYTHON("python3"),
     .has_hash_seed = true,
     .extra_megabytes = 32},
    {.name = "pypy", .extensions = "", PYTHON("pypy3"), .extra_megabytes = 128},
    {
        .name = "java",
        .extensions = " .java ",
        .flags = "",
        .quiet = "-nowarn",
        .attempts =
            {{"javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
              "-J-Dfile.encoding=UTF-8 -encoding UTF-8 {quiet} {flags} "
              "-d classes {source} {companions} {support}/Resident.java {support}/FreshLoader.java "
              "{support}/Run.java {support}/Entry.java {support}/ClassFile.java "
              "{support}/Suitability.java",
              "default-jdk-headless", NULL}},
        .product = "classes",
        .product_is_folder = true,
        .trivial_source = "class Main { public static void main(String[] words) { "
                          "System.out.println(1); } }",
        .names_file_by_class = true,
        .run = "{java} -Xmx{heap}m" JVM_OPTIONS "-cp ../classes {main}",
        .run_quickly = "{java}" RESIDENT_JVM "{folder}/classes {main}",
        .quick_mode = START_RESIDENT,
        ON_THE_JVM,
    },
    {
        .name = "javascript",
        .extensions = " .js .cjs ",
        .source_name = "main.js",
        JAVASCRIPT,
        .run_quickly = "{tool}" RESIDENT_NODE "{folder}/{source} {prelude} {flags}",
        .quick_mode = START_RESIDENT,
    },
    {.name = "javascript", .extensions = " .mjs ", .source_name = "main.mjs", JAVASCRIPT},
    {
        .name = "typescript",
        .extensions = " .ts ",
        .source_name = "main.ts",
        .attempts = {{"esbuild {flags} {source} --bundle --platform=node --sourcemap=inline "
                      "--log-level=error --outfile=program.js",
                      "esbuild", NULL}},
        .product = "program.js",
        .run = "node" NODE_OPTIONS "--enable-source-maps {require} {folder}/program.js",
        .run_package = "nodejs",
        .run_quickly = "node" RESIDENT_NODE "{folder}/program.js {prelude}",
        .quick_mode = START_RESIDENT,
        ON_NODE,
    },
    {
        .name = "rust",
        .extensions = " .rs ",
        .source_name = "main.rs",
        .trivial_source = "fn main() { println!(\"1\"); }",
        .flags = "-O",
        .quiet = "-A warnings",
        .runs_on = RUNTIME_RUST,
        .attempts = {{"rustc {edition} {flags} {quiet} -o program {source}", "rustc", NULL}},
        .quick_mode = START_PRELOADED,
        NATIVE,
    },
    {
        .name = "go",
        .extensions = " .go ",
        .source_name = "main.go",
        .trivial_source = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
        .flags = "",
        .attempts = {{"go build {flags} -o program {source}", "golang-go", NULL}},
        .runs_on = RUNTIME_GO,
        NATIVE,
        .extra_seconds = 2,
        .extra_megabytes = 512,
    },
    {
        .name = "kotlin",
        .extensions = " .kt ",
        .source_name = "Main.kt",
        .trivial_source = "fun main() = println(1)",
        .flags = "",
        .quiet = "-nowarn",
        .attempts = {{"kotlinc {flags} {quiet} -include-runtime -d program.jar {source}", "kotlin",
                      NULL}},
        .product = "program.jar",
        .run = "java -Xmx{heap}m" JVM_OPTIONS "-jar ../program.jar",
        .run_quickly = "java" RESIDENT_JVM "{folder}/program.jar",
        .quick_mode = START_RESIDENT,
        .resident_from = "java",
        ON_THE_JVM,
    },
    {
        .name = "c#",
        .extensions = " .cs ",
        .source_name = "main.cs",
        .trivial_source = "class P { static void Main() { System.Console.WriteLine(1); } }",
        .flags = "-optimize+",
        .quiet = "-warn:0",
        .attempts = {{"mcs {flags} -debug {quiet} -codepage:utf8 -define:ONLINE_JUDGE;BOJ "
                      "-r:System.Numerics -out:assembly/program.exe {source}",
                      "mono-mcs", NULL}},
        .product = "assembly",
        .product_is_folder = true,
        .runs_on = RUNTIME_MONO,
        // With its branches rearranged, an exception would name the wrong line.
        .run = "mono --debug -O=-branch {folder}/assembly/program.exe",
        .time_factor = 2,
        .extra_seconds = 1,
        .memory_factor = 2,
        .extra_megabytes = 16,
    },
    {
        .name = "ruby",
        .extensions = " .rb ",
        .source_name = "main.rb",
        .trivial_source = "puts 1",
        .flags = "",
        .attempts = {{"ruby {flags} -c {source}", "ruby", NULL}},
        .runs_on = RUNTIME_RUBY,
        .run = "{tool} {flags} {folder}/{source}",
        .time_factor = 2,
        .extra_seconds = 1,
        .memory_factor = 1,
        .extra_megabytes = 512,
    },
};

// Between spaces and in small letters. Only in main.C, and not in MAIN.C, does a capital mean C++.
static char *extension_key(const char *path) {
    const char *name = path_last_part(path), *extension = strrchr(name, '.');
    char *key = string_format(" %s ", extension ? extension : "?");
    if (strcmp(key, " .C ") != 0 || !strpbrk(name, "abcdefghijklmnopqrstuvwxyz"))
        for (char *letter = key; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
    return key;
}

const language *language_find(const char *name, const char *path, tl_error *error) {
    g_autofree char *key = extension_key(path);
    const language *found = NULL;
    g_auto(string_list) names = {0};
    for (const language *row = LANGUAGES; row < LANGUAGES + COUNT_OF(LANGUAGES); row++) {
        bool has_extension = strstr(row->extensions, key) != NULL;
        if (!list_holds(&names, row->name))
            list_add(&names, row->name);
        if (name ? strcmp(name, row->name) == 0 && (!found || has_extension) : has_extension)
            found = row;
    }
    if (!found && name)
        spelling_fail(N_("language"), name, &names, error);
    else if (!found)
        tl_error_set(error, TL_BAD_INPUT,
                     "%s: the extension names no language (.c .cpp .py .java .js .mjs .ts .rs .go "
                     ".kt .cs .rb); "
                     "use --language, or give a command after --",
                     path);
    return found;
}

const char *language_decode(const language *row, tl_text *source) {
    bool may_declare = row->runs_on == RUNTIME_PYTHON || row->runs_on == RUNTIME_RUBY;
    return may_declare ? script_to_utf8(source) : text_to_utf8(source);
}
