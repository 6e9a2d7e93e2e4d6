#include "runner/build/attempts.h"

#include "base/memory.h"
#include "base/translation.h"

#include <string.h>

static const char *const STANDARDS[] = {"c++23", "c++20", "c++17", "c++14",
                                        "c++11", "c17",   "c11",   "c99"};

static bool is_cpp(const char *standard) {
    return standard[1] == '+';
}

// The first of the language's attempts whose compiler could take the standard, or NULL.
static const build_attempt *model_for(const language *row, const char *standard) {
    for (int i = 0; standard && i < MOST_ATTEMPTS && row->attempts[i].standard; i++)
        if (is_cpp(row->attempts[i].standard) == is_cpp(standard))
            return &row->attempts[i];
    return NULL;
}

static void add_attempt(attempt_list *attempts, build_attempt attempt, const char *standard) {
    for (size_t i = 0; standard && i < attempts->count; i++)
        if (strcmp(attempts->items[i].standard, standard) == 0 &&
            attempts->items[i].is_lenient == attempt.is_lenient)
            return;
    attempt.standard = standard;
    attempts->items[attempts->count++] = attempt;
}

// The row's attempt with the standard, and then the lenient one that may follow it. GCC lets that
// override even -pedantic-errors.
static void add_standard(const program *self, attempt_list *attempts, const build_attempt *model,
                         const char *standard) {
    add_attempt(attempts, *model, standard);
    const build_attempt *next = model + 1;
    if (next < self->language->attempts + MOST_ATTEMPTS && next->is_lenient &&
        !build_flags_are_strict(&self->flags))
        add_attempt(attempts, *next, standard);
}

static bool is_known(const char *standard) {
    for (size_t i = 0; i < COUNT_OF(STANDARDS); i++)
        if (strcmp(standard, STANDARDS[i]) == 0)
            return true;
    return false;
}

bool attempts_plan(const program *self, attempt_list *attempts, tl_error *error) {
    const char *wanted = self->request.standard;
    if (wanted && !is_known(wanted))
        return TL_FAIL(error, TL_BAD_INPUT, "%s: there is no standard called %s",
                       self->request.path, wanted);
    attempts->count = 0;
    const build_attempt *model = model_for(self->language, wanted);
    const build_attempt *usual = self->language->attempts;
    add_standard(self, attempts, model ? model : usual, model ? wanted : usual->standard);
    if (self->flags.has_users)
        return true;
    if (wanted && model && strcmp(wanted, "c++23") == 0)
        add_attempt(attempts, *model, "c++20");
    for (int i = 0; i < MOST_ATTEMPTS && usual[i].command; i++)
        add_attempt(attempts, usual[i], usual[i].standard);
    return true;
}

void attempt_add_note(program *self, const build_attempt *attempt) {
    const char *wanted = self->request.standard;
    if (!model_for(self->language, wanted)) {
        if (attempt->note)
            list_add(&self->notes, _(attempt->note));
    } else if (strcmp(wanted, attempt->standard) != 0) {
        list_adopt(&self->notes,
                   string_format(_("It does not compile as C%s, so it was built as C%s."),
                                 wanted + 1, attempt->standard + 1));
    }
}
