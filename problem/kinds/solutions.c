#include "problem/kinds/solutions.h"

#include "base/memory.h"
#include "system/encoding.h"
#include "system/folders/walk.h"

// Of a class, so many are enough to tell.
enum { MOST_READ = 48 };

static solution_form form_of(const found_function *found, const program_kind *kind) {
    const source_outline *outline = &found->outline;
    bool is_named =
        kind->function && tl_span_equal(found->signature.name, string_span(kind->function));
    // JavaScript may give a function any name, and so does a program its helpers.
    bool is_meant = found->signature.name.length &&
                    (is_named || found->signature.is_method ||
                     tl_span_equal(found->signature.name, string_span(USUAL_FUNCTION)) ||
                     (!found->is_guess && !outline->runs && !outline->reads));
    if (!outline->runs)
        return is_meant ? SOLUTION_FUNCTION : SOLUTION_UNCLEAR;
    return is_meant && !outline->reads ? SOLUTION_WITH_TESTS : SOLUTION_PROGRAM;
}

// Most sources are programs, and are told from the rest without being taken apart.
static bool may_be_function(const language *row, tl_span source, const program_kind *kind) {
    return row->as_function && (kind->function || row->as_function->naming == NAMED_FREELY ||
                                span_holds(source, "olution"));
}

static void read_source(solution_source *self, const char *path, const program_kind *kind) {
    tl_text_free(&self->source);
    found_function_free(&self->found);
    *self = (solution_source){path, .form = SOLUTION_PROGRAM};
    const language *row = language_find(NULL, path, &(tl_error){0});
    if (!row || !file_read_regular(path, &self->source))
        return;
    text_to_utf8(&self->source);
    if (may_be_function(row, tl_text_span(&self->source), kind)) {
        self->found = function_find(row, tl_text_span(&self->source), kind);
        self->form = form_of(&self->found, kind);
    }
}

static void add_tested(string_list *paths, const char *given) {
    g_auto(string_list) files = {0};
    if (path_is_folder(given))
        folder_walk_paths(given, &files, &(tl_error){0});
    else
        list_add(&files, given);
    for (size_t i = 0; i < files.count && paths->count < MOST_READ; i++)
        if (path_is_source(files.items[i]))
            list_add(paths, files.items[i]);
}

solution_sources solutions_read(const problem_model *problem, char *const *tested) {
    solution_sources self = {0};
    const char *reference = problem_program(problem, ROLE_REFERENCE);
    list_add_all(&self.paths, (char *[]){(char *)reference, NULL});
    size_t first_tested = self.paths.count;
    for (char *const *each = tested; each && *each; each++)
        add_tested(&self.paths, *each);
    self.count = self.paths.count;
    self.items = tl_allocate(self.count + 1, sizeof *self.items);
    self.reference = reference ? self.items : NULL;
    if (self.count == first_tested + 1 && !tested[1] && !path_is_folder(tested[0]))
        self.only_tested = &self.items[first_tested];
    program_kind kind = problem->kind;
    size_t namer = 0;
    for (size_t i = 0; i < self.count; i++) {
        solution_source *each = &self.items[i];
        kind.is_reference = each == self.reference;
        read_source(each, self.paths.items[i], &kind);
        self.tested_by_form[each->form] += i >= first_tested;
        if (!kind.function && each->form >= SOLUTION_WITH_TESTS && !each->found.rival.length) {
            kind.function = string_kept(span_string(each->found.signature.name));
            namer = i;
        }
    }
    // A tested source may be the first to tell which of the reference's functions is meant.
    kind.is_reference = true;
    if (reference && namer)
        read_source(self.items, self.paths.items[0], &kind);
    self.name = kind.function;
    return self;
}

void solutions_free(solution_sources *self) {
    for (size_t i = 0; i < self->count; i++) {
        tl_text_free(&self->items[i].source);
        found_function_free(&self->items[i].found);
    }
    free(self->items);
    list_free(&self->paths);
}
