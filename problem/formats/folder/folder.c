// Puts a problem folder's problem together from its files and the options.
#include "problem/programs/state.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/random.h"
#include "base/translation.h"
#include "problem/collections/collections.h"
#include "problem/tests/case_files.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/spelling.h"

#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_SECONDS = 2,
    DEFAULT_MEGABYTES = 512,
    MEGABYTES_OF_TESTCASE_AC = 256,
    OUTPUT_BYTES = 32 << 20,
    POOL_SIZE = 400
};
// A process here needs this much before it has done anything.
enum { LEAST_MEGABYTES = 8 };

static void close_problem(problem_model *problem) {
    g_autofree folder_state *shared = problem->own;
    part_list all = shared->all;
    free(shared->references.items);
    free(shared->generators.items);
    free(shared->single_generators.items);
    test_cases_free(&shared->stored);
    for (size_t i = 0; i < all.count; i++)
        part_free(all.items[i]);
    free(all.items);
    list_free(&shared->includes);
    metadata_free(&shared->metadata);
    layout_free(&shared->layout);
}

static void *open_context(const problem_model *problem) {
    folder_context *own = tl_allocate(1, sizeof *own);
    own->shared = problem->own;
    own->grower = grower_new();
    own->opened_at = clock_seconds();
    part_runner_open(&own->runner, own->shared->all.count);
    return own;
}

static void close_context(void *context) {
    g_autofree folder_context *own = context;
    part_runner_close(&own->runner);
    grower_free(own->grower);
    scratch_remove(own->scratch);
}

static const case_source SOURCE = {
    .generate = folder_generate,
    .validate = folder_validate,
    .write_entry = folder_write_entry,
    .read_entry = folder_read_entry,
    .mutate_entry = folder_mutate_entry,
    .count_parts = folder_count_parts,
    .shrink = folder_simplify,
    .admit = folder_admit,
    .features = folder_features,
    .split = folder_split,
    .shape = folder_shape,
    .grow = folder_climb,
};

static const problem_table TABLE = {
    .prepare = folder_prepare,
    .close = close_problem,
    .open_context = open_context,
    .close_context = close_context,
    .answer = folder_answer,
    .check = folder_check,
    .write_package = folder_write_package,
    .advise_build = folder_advise_build,
};

static void replace_parts(problem_model *problem, part_role role, const char *option,
                          char *const *paths, tl_error *error) {
    folder_layout *layout = &((folder_state *)problem->own)->layout;
    if (!paths || !*paths)
        return;
    list_free(&layout->parts[role]);
    list_free(&layout->foreign[role]);
    for (; *paths; paths++) {
        int descriptor = file_open(*paths, error);
        if (descriptor >= 0)
            close(descriptor);
        list_add(&layout->parts[role], *paths);
        list_adopt(&problem->words, string_format("%s=%s", option, *paths));
    }
}

static void apply_options(problem_model *problem, tl_error *error) {
    folder_state *shared = problem->own;
    const folder_request *request = &shared->request;
    replace_parts(problem, ROLE_REFERENCE, "--reference",
                  (char *[]){(char *)request->reference, NULL}, error);
    replace_parts(problem, ROLE_GENERATOR, "--generator", request->generators, error);
    replace_parts(problem, ROLE_VALIDATOR, "--validator",
                  (char *[]){(char *)request->validator, NULL}, error);
    replace_parts(problem, ROLE_CHECKER, "--checker", (char *[]){(char *)request->checker, NULL},
                  error);
    comparison_add_options(&request->compared, &problem->words);
    list_add_all(&shared->includes, request->includes);
    for (size_t i = 0; i < shared->includes.count; i++)
        list_adopt(&problem->words, string_format("--include=%s", shared->includes.items[i]));
    collections_add_header_folders(problem->place, &shared->includes);
}

// Going on without a validator or a checker that is there would give false findings.
static void check_roles(problem_model *problem, tl_error *error) {
    const folder_layout *layout = &((const folder_state *)problem->own)->layout;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const string_list *parts = &layout->parts[role], *foreign = &layout->foreign[role];
        bool is_single = role == ROLE_VALIDATOR || role == ROLE_CHECKER;
        if (is_single && parts->count > 1)
            tl_error_set(error, TL_BAD_INPUT, "%s and %s: there can be only one; choose with --%s",
                         parts->items[0], parts->items[1],
                         role == ROLE_VALIDATOR ? "validator" : "checker");
        if (foreign->count && parts->count == 0 && (is_single || role == ROLE_REFERENCE))
            tl_error_set(error, TL_BAD_INPUT, "%s: is in no language that tiltlab can build",
                         foreign->items[0]);
        for (size_t i = 0; i < foreign->count; i++)
            list_adopt(
                &problem->notes,
                string_format(_("%s is in no language that tiltlab can build, and is not used"),
                              foreign->items[i]));
    }
    for (size_t i = 0; i < layout->unused.count; i++)
        list_adopt(&problem->notes, case_file_unused_note(layout->unused.items[i]));
}

static void narrow_to_family(folder_layout *layout, const char *family, tl_error *error) {
    string_list *generators = &layout->parts[ROLE_GENERATOR], names = {0}, kept = {0};
    for (size_t i = 0; i < generators->count; i++) {
        const char *name = path_last_part(generators->items[i]);
        list_adopt(&names, string_format("%.*s", (int)strcspn(name, "."), name));
        if (strcmp(name, family) == 0 || strcmp(names.items[i], family) == 0)
            list_add(&kept, generators->items[i]);
    }
    if (kept.count == 0)
        spelling_fail(N_("generator"), family, &names, error);
    list_free(&names);
    list_free(generators);
    *generators = kept;
    list_free(&layout->parts[ROLE_SINGLE_GENERATOR]);
    list_free(&layout->inputs);
    list_free(&layout->answers);
}

static uint64_t signature_of_files(const string_list *paths) {
    uint64_t signature = 0;
    g_auto(tl_text) text = {0};
    for (size_t i = 0; i < paths->count; i++)
        if (file_read(paths->items[i], &text, &(tl_error){0}))
            signature = scramble(signature + signature_of(tl_text_span(&text)));
    return signature;
}

// People use one folder, and one brute.py, for problem after problem. An earlier finding is legal
// only if the validator says so, or else if the sources of cases are still the same.
static void name_problem(problem_model *problem) {
    const folder_layout *layout = &((const folder_state *)problem->own)->layout;
    const char *name = path_last_part(problem->place);
    bool is_file = !path_is_folder(problem->place) && strrchr(name, '.') > name;
    int length = is_file ? (int)(strrchr(name, '.') - name) : (int)strlen(name);
    problem->id = length ? string_format("%.*s", length, name) : tl_duplicate("problem");
    uint64_t signature = signature_of(string_span(problem->place));
    const string_list *generators = &layout->parts[ROLE_GENERATOR];
    if (layout->parts[ROLE_VALIDATOR].count == 0)
        signature += signature_of_files(generators->count ? generators : &layout->inputs);
    problem->storage =
        string_format("%.*s-%08x", (int)tl_span_clip(string_span(problem->id), 200).length,
                      problem->id, (unsigned)signature);
}

static const char *first_named(const folder_request *request) {
    const char *const named[] = {request->folder, request->reference,
                                 request->generators ? request->generators[0] : NULL,
                                 request->validator};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i])
            return named[i];
    return request->checker;
}

static bool read_folder(problem_model *problem, tl_error *error) {
    folder_state *shared = problem->own;
    const char *name = shared->request.name;
    list_adopt(&problem->words, string_format("%s%s", name[0] == '-' ? "./" : "", name));
    g_autofree char *folder = path_without_last_slashes(shared->request.folder);
    bool read = layout_read(folder, &shared->layout, error) &&
                metadata_read(folder, &shared->metadata, error);
    list_add_all(&problem->notes, shared->metadata.notes.items);
    return read;
}

// The default comparisons of Kattis, Polygon and Library Checker all go by tokens.
static bool is_package(const char *folder) {
    static const char *const marks[] = {"problem.yaml", "problem.xml", "info.toml"};
    bool is_marked = false;
    for (size_t i = 0; folder && i < COUNT_OF(marks); i++) {
        g_autofree char *path = string_format("%s/%s", folder, marks[i]);
        is_marked |= path_exists(path);
    }
    return is_marked;
}

static void choose_comparison(problem_model *problem) {
    const folder_state *shared = problem->own;
    const string_list *checkers = &shared->layout.parts[ROLE_CHECKER];
    g_auto(string_list) given = {0};
    comparison_add_options(&shared->request.compared, &given);
    problem->checker = checkers->count ? checkers->items[0] : NULL;
    if (problem->checker && given.count)
        list_adopt(&problem->notes, string_format(_("%s judges the outputs, so %s changes nothing"),
                                                  problem->checker, given.items[0]));
    problem->compared = shared->request.compared;
    if (problem->compared.rule != COMPARE_AS_USUAL)
        return;
    if (shared->metadata.exists)
        problem->compared.rule = COMPARE_TOKENS_OR_DRAWING;
    else
        problem->compared.rule =
            is_package(shared->request.folder) ? COMPARE_TOKENS : COMPARE_LINES;
}

bool problem_of_folder(problem_model *problem, const folder_request *request, tl_error *error) {
    folder_state *shared = tl_allocate(1, sizeof *shared);
    shared->request = *request;
    shared->growth_ceiling = shared->slow_ceiling = SIZE_MAX;
    char *place = realpath(first_named(request), NULL);
    *problem = (problem_model){.table = &TABLE,
                               .source = &SOURCE,
                               .own = shared,
                               .place = place ? place : tl_duplicate(first_named(request)),
                               .output_bytes = OUTPUT_BYTES,
                               .pool_size = POOL_SIZE};
    if (request->folder && !read_folder(problem, error))
        return false;
    apply_options(problem, error);
    check_roles(problem, error);
    name_problem(problem);
    if (request->family)
        narrow_to_family(&shared->layout, request->family, error);
    const problem_metadata *metadata = &shared->metadata;
    problem->title = metadata->title ? tl_duplicate(metadata->title) : NULL;
    problem->seconds = metadata->seconds > 0 ? metadata->seconds : (double)DEFAULT_SECONDS;
    problem->megabytes = metadata->exists ? MEGABYTES_OF_TESTCASE_AC : DEFAULT_MEGABYTES;
    if (metadata->megabytes)
        problem->megabytes = greater(metadata->megabytes, LEAST_MEGABYTES);
    choose_comparison(problem);
    problem->generates = shared->layout.parts[ROLE_GENERATOR].count > 0;
    problem->validates = shared->layout.parts[ROLE_VALIDATOR].count > 0;
    list_add_all(&problem->known_wrong, shared->layout.parts[ROLE_KNOWN_WRONG].items);
    if (error->kind == TL_NO_ERROR)
        folder_add_parts(problem);
    return error->kind == TL_NO_ERROR;
}
