#include "runner/languages/gcc.h"

#include "base/memory.h"
#include "runner/build/compiler.h"
#include "runner/cache/toolchain.h"
#include "runner/process/verdict.h"
#include "system/files.h"

// Not translated below: the words of GCC.
static const char TELLING[] =
    "[-Wuninitialized]|[-Wdiv-by-zero]|[-Woverflow]|[-Wsequence-point]|[-Wshift-count-overflow]|"
    "[-Waggressive-loop-optimizations]|statement has no effect|statement with no effect|"
    "assignment used as truth value|parentheses around comparison in operand|empty body in an|"
    "no return statement in function returning non-void";

// "format '%d' expects argument of type 'int', but argument 2 has type 'long long int'"
static bool is_harmful_format(tl_span message) {
    if (!span_holds(message, "[-Wformat=]"))
        return false;
    tl_span given = span_from(message, ", but "),
            wanted = {message.data, message.length - given.length};
    if (!given.length)
        return span_holds(message, "expects a matching");
    if (holds_sign(given, "(*)[|size_t"))
        return false;
    // Long and long long are alike here, as are signed and unsigned; width and kind are not.
    static const char *const kinds[] = {"long", "short", "char", "bool", "float", "double", "*"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (span_holds(wanted, kinds[i]) != span_holds(given, kinds[i]))
            return true;
    return false;
}

warning_weight gcc_weigh_warning(const program *warned, tl_span message) {
    // The end of a function is often out of reach, and in C++ UBSan tells when it is reached.
    bool ends_matter = strcmp(program_compiled_as(warned)->name, "c") == 0;
    if (holds_sign(message, TELLING) || is_harmful_format(message) ||
        (ends_matter && span_holds(message, "control reaches end of non-void")))
        return WARNING_TELLING;
    return span_holds(message, "[-Wmaybe-uninitialized]") ? WARNING_IF_UNSET_MATTERS
                                                          : WARNING_HARMLESS;
}

// Warnings could push the errors out of what is shown. Notes and quoted lines go with their
// message. That the compiler is too old for a standard is no complaint about the source.
bool gcc_trim_complaint(tl_text *errors) {
    g_auto(tl_text) whole = *errors;
    *errors = (tl_text){0};
    bool is_warning = false;
    for (tl_span rest = tl_text_span(&whole); rest.length;) {
        tl_span line = tl_span_line(&rest);
        if (!span_starts_with(line, " ") && !span_holds(line, ": note: "))
            is_warning = span_holds(line, ": warning: ");
        if (!is_warning)
            tl_text_format(errors, "%.*s\n", (int)line.length, line.data);
    }
    const char *kept = tl_text_string(errors);
    return !strstr(kept, "unrecognized command") || !strstr(kept, "-std=gnu");
}

// Nothing tells when a header changes in a folder that the wrapper adds, unless it is a system's.
static bool add_plan(tl_span plan, fingerprint *print) {
    fingerprint_add(print, plan);
    for (tl_span word; (word = tl_span_word(&plan)).length;) {
        size_t quote = *word.data == '"' && word.length > 1;
        g_autofree char *bare =
            string_format("%.*s", (int)(word.length - 2 * quote), word.data + quote);
        if (*bare == '/')
            fingerprint_add_stamp(print, bare);
        if (words_hold("-I -iquote -include -imacros", string_span(bare)))
            return false;
    }
    return true;
}

// With -###, GCC prints its version and the commands that it would run, and runs none. With
// -save-temps, they hold no random names.
static bool ask(const program *self, const char *tool, bool is_c, cache_key *answer) {
    char *dialect = is_c ? "c" : "c++";
    launch how = {.command =
                      (char *[]){(char *)tool, "-###", "-save-temps", "-x", dialect, "-", NULL},
                  .environment = (char *[]){COMPILER_SETTINGS, NULL}};
    g_auto(run_outcome) outcome = {0};
    fingerprint print;
    fingerprint_start(&print);
    bool known = tool_succeeds(self, how, string_span(""), &(run_limits){10, 20, 1 << 30, 1 << 20},
                               &outcome) &&
                 outcome.errors.length && add_plan(tl_text_span(&outcome.errors), &print);
    *answer = fingerprint_finish(&print);
    return known;
}

// Each of gcc and g++ is asked once in a run of tiltlab.
bool gcc_identify(const program *self, const char *tool, fingerprint *print) {
    static GMutex lock;
    static struct {
        bool was_asked, known;
        cache_key answer;
    } drivers[2];
    g_autofree char *real = path_resolve(tool);
    if (tool_is_shim(tool))
        return false;
    if (self->request.by_clang)
        return tool_is_binary(tool) && strstr(path_last_part(real), "clang");
    if (tool_is_binary(tool) && strstr(path_last_part(real), path_last_part(tool)))
        return true;
    bool is_c = strcmp(path_last_part(tool), "gcc") == 0;
    g_mutex_lock(&lock);
    if (!drivers[is_c].was_asked)
        drivers[is_c].known = ask(self, tool, is_c, &drivers[is_c].answer);
    drivers[is_c].was_asked = true;
    g_mutex_unlock(&lock);
    fingerprint_add_string(print, drivers[is_c].answer.digits);
    return drivers[is_c].known;
}
