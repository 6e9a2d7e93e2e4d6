#include "problem/kinds/solutions.h"

#include "base/memory.h"
#include "system/encoding.h"
#include "system/folders/walk.h"
#include "system/folders/zip.h"

#include <string.h>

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

// A student's link may lead anywhere.
static void add_files(string_list *files, const char *given) {
    g_auto(string_list) names = {0};
    if (path_is_folder(given))
        folder_walk_without_links(given, &names, &(tl_error){0});
    else
        list_add(files, given);
    for (size_t i = 0; i < names.count; i++) {
        g_autofree char *path = string_format("%s/%s", given, names.items[i]);
        if (!path_is_link(path))
            list_add(files, path);
    }
}

// One that cannot be unpacked is left to whoever judges it.
static void add_unpacked(solution_sources *self, string_list *files, size_t place,
                         zip_tally *tally) {
    if (!self->unpacked && !(self->unpacked = scratch_make(NULL, &(tl_error){0})))
        return;
    g_autofree char *folder = string_format("%s/%zu", self->unpacked, place);
    if (zip_unpack(&(zip_job){files->items[place], "", folder, tally}, &(tl_error){0}))
        add_files(files, folder);
}

static void add_tested(solution_sources *self, char *const *tested, bool opens_zips) {
    g_auto(string_list) files = {0};
    for (; tested && *tested; tested++)
        add_files(&files, *tested);
    zip_tally tally = {0};
    for (size_t i = 0, zips = 0; i < files.count && self->paths.count < MOST_READ; i++) {
        if (path_is_source(files.items[i]))
            list_add(&self->paths, files.items[i]);
        else if (opens_zips && path_is_zip(files.items[i]) && zips++ < MOST_READ)
            add_unpacked(self, &files, i, &tally);
    }
}

// NULL if none of them has a function for certain.
static const char *commonest_name(const solution_source *sources, size_t count) {
    tl_span best = {0};
    for (size_t i = 0, most = 0; i < count; i++) {
        tl_span name = sources[i].found.signature.name;
        size_t votes = 0;
        for (const solution_source *each = sources; each < sources + count; each++)
            votes += each->form >= SOLUTION_WITH_TESTS && !each->found.rival.length &&
                     tl_span_equal(each->found.signature.name, name);
        best = votes > most ? name : best;
        most = MAX(most, votes);
    }
    return best.length ? string_kept(span_string(best)) : NULL;
}

solution_sources solutions_read(const problem_model *problem, char *const *tested,
                                bool opens_zips) {
    solution_sources self = {0};
    const char *reference = problem_program(problem, ROLE_REFERENCE);
    list_add_all(&self.paths, (char *[]){(char *)reference, NULL});
    size_t first_tested = self.paths.count;
    add_tested(&self, tested, opens_zips);
    self.count = self.paths.count;
    self.items = tl_allocate(self.count + 1, sizeof *self.items);
    self.reference = reference ? self.items : NULL;
    if (tested && self.count == first_tested + 1 && !tested[1] &&
        strcmp(tested[0], self.paths.items[first_tested]) == 0)
        self.only_tested = &self.items[first_tested];
    program_kind kind = problem->kind;
    for (size_t i = 0; i < self.count; i++) {
        solution_source *each = &self.items[i];
        kind.is_reference = i < first_tested;
        read_source(each, self.paths.items[i], &kind);
        self.tested_by_form[each->form] += !kind.is_reference;
        if (kind.is_reference && !kind.function)
            kind.function = commonest_name(each, 1);
    }
    self.name = kind.function ? kind.function : commonest_name(self.items, self.count);
    // The tested sources may be the first to tell which of the reference's functions is meant.
    if (reference && self.name && !kind.function)
        read_source(self.items, reference,
                    &(program_kind){.function = self.name, .is_reference = true});
    return self;
}

void solutions_free(solution_sources *self) {
    for (size_t i = 0; i < self->count; i++) {
        tl_text_free(&self->items[i].source);
        found_function_free(&self->items[i].found);
    }
    free(self->items);
    list_free(&self->paths);
    scratch_remove(self->unpacked);
}
