#include "fuzz/outside/outside.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/guard/breakdown.h"
#include "runner/program.h"
#include "system/files.h"
#include "tiltlab/marble.h"

#include "fuzz/guard/guard.h"
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LONGEST_NAME = 40 };

// With -Bsymbolic a global such as `time` or `y1` is the file's own, as in a program.
#define AS_LIBRARY "-fPIC -shared -fno-semantic-interposition -Wl,-Bsymbolic,-z,relro,-z,now"
static const char FLAGS[] = "-O2 -g1 " AS_LIBRARY " -fno-gnu-unique";
// The targets have no C++ runtime of the sanitizers, which two checks would need.
static const char FUZZING_FLAGS[] =
    "-O1 -gline-tables-only -fdebug-compilation-dir=. " AS_LIBRARY
    " -fsanitize=fuzzer-no-link,address,undefined "
    "-fno-sanitize=vptr,function -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp "
    "-Wno-c++11-narrowing";

// Leaves the built file's bytes in `library`, unless it does not compile.
static bool build(program *built, const solver_file *file, bool for_fuzzing, tl_text *library,
                  tl_error *error) {
    g_autofree char *headers = shared_data_path("sources/include"),
                    *object = helper_program_path("fresh-start.o");
    program_request request = {.path = file->path,
                               .flags = for_fuzzing ? FUZZING_FLAGS : FLAGS,
                               .seconds = file->problem->seconds,
                               .megabytes = file->problem->megabytes,
                               .include_folders = (char *[]){headers, NULL},
                               .link_object = object,
                               .by_clang = for_fuzzing};
    return program_build(built, &request, error) &&
           (!built->built || file_read(built->run.items[0], library, error));
}

bool outside_build_for_fuzzing(const solver_file *file, const char *product, tl_error *error) {
    g_auto(program) built = {0};
    g_auto(tl_text) library = {0};
    if (!build(&built, file, true, &library, error))
        return false;
    if (!built.built)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: fuzz needs clang, which does not compile it:\n%s",
                       file->path, tl_text_string(&built.build_log));
    return file_write(product, tl_text_span(&library), error);
}

// The result is kept in memory: a scratch folder would hold off Ctrl-C for the whole run.
static bool build_file(outside_solvers *outside, solver_file *file, tl_error *error) {
    const language *written_in = language_find(NULL, file->path, &(tl_error){0});
    if (!written_in || !written_in->has_headers)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "%s: --add-solver takes a source in C or C++; `tiltlab stress` tests any program",
            file->path);
    g_auto(program) built = {0};
    g_auto(tl_text) library = {0};
    if (!build(&built, file, false, &library, error))
        return false;
    if (!built.built) {
        outside->faulty_path = file->path;
        outside->is_compile_error = true;
        text_set(&outside->complaint, tl_text_span(&built.build_log));
        return false;
    }
    for (size_t i = 0; i < built.notes.count; i++)
        list_adopt(&outside->notes, string_format("%s: %s", file->path, built.notes.items[i]));
    file->copy_name = tl_duplicate(built.source_name);
    text_set(&file->source, tl_text_span(&built.source));
    file->library = memfd_create("solver", MFD_CLOEXEC);
    return (file->library >= 0 && descriptor_write(file->library, tl_text_span(&library))) ||
           TL_FAIL(error, TL_FAILURE, "%s: %s", file->path, tl_cause(errno));
}

static bool is_taken(const outside_solvers *outside, const builtin_problem *builtin,
                     const char *name) {
    bool taken = g_strcmp0(outside->reserved_name, name) == 0;
    for (const tl_solver *const *solver = builtin->problem->solvers; *solver; solver++)
        taken |= strcmp((*solver)->name, name) == 0;
    for (size_t i = 0; i < outside->entries->len; i++) {
        tl_registration entry = g_array_index(outside->entries, tl_registration, i);
        taken |= entry.problem == builtin->problem && strcmp(entry.solver->name, name) == 0;
    }
    return taken;
}

// Fit for a table, a file's name and the ID/SOLVER/WORKLOAD of a benchmark, and like no other.
static char *choose_name(const outside_solvers *outside, const builtin_problem *builtin,
                         const char *wish) {
    g_autofree char *valid = g_utf8_make_valid(*wish ? wish : "solver", -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    g_auto(tl_text) plain = {0};
    for (const char *next = composed; *next && plain.length < LONGEST_NAME;
         next = g_utf8_next_char(next)) {
        if (g_unichar_isalnum(g_utf8_get_char(next)) || strchr("-.+", *next))
            tl_text_append(&plain, next, (size_t)(g_utf8_next_char(next) - next));
        else
            tl_text_add(&plain, "_");
    }
    char *name = tl_duplicate(plain.data);
    for (int number = 2; is_taken(outside, builtin, name); number++) {
        free(name);
        name = string_format("%s-%d", plain.data, number);
    }
    return name;
}

// A solver that is registered for several problems gets one guarded solver for them all.
static void add_entry(outside_solvers *outside, const builtin_problem *builtin,
                      const tl_problem *problem, const guarded_solver *wanted) {
    guarded_solver *solver = NULL;
    for (size_t i = 0; i < outside->solvers->len; i++) {
        guarded_solver *known = outside->solvers->pdata[i];
        if (known->linked == wanted->linked && known->file == wanted->file &&
            known->place == wanted->place)
            solver = known;
    }
    if (!solver) {
        solver = g_memdup2(wanted, sizeof *wanted);
        solver->solver.name =
            choose_name(outside, builtin, wanted->solver.name ? wanted->solver.name : "");
        solver->solver.summary = g_strdup(wanted->solver.summary);
        guarded_solver_init(solver);
        g_ptr_array_add(outside->solvers, solver);
    }
    g_array_append_vals(outside->entries, &(tl_registration){problem, &solver->solver}, 1);
}

static bool add_listed(outside_solvers *outside, const builtin_problem *builtin,
                       const solver_file *file, const file_listing *listing, tl_error *error) {
    g_autofree char *stem = tl_duplicate(path_last_part(file->path));
    *strrchr(stem, '.') = '\0';
    bool applies = false;
    const char *unfit = "";
    for (const struct listed_solver *entry = listing->entries;
         entry < listing->entries + listing->count; entry++) {
        bool is_asked = entry->problem == builtin->problem;
        applies |= is_asked && !*entry->unfit;
        unfit = is_asked ? entry->unfit : unfit;
        guarded_solver wanted = {{*entry->name ? entry->name : stem, entry->summary},
                                 .file = file,
                                 .place = entry->place,
                                 .may_use_globals = listing->has_fewest_tilts};
        if (!*entry->unfit)
            add_entry(outside, builtin, entry->problem, &wanted);
    }
    return applies || TL_FAIL(error, TL_BAD_INPUT, "%s: has no solver for problem %s%s%s",
                              file->path, builtin->problem->id, *unfit ? ": " : "", unfit);
}

static bool add_file(outside_solvers *outside, const builtin_problem *builtin, const char *path,
                     tl_error *error) {
    const tl_problem *problem = builtin->problem;
    solver_file *file =
        g_memdup2(&(solver_file){path, .library = -1, .problem = problem}, sizeof *file);
    g_ptr_array_add(outside->files, file);
    if (!build_file(outside, file, error))
        return false;
    g_autofree file_listing *listing = tl_allocate(1, sizeof *listing);
    breakdown failure;
    if (!guard_list(file, listing, &failure)) {
        outside->faulty_path = path;
        breakdown_describe(&failure, path, &outside->complaint);
        tl_text_format(&outside->complaint, "%s\n", _(", while its globals were being set up"));
        breakdown_locate(&failure, file, &outside->complaint);
        return false;
    }
    if (listing->refusal.kind)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: %s", path, listing->refusal.message);
    if (listing->has_fewest_tilts && problem->read != tl_marble.read)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "%s: fewest_tilts is for the marbles; for problem %s, define tl_extra_solvers", path,
            problem->id);
    if (listing->has_fewest_tilts && tl_marble_asks_route(problem))
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "%s: problem %s asks for a route, and fewest_tilts gives none; check its count "
            "with problem 13460, or define tl_extra_solvers",
            path, problem->id);
    return add_listed(outside, builtin, file, listing, error);
}

static void free_file(void *item) {
    solver_file *file = item;
    if (file->library >= 0)
        close(file->library);
    free(file->copy_name);
    tl_text_free(&file->source);
    free(file);
}

static void free_solver(void *item) {
    guarded_solver *solver = item;
    free((char *)solver->solver.name);
    free((char *)solver->solver.summary);
    free(solver);
}

bool outside_open(outside_solvers *outside, const builtin_problem *builtin,
                  const string_list *paths, tl_error *error) {
    if (!tl_extra_solvers->solver && paths->count == 0)
        return true;
    outside->files = g_ptr_array_new_with_free_func(free_file);
    outside->solvers = g_ptr_array_new_with_free_func(free_solver);
    outside->entries = g_array_new(true, false, sizeof(tl_registration));
    for (const tl_registration *extra = tl_extra_solvers; extra->solver; extra++) {
        const tl_solver *real = extra->solver;
        add_entry(outside, builtin, extra->problem,
                  &(guarded_solver){{real->name, real->summary, .unfit = real->unfit}, real});
    }
    for (size_t i = 0; i < paths->count; i++)
        if (!add_file(outside, builtin, paths->items[i], error))
            return false;
    catalogue_set_outside((const tl_registration *)outside->entries->data);
    return true;
}

void outside_close(outside_solvers *outside) {
    if (!outside->files)
        return;
    catalogue_set_outside(tl_extra_solvers);
    g_array_unref(outside->entries);
    g_ptr_array_unref(outside->solvers);
    g_ptr_array_unref(outside->files);
    list_free(&outside->notes);
    tl_text_free(&outside->complaint);
}
