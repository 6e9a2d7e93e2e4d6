// Says how a problem folder's parts are built, and gets ready those that a command needs.
#include "problem/programs/state.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "cases/tape/tape.h"
#include "problem/collections/collections.h"
#include "problem/compare/compare.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/order.h"
#include "system/workers.h"

#include <string.h>
#include <strings.h>

enum { PART_MEGABYTES = 1024, SANITIZED_MEGABYTES = 4096 };
// For validators and checkers: with testlib, nearly as fast to run as -O2 and far quicker to build.
static const char READER_FLAGS[] = "-Og -fwhole-program";
// Less the checks of what never changes an answer on a judge's machine.
static const char SANITIZERS[] = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all "
                                 "-fno-sanitize=alignment,vla-bound,nonnull-attribute,shift-base";

static bool lies_in_folder(const problem_model *problem, const char *path) {
    g_autofree char *folder = path_folder(path), *real = realpath(folder, NULL);
    return real && strcmp(real, problem->place) == 0;
}

static bool is_same_file(const char *first, const char *second) {
    g_autofree char *one = realpath(first, NULL), *other = realpath(second, NULL);
    return one && other && strcmp(one, other) == 0;
}

static bool is_part(const folder_state *shared, const char *path) {
    for (int role = 0; role < ROLE_COUNT; role++)
        for (size_t i = 0; i < shared->layout.parts[role].count; i++)
            if (is_same_file(shared->layout.parts[role].items[i], path))
                return true;
    return false;
}

// The folder's own programs follow its conventions, also when they are the ones being tested.
void folder_advise_build(const problem_model *problem, program_request *request) {
    const folder_state *shared = problem->own;
    request->include_folders = shared->request.includes;
    if (shared->request.landlock_version && collections_hold(request->path))
        request->confined =
            (confinement){.landlock_version = shared->request.landlock_version,
                          .home = lies_in_folder(problem, request->path) ? problem->place : NULL};
    if (!is_part(shared, request->path))
        return;
    request->include_folders = shared->includes.items;
    if (path_has_ending(request->path, ".cpp"))
        request->standard = "c++23";
    if (lies_in_folder(problem, request->path))
        metadata_language(&shared->metadata, path_last_part(request->path), &request->language,
                          &request->standard);
}

static void parts_add(part_list *list, problem_part *part) {
    list->items = tl_reallocate(list->items, list->count + 1, sizeof(problem_part *));
    list->items[list->count++] = part;
}

static problem_part *add_part(const problem_model *problem, const char *path, const char *flags) {
    folder_state *shared = problem->own;
    program_request request = problem_request(problem, path);
    request.megabytes = greater(request.megabytes, PART_MEGABYTES);
    const language *row = language_find(request.language, path, &(tl_error){0});
    if (row && row->has_sanitizers)
        request.flags = flags;
    problem_part *part = part_new(path, shared->all.count, request);
    parts_add(&shared->all, part);
    return part;
}

// The likely fastest comes first, since it answers every case; the program under test comes last.
static size_t rank_of_reference(const problem_model *problem, const char *path) {
    const char *tested = ((const folder_state *)problem->own)->request.tested;
    const language *row = language_find(NULL, path, &(tl_error){0});
    bool is_brute = strncasecmp(path_last_part(path), "brute", strlen("brute")) == 0;
    size_t rank = row && row->has_sanitizers ? 0 : 1 + (size_t)(row ? row->time_factor : 1);
    return rank + (is_brute ? 100 : 0) + (tested && is_same_file(tested, path) ? 1000 : 0);
}

static void add_references(problem_model *problem) {
    folder_state *shared = problem->own;
    const string_list *paths = &shared->layout.parts[ROLE_REFERENCE];
    g_autofree size_t *ranks = tl_allocate(paths->count, sizeof *ranks);
    for (size_t i = 0; i < paths->count; i++)
        ranks[i] = rank_of_reference(problem, paths->items[i]);
    g_autofree size_t *order = order_by_weight(ranks, paths->count);
    for (size_t i = 0; i < paths->count; i++) {
        parts_add(&shared->references, add_part(problem, paths->items[order[i]], NULL));
        list_add(&problem->references, paths->items[order[i]]);
    }
    const char *tested = shared->request.tested;
    problem_part *last = paths->count ? shared->references.items[paths->count - 1] : NULL;
    if (last && tested && is_same_file(tested, last->path))
        shared->tested_reference = last;
    if (paths->count == 1 && shared->tested_reference)
        list_adopt(
            &problem->notes,
            string_format(_("%s is the only reference, so it is compared with itself"), tested));
}

void folder_add_parts(problem_model *problem) {
    folder_state *shared = problem->own;
    const string_list *paths = shared->layout.parts;
    add_references(problem);
    for (size_t i = 0; i < paths[ROLE_GENERATOR].count; i++) {
        problem_part *part = add_part(problem, paths[ROLE_GENERATOR].items[i], NULL);
        part->request.repeatable = true;
        if (part->request.path)
            tape_prepare_request(&part->request, &part->owned);
        parts_add(&shared->generators, part);
    }
    for (size_t i = 0; i < paths[ROLE_SINGLE_GENERATOR].count; i++)
        parts_add(&shared->single_generators,
                  add_part(problem, paths[ROLE_SINGLE_GENERATOR].items[i], NULL));
    if (paths[ROLE_VALIDATOR].count)
        shared->validator = add_part(problem, paths[ROLE_VALIDATOR].items[0], READER_FLAGS);
    if (paths[ROLE_CHECKER].count)
        shared->checker = add_part(problem, paths[ROLE_CHECKER].items[0], READER_FLAGS);
}

// A problem whose reference is missing can still be tried on the cases that state their answers.
static bool keep_to_stated_answers(problem_model *problem) {
    folder_state *shared = problem->own;
    size_t answered = 0;
    for (size_t i = 0; i < shared->layout.answers.count; i++)
        answered += *shared->layout.answers.items[i] != '\0';
    if (shared->references.count || !problem->generates || !answered || shared->request.is_audited)
        return false;
    problem->generates = false;
    shared->generators.count = shared->single_generators.count = 0;
    list_add(&problem->notes,
             _("there is no reference (correct*, reference* or brute*), so no "
               "generator is used, and only inputs with an answer file are tried"));
    return true;
}

static bool read_stored(const folder_state *shared, size_t place, test_case *item,
                        tl_error *error) {
    const char *input = shared->layout.inputs.items[place],
               *answer = shared->layout.answers.items[place];
    test_case_clear(item);
    tl_text_add(&item->name, input);
    item->answered = *answer;
    if (!file_read(input, &item->input, error) ||
        (item->answered && !file_read(answer, &item->expected, error)))
        return false;
    text_make_plain(&item->input);
    text_make_plain(&item->expected);
    recipe_set(item, (case_recipe){.origin = FROM_FILE}, string_span(""));
    return item->answered || shared->references.count ||
           TL_FAIL(error, TL_BAD_INPUT,
                   "%s: has no .ans or .out file beside it, and there is no reference", input);
}

static bool load_stored(problem_model *problem, bool only_answered, tl_error *error) {
    folder_state *shared = problem->own;
    const folder_layout *layout = &shared->layout;
    test_cases loaded = {0};
    g_auto(test_case) item = {0};
    if (shared->metadata.has_no_input && layout->inputs.count == 0) {
        // Not translated: a case's name ends up in the names of a test set's files.
        tl_text_add(&item.name, "no input");
        recipe_set(&item, (case_recipe){.origin = FROM_FILE}, string_span(""));
        test_cases_add(&loaded, &item);
    }
    for (size_t i = 0; i < layout->inputs.count && error->kind == TL_NO_ERROR; i++)
        if ((!only_answered || *layout->answers.items[i]) && read_stored(shared, i, &item, error))
            test_cases_add(&loaded, &item);
    g_autofree size_t *order = test_cases_by_size(&loaded);
    for (size_t i = 0; i < loaded.count; i++)
        test_cases_add(&shared->stored, &loaded.items[order[i]]);
    test_cases_free(&loaded);
    problem->fixed_count = shared->stored.count + shared->single_generators.count;
    problem->costly_count = shared->single_generators.count;
    for (size_t i = 0; i < shared->stored.count; i++)
        problem->costly_count += shared->stored.items[i].large;
    return error->kind == TL_NO_ERROR;
}

static bool has_what_is_needed(const problem_model *problem, int needs, tl_error *error) {
    const folder_state *shared = problem->own;
    const char *folder = shared->request.folder;
    bool answers = shared->references.count || (shared->stored.count && !problem->generates);
    if ((needs & NEEDS_ANSWERS) && !answers)
        return folder ? TL_FAIL(error, TL_BAD_INPUT,
                                problem->generates ? _("%s: has no reference (correct*, reference* "
                                                       "or brute*) to answer the generator's cases")
                                                   : _("%s: has no reference (correct*, reference* "
                                                       "or brute*), and no .in files with answers"),
                                folder)
                      : TL_FAIL(error, TL_BAD_INPUT,
                                "--reference is needed: the program whose answers count as right");
    if ((needs & NEEDS_FIXED) && !problem->generates && problem->fixed_count == 0)
        return folder ? TL_FAIL(error, TL_BAD_INPUT,
                                "%s: has no cases: no generator*, gen.*, singlegen* or .in file",
                                folder)
                      : TL_FAIL(error, TL_BAD_INPUT, "there are no cases: give --generator too");
    return true;
}

typedef struct {
    part_list parts;
    atomic_size_t next;
} build_queue;

static void build_next(void *shared) {
    build_queue *queue = shared;
    for (size_t i = queue->next++; i < queue->parts.count; i = queue->next++)
        part_ready(queue->parts.items[i], &(tl_error){0});
}

// One reference that can be built is enough.
static bool settle_first_reference(problem_model *problem, tl_error *error) {
    folder_state *shared = problem->own;
    part_list *references = &shared->references;
    size_t usable = 0;
    while (usable < references->count && !part_ready(references->items[usable], &(tl_error){0}))
        usable++;
    if (usable == references->count || (usable > 0 && shared->request.is_audited))
        return references->count == 0 || part_ready(references->items[0], error);
    for (size_t i = 0; i < usable; i++)
        list_adopt(&problem->notes, string_format(_("%s cannot be built, and is not used"),
                                                  references->items[i]->path));
    references->count -= usable;
    memmove(references->items, references->items + usable,
            references->count * sizeof(problem_part *));
    const problem_part *first = references->items[0];
    if (first->built.language && first->built.language->has_sanitizers &&
        !shared->sanitized_reference) {
        shared->sanitized_reference = add_part(problem, first->path, SANITIZERS);
        shared->sanitized_reference->request.exact_megabytes = SANITIZED_MEGABYTES;
    }
    return true;
}

static bool build_needed(problem_model *problem, int needs, int jobs, tl_error *error) {
    const folder_state *shared = problem->own;
    build_queue queue = {0};
    if (shared->validator)
        parts_add(&queue.parts, shared->validator);
    if (shared->checker && (needs & NEEDS_ANSWERS))
        parts_add(&queue.parts, shared->checker);
    for (size_t i = 0; i < shared->generators.count && (needs & NEEDS_GENERATED); i++)
        parts_add(&queue.parts, shared->generators.items[i]);
    for (size_t i = 0; i < shared->single_generators.count && (needs & NEEDS_FIXED); i++)
        parts_add(&queue.parts, shared->single_generators.items[i]);
    size_t required = queue.parts.count;
    bool cross_checks = (needs & NEEDS_GENERATED) && !shared->request.is_audited;
    for (size_t i = 0; i < shared->references.count && (needs & NEEDS_ANSWERS); i++)
        if (i == 0 || (cross_checks && shared->references.items[i] != shared->tested_reference))
            parts_add(&queue.parts, shared->references.items[i]);
    workers_run(lesser(jobs, greater((int)queue.parts.count, 1)), build_next, &queue);
    for (size_t i = 0; i < required; i++)
        part_ready(queue.parts.items[i], error);
    free(queue.parts.items);
    return error->kind == TL_NO_ERROR &&
           (!(needs & NEEDS_ANSWERS) || settle_first_reference(problem, error));
}

// Where tiltlab cannot take over a generator's randomness, only the generator can honour the seed.
static void note_unrepeatable_generators(problem_model *problem) {
    const folder_state *shared = problem->own;
    problem_context context = problem_context_open(problem);
    context.deadline = clock_seconds(); // The note is not worth a wait.
    for (uint32_t i = 0; i < shared->generators.count; i++) {
        const problem_part *part = shared->generators.items[i];
        case_recipe recipe = {.origin = FROM_GENERATOR, .number = i, .seed = 1};
        g_auto(test_case) first = {0}, second = {0};
        if (!part->request.link_object && !part->request.prelude &&
            folder_run_generator(&context, recipe, NULL, &first) == WORK_DONE &&
            folder_run_generator(&context, recipe, NULL, &second) == WORK_DONE &&
            !tl_span_equal(tl_text_span(&first.input), tl_text_span(&second.input)))
            list_adopt(&problem->notes,
                       string_format(_("%s ignores the seed in its first argument, so --seed will "
                                       "not repeat this run"),
                                     part->path));
    }
    problem_context_close(&context, &(tl_error){0});
}

bool folder_prepare(problem_model *problem, int needs, int jobs, tl_error *error) {
    const folder_state *shared = problem->own;
    bool needs_stored = (needs & (NEEDS_FIXED | NEEDS_ANSWERS)) && shared->stored.count == 0;
    bool only_answered = (needs & NEEDS_ANSWERS) && keep_to_stated_answers(problem);
    if ((needs_stored && !load_stored(problem, only_answered, error)) ||
        !has_what_is_needed(problem, needs, error) || !build_needed(problem, needs, jobs, error))
        return false;
    if (needs & NEEDS_GENERATED)
        note_unrepeatable_generators(problem);
    return true;
}
