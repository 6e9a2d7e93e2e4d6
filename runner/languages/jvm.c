// Java and Kotlin.
#include "base/memory.h"
#include "base/translation.h"
#include "runner/build/build.h"
#include "runner/cache/toolchain.h"
#include "runner/functions/form.h"
#include "runner/languages/list.h"
#include "runner/languages/traces.h"
#include "runner/reuse/quick_path.h"
#include "runner/source/java.h"
#include "runner/source/tokens.h"
#include "system/files.h"

#include "runner/edits/braced/methods.h"
#include "runner/edits/built_from.h"
#include "runner/languages/java_seeds.h"
#include <stdio.h>

// They take a third of the compiler's time, so a changed copy has those of its model.
static void add_resident_sources(program *self) {
    g_autofree char *lent = string_format("%s/classes/" HELPERS_IN_A_PRODUCT, self->folder);
    tl_span names = string_span("Resident FreshLoader Run Entry ClassFile Suitability");
    for (tl_span name; !path_exists(lent) && (name = tl_span_word(&names)).length;) {
        g_autofree char *file = string_format("support/%.*s.java", (int)name.length, name.data);
        list_adopt(&self->adapter.words, shared_data_path(file));
    }
}

static bool name_by_class(program *self, tl_error *error) {
    java_find_names(tl_text_span(&self->source), &self->source_name, &self->main_class);
    if (self->request.repeatable && !java_take_over_randomness(&self->source, error))
        return false;
    add_resident_sources(self);
    if (self->purpose == TO_CHECK_RUNNING) // Kotlin borrows from such a build.
        list_adopt(&self->adapter.words, shared_data_path(JVM_CALLER));
    return true;
}

// Classes are taken only on demand, or another solution's Queue.java would hide the library's.
static void list_missed_classes(tl_span errors, string_list *names) {
    // Not translated: the words of javac.
    static const char *const marks[] = {"symbol:   class ", "symbol:   variable ", "symbol: class ",
                                        "symbol: variable ", "error: package "};
    for (; errors.length; span_advance(&errors, 1)) {
        for (size_t i = 0; i < COUNT_OF(marks); i++) {
            if (span_starts_with(errors, marks[i])) {
                span_advance(&errors, strlen(marks[i]));
                tl_span stem = name_at(errors);
                list_add_format(names, "%.*s.java", (int)stem.length, stem.data);
            }
        }
    }
}

// The first `java` on PATH may be too old for the classes that the first `javac` writes.
static void finish_java(program *self) {
    if (!self->built)
        return;
    g_autofree char *compiler = path_resolve(self->tool), *folder = path_folder(compiler);
    g_autofree char *beside = string_format("%s/java", folder);
    free(self->tool);
    self->tool = tl_duplicate(path_exists(beside) ? beside : "java");
    if (program_is_function(self) || self->adapter.has_grader)
        return;
    // SWEA wants the second.
    if (!words_hold("Main " USUAL_CLASS, string_span(self->main_class)))
        list_add_format(&self->notes,
                        _("It was run as the class %s; a judge wants Main, in no package."),
                        self->main_class);
    self->built = self->companions.count || java_has_main(tl_text_span(&self->source));
    if (!self->built)
        tl_text_add(&self->build_log, _("It has no main method. A judge starts `public static void "
                                        "main(String[] args)` in a class called Main.\n"));
}

// Kotlin's compiler cannot build the resident JVM or the caller of functions, which are in Java.
// They are taken from the build of a trivial program, which the cache keeps.
static bool borrow_resident(const program *self) {
    g_auto(program) lender = {0};
    if (!build_trivial(&lender, self, &JAVA_LANGUAGE, TO_CHECK_RUNNING, &(tl_error){0}) ||
        !lender.built)
        return false;
    g_autofree char *from = string_format("%s/%s", lender.folder, JAVA_LANGUAGE.product);
    g_autofree char *to = string_format("%s/%s", self->folder, JAVA_LANGUAGE.product);
    return rename(from, to) == 0;
}

static bool add_java_classes(program *self, tl_error *error) {
    if (self->purpose != TO_BE_JUDGED || borrow_resident(self))
        return true;
    self->quick = NULL;
    return !program_is_function(self) ||
           TL_FAIL(error, TL_FAILURE,
                   "%s: a function in Kotlin is called by code in Java, which does not build here; "
                   "on Debian, install the package default-jdk-headless",
                   self->request.path);
}

// Not translated: what Kotlin's library has gained since version 1.3, which is Debian's.
static const char NEWER_KOTLIN[] =
    "readln readlnOrNull ArrayDeque sumOf maxOrNull minOrNull maxByOrNull minByOrNull maxOfOrNull "
    "minOfOrNull removeFirst removeLast removeFirstOrNull removeLastOrNull appendLine buildList "
    "code digitToInt lowercase uppercase runningFold runningReduce scan countOneBits";

static void finish_kotlin(program *self) {
    for (tl_span names = string_span(NEWER_KOTLIN), name; (name = tl_span_word(&names)).length;) {
        // Not translated: the words of kotlinc.
        g_autofree char *complaint =
            string_format("unresolved reference: %.*s\n", (int)name.length, name.data);
        if (span_holds(tl_text_span(&self->build_log), complaint)) {
            tl_text_format(
                &self->build_log,
                _("\nNewer versions of Kotlin have `%.*s`, so the source is probably too new "
                  "for the installed kotlinc. Put a newer one on PATH.\n"),
                (int)name.length, name.data);
            return;
        }
    }
}

static const char ON_NEWER_FEATURES[] =
    N_("It uses a feature that is newer than the installed kotlinc. Put a newer one on PATH.");

// Not translated below: commands, and the words of tools.

// The script that came with the compiler changes only together with it.
static bool identify_kotlinc(G_GNUC_UNUSED const program *self, const char *tool,
                             G_GNUC_UNUSED fingerprint *print) {
    g_autofree char *real = path_resolve(tool), *folder = path_folder(real);
    g_autofree char *jar = string_format("%s/../lib/kotlin-compiler.jar", folder);
    return path_exists(jar) || tool_is_binary(tool);
}

// A JVM does not go by TMPDIR.
static void prepare_launch(const program *built, launch_words *words) {
    if (built->language) {
        g_auto(string_list) given = words->command;
        words->command = (string_list){0};
        list_add(&words->command, given.items[0]);
        list_add_format(&words->command, "-Djava.io.tmpdir=%s", words->folder);
        list_add_all(&words->command, given.items + 1);
        list_add_all(&words->environment, built->adapter.environment.items);
    } else if (program_is_confined(built)) {
        list_add_format(&words->environment, "JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=\"%s\"",
                        words->folder);
    }
}

static const runtime JVM_RUNTIME = {
    .installed = {.tools = "java javac kotlinc",
                  .in_etc = "java*",
                  .variables = "JAVA_HOME KOTLIN_HOME",
                  .version_files = ".java-version"},
    .variables = "JAVA_HOME= KOTLIN_HOME= JENV_",
    .path_options = "@ -cp -classpath --class-path -sourcepath --source-path",
    .reserved_gigabytes = 4,
    .prepare_launch = prepare_launch,
    .read_exception = trace_of_thrown,
    .uncaught_sign = "Exception in thread ",
    .stack_option = "-Xss",
    .stack_overflow = "StackOverflowError",
    // Its best compiler leaves tight loops with no place at which they can be stopped.
    .stops = &(const stop_method){.seconds_to_start = 0.5,
                                  .option = "-XX:TieredStopAtLevel=1",
                                  .waiting_sign = "State: WAITING"},
};

// The JVM's own warnings would go to standard output, and make a right answer wrong. Class paths
// are relative to the folder of a run, since a `:` in TMPDIR would split them.
#define OPTIONS                                                                                    \
    " -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable "  \
    "-Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 "                 \
    "-DONLINE_JUDGE=1 -DBOJ=1 "
// Verifying what the compiler has just written would take half the time of a small run.
#define RESIDENT                                                                                   \
    " -Xmx{tenured}m" OPTIONS "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote "    \
    "-XX:TieredStopAtLevel=1 -Xmn16m -cp ../classes tiltlab.Resident "
#define JVM_FAMILY                                                                                 \
    .runs_on = &JVM_RUNTIME, .time_factor = 2, .extra_seconds = 1, .memory_factor = 2,             \
    .extra_megabytes = 16, .flags = "", .quiet = "-nowarn", .quick = &RESIDENT_RUNTIME

const language JAVA_LANGUAGE = {
    .name = "java",
    .version_command = "javac -version",
    .extensions = ".java",
    .syntax = &JAVA_SYNTAX,
    .as_function = &JAVA_FUNCTIONS,
    .prepare = name_by_class,
    .list_missed = list_missed_classes,
    .build = {"javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
              "-J-Dfile.encoding=UTF-8 -encoding UTF-8 {quiet} {flags} "
              "-d classes {source} {companions} {adapter}",
              "default-jdk-headless",
              .portable_build = "javac -encoding UTF-8 -d classes {source}"},
    .product = "classes",
    .product_is_folder = true,
    .finish_build = finish_java,
    .trivial_source = "class Main { public static void main(String[] words) { "
                      "System.out.println(1); } }",
    .run = "{tool} -Xmx{heap}m" OPTIONS "-cp ../classes {main}",
    .run_quickly = "{tool}" RESIDENT "{folder}/classes {main}",
    .portable_start = "java -Xss64m -XX:+UseSerialGC -cp \"$here/classes\" '{main}'",
    .typical_build_seconds = 0.8,
    .typical_cases_a_second = 1400,
    .edits = &JAVA_EDITS,
    JVM_FAMILY,
};

const language KOTLIN_LANGUAGE = {
    .name = "kotlin",
    .version_command = "kotlinc -version",
    .extensions = ".kt",
    .syntax = &KOTLIN_SYNTAX,
    .as_function = &KOTLIN_FUNCTIONS,
    .source_name = "Main.kt",
    .build = {"kotlinc {flags} {quiet} -include-runtime -d program.jar {source}", "kotlin",
              .portable_build = "kotlinc -nowarn -include-runtime -d program.jar {source}"},
    .product = "program.jar",
    .on_complaint = {{"since language version|incompatible version of Kotlin|..<",
                      ON_NEWER_FEATURES}},
    .finish_build = finish_kotlin,
    .add_runtime = add_java_classes,
    .trivial_source = "fun main() = println(1)",
    .identify_tool = identify_kotlinc,
    .run = "java -Xmx{heap}m" OPTIONS "-jar ../program.jar",
    .run_adapted = "java -Xmx{heap}m" OPTIONS "-cp ../classes:../program.jar {main}",
    .run_quickly = "java" RESIDENT "{folder}/program.jar {main}",
    .portable_start = "java -jar \"$here/program.jar\"",
    .typical_build_seconds = 6,
    .typical_cases_a_second = 750,
    JVM_FAMILY,
};
