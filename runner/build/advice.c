#include "runner/build/advice.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/source/java.h"

#include <string.h>

static const char PYTHON_2[] = N_("This is Python 2, and it was run as Python 3. Write print(...), "
                                  "input() and range(), or run it as a command: -- python2 FILE");

// A row applies if the compiler's complaint holds one of its signs, which lie between bars.
typedef struct {
    const char *languages, *signs, *advice;
} advice_row;

// Not translated: the signs.
static const advice_row ON_COMPLAINTS[] = {
    {" python pypy ",
     "Missing parentheses in call to 'print'|Missing parentheses in call to 'exec'", PYTHON_2},
    {" c c++ ", "scanf_s|printf_s|gets_s|strcpy_s|strcat_s|fopen_s|freopen_s",
     N_("scanf_s and the other functions that end in _s are Microsoft's, and a judge does not have "
        "them. Write scanf, with no size after a string. Visual Studio takes it if the file starts "
        "with #define _CRT_SECURE_NO_WARNINGS.")},
    {" c c++ ", "conio.h: No such|indows.h: No such",
     N_("conio.h and windows.h are Microsoft's, and a judge does not have them. Remove the "
        "#include, "
        "and calls such as _getch() and system(\"pause\"); getchar() reads one character.")},
    {" kotlin ", "since language version|incompatible version of Kotlin|..<",
     N_("It uses a feature that is newer than the installed kotlinc. Put a newer one on PATH.")},
    {" c# ", "error CS",
     N_("It was built with Mono's compiler, which knows C# 7. Build newer C# with dotnet, and give "
        "the result as a command after --.")},
};

// Not translated: what Kotlin's library has gained since version 1.3, which is Debian's.
static const char NEWER_KOTLIN[] =
    "readln readlnOrNull ArrayDeque sumOf maxOrNull minOrNull maxByOrNull minByOrNull maxOfOrNull "
    "minOfOrNull removeFirst removeLast removeFirstOrNull removeLastOrNull appendLine buildList "
    "code digitToInt lowercase uppercase runningFold runningReduce scan countOneBits";

static bool holds_one_of(tl_span text, const char *signs) {
    for (const char *sign = signs; *sign; sign += *sign == '|') {
        size_t length = strcspn(sign, "|");
        if (memmem(text.data, text.length, sign, length))
            return true;
        sign += length;
    }
    return false;
}

static void advise_on_kotlin(program *self) {
    for (tl_span names = string_span(NEWER_KOTLIN), name; (name = tl_span_word(&names)).length;) {
        // Not translated: the words of kotlinc.
        g_autofree char *complaint =
            string_format("unresolved reference: %.*s\n", (int)name.length, name.data);
        bool is_missed = span_holds(tl_text_span(&self->build_log), complaint);
        if (is_missed) {
            tl_text_format(
                &self->build_log,
                _("\nNewer versions of Kotlin have `%.*s`, so the source is probably too new "
                  "for the installed kotlinc. Put a newer one on PATH.\n"),
                (int)name.length, name.data);
            return;
        }
    }
}

static bool has_java_main(tl_span source) {
    for (tl_span before = {"", 0}, token; (token = java_next_token(&source)).length; before = token)
        if (tl_span_equal(before, string_span("void")) && tl_span_equal(token, string_span("main")))
            return true;
    return false;
}

static bool asks_for_python_2(const program *self) {
    tl_span source = tl_text_span(&self->source), first_line = tl_span_line(&source);
    return self->language->runs_on == RUNTIME_PYTHON && span_starts_with(first_line, "#!") &&
           holds_one_of(first_line, "python2|pypy2");
}

void advise_on_build(program *self) {
    if (asks_for_python_2(self))
        list_add(&self->notes, _("Its first line names Python 2, and it was run as Python 3."));
    if (self->built && self->language->names_file_by_class && self->companions.count == 0 &&
        !has_java_main(tl_text_span(&self->source))) {
        self->built = false;
        tl_text_add(&self->build_log, _("It has no main method. A judge starts `public static void "
                                        "main(String[] args)` in a class called Main.\n"));
    } else if (!self->built) {
        g_autofree char *name = string_format(" %s ", self->language->name);
        for (size_t i = 0; i < COUNT_OF(ON_COMPLAINTS); i++)
            if (strstr(ON_COMPLAINTS[i].languages, name) &&
                holds_one_of(tl_text_span(&self->build_log), ON_COMPLAINTS[i].signs))
                tl_text_format(&self->build_log, "\n%s\n", _(ON_COMPLAINTS[i].advice));
        if (strcmp(name, " kotlin ") == 0)
            advise_on_kotlin(self);
    }
}

const char *advice_on_exception(const program *self, tl_span message) {
    // Not translated: the words of Python.
    bool is_python_2 =
        self->language->runs_on == RUNTIME_PYTHON &&
        holds_one_of(message, "name 'raw_input' is not|name 'xrange' is not|"
                              "No module named 'Queue'|has no attribute 'maxint'|"
                              "has no attribute 'iteritems'|has no attribute 'has_key'");
    return is_python_2 ? _(PYTHON_2) : NULL;
}
