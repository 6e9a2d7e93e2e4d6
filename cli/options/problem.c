#include "cli/options/problem.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cli/output/terminal.h"
#include "fuzz/catalogue.h"
#include "problem/builtin/builtin.h"
#include "problem/collections/collections.h"
#include "problem/formats/folder/folder.h"
#include "problem/tests/case_store.h"
#include "system/files.h"
#include "system/hangul.h"

#include <string.h>

static void explain_unknown(const char *name, const tl_error *not_built_in, tl_error *error) {
    g_auto(string_list) roots = {0};
    collections_list(&roots);
    if (path_exists(name))
        tl_error_set(error, TL_BAD_INPUT,
                     "%s is a file, and no problem. Name the problem first, or give --reference "
                     "and --generator",
                     name);
    else if (name[0] == '.' || name[0] == '/')
        tl_error_set(error, TL_BAD_INPUT, "%s: there is no such folder", name);
    else if (roots.count)
        tl_error_set(error, TL_BAD_INPUT,
                     "%s\nNor is it a folder, or one problem of your collections: `tiltlab "
                     "problems list WORD` "
                     "searches them, and `tiltlab problems add` adds another.",
                     not_built_in->message);
    else
        tl_error_set(error, TL_BAD_INPUT,
                     "%s\nFor thousands more, add a collection:\n  tiltlab problems add %s",
                     not_built_in->message, PUBLIC_COLLECTION);
}

static bool is_number(const char *word) {
    return *word && !word[strspn(word, "0123456789")] && !path_exists(word);
}

// A title may come without quotes, and the longest wins, since one is the start of three others. A
// number after it belongs to the name, which is then no title. Returns how many words it joined.
static size_t join_title(char *const *words, size_t count, tl_text *title) {
    size_t taken = 1, length = strlen(words[0]);
    bool is_title = false;
    for (size_t i = 0; i < count; i++) {
        bool goes_on = is_title && is_number(words[i]);
        tl_text_format(title, "%s%s", i ? " " : "", words[i]);
        is_title = builtin_titled(tl_text_string(title)) != NULL;
        if (is_title || goes_on) {
            taken = i + 1;
            length = title->length;
        }
    }
    tl_text_truncate(title, length);
    return taken;
}

const builtin_problem *builtin_named_by(char *const *words, size_t count) {
    g_auto(tl_text) title = {0};
    join_title(words, count, &title);
    const builtin_problem *titled = builtin_titled(tl_text_string(&title));
    return titled ? titled : builtin_find(words[0], &(tl_error){0});
}

// No title is suggested as the nearest: one that is a digit away is another problem.
static void list_titles(const char *name, tl_error *error) {
    g_auto(tl_text) all = {0};
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++)
        tl_text_format(&all, "\n  %-5s  %s", builtin->problem->id, builtin->korean_title);
    tl_error_set(error, TL_BAD_INPUT, "no problem '%s'; type one of these numbers or titles:%s",
                 name, tl_text_string(&all));
}

static void refuse_name(const command *chosen, const char *name, tl_error *error) {
    tl_error not_built_in = {0};
    if (hangul_occurs_in(name))
        list_titles(name, &not_built_in);
    else
        builtin_find(name, &not_built_in);
    if (chosen->takes_any_problem)
        explain_unknown(name, &not_built_in, error);
    else
        *error = not_built_in;
}

size_t problem_take(const command *chosen, char *const *words, size_t count, options *given,
                    tl_error *error) {
    const char *name = given->problem_name = words[0];
    if ((given->builtin = builtin_find(name, &(tl_error){0})))
        return 1;
    g_auto(tl_text) title = {0};
    size_t taken = join_title(words, count, &title);
    const builtin_problem *titled = builtin_titled(tl_text_string(&title));
    if (chosen->takes_any_problem || !titled)
        given->folder = path_is_folder(name) ? tl_duplicate(name) : collections_find(name);
    if (given->folder && !chosen->takes_any_problem)
        tl_error_set(error, TL_BAD_INPUT, "%s is for the built-in problems, and %s is none of them",
                     chosen->name, name);
    else if (!given->folder && !(given->builtin = titled))
        refuse_name(chosen, tl_text_string(&title), error);
    return given->folder ? 1 : taken;
}

bool plan_of(const options *given, case_plan *plan, tl_error *error) {
    *plan = (case_plan){.builtin = given->builtin,
                        .size = given->size,
                        .has_answer = given->has_answer,
                        .answer = given->answer};
    if (given->family && !(plan->family = family_find(given->builtin, given->family, error)))
        return false;
    return plan_check(plan, error);
}

static bool open_builtin(const options *given, problem_model *problem, tl_error *error) {
    case_plan plan;
    if (!plan_of(given, &plan, error))
        return false;
    if (given->compared.any_order)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "a built-in problem's answers have one order, so --any-order is not for it");
    *problem = problem_of_builtin(&plan);
    problem->compared.ignores_case = given->compared.ignores_case;
    if (given->exact)
        problem->compared.rule = COMPARE_BYTES;
    comparison_add_options(&given->compared, &problem->words);
    for (size_t i = 0; i < given->includes.count; i++)
        list_adopt(&problem->words, string_format("--include=%s", given->includes.items[i]));
    if (given->compared.tolerance > 0)
        list_add(
            &problem->notes,
            _("a built-in problem's answers are whole numbers, so --tolerance changes nothing"));
    return true;
}

int landlock_to_use(const options *given) {
    return given->no_sandbox ? 0 : confinement_version();
}

bool require_sandbox(const options *given, tl_error *error) {
    return given->no_sandbox || confinement_version() > 0 ||
           TL_FAIL(error, TL_FAILURE,
                   "this kernel offers no Landlock, so other people's programs cannot be confined. "
                   "If you trust them, --no-sandbox runs them with your rights");
}

static bool any_in_a_collection(const string_list *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (collections_hold(paths->items[i]))
            return true;
    return false;
}

static bool uses_a_collection(const options *given) {
    const char *const named[] = {given->folder, given->reference, given->validator, given->checker};
    bool uses = false;
    for (size_t i = 0; i < COUNT_OF(named); i++)
        uses = uses || (named[i] && collections_hold(named[i]));
    return uses || any_in_a_collection(&given->generators);
}

static bool open_folder(const options *given, bool is_audited, problem_model *problem,
                        tl_error *error) {
    if (given->size.rows || given->has_answer)
        return TL_FAIL(error, TL_BAD_INPUT, "--size and --answer are for the built-in problems");
    folder_request request = {
        .folder = given->folder,
        .name = given->problem_name,
        .reference = given->reference,
        .validator = given->validator,
        .checker = given->checker,
        .generators = given->generators.items,
        .includes = given->includes.items,
        .compared = given->compared,
        .mends_inputs =
            given->strict || (given->format && string_starts_with(given->format, "kattis")),
        .family = given->family,
        .tested = given->files.count == 1 ? given->files.items[0] : NULL,
        .time_limit = given->time_limit,
        .landlock_version = uses_a_collection(given) ? landlock_to_use(given) : 0,
        .is_audited = is_audited};
    return problem_of_folder(problem, &request, error);
}

// Whoever reads the cases reports what is wrong with them.
static void note_unused_cases(const options *given, problem_model *problem) {
    for (size_t i = 0; i < given->cases.count; i++) {
        case_store store;
        case_store_open(&store, given->cases.items[i], &(tl_error){0});
        for (size_t j = 0; j < store.files.unused.count; j++) {
            g_autofree char *path = case_store_path(&store, store.files.unused.items[j]);
            list_adopt(&problem->notes, case_file_unused_note(path));
        }
        case_store_close(&store);
    }
}

static int open_and_work(const options *given, bool is_audited, problem_work *work,
                         tl_error *error) {
    problem_model problem = {0};
    int status = 0;
    for (size_t i = 0; i < given->includes.count; i++)
        if (!path_is_folder(given->includes.items[i]))
            return TL_FAIL(error, TL_BAD_INPUT, "--include %s: is not a folder",
                           given->includes.items[i]);
    if ((uses_a_collection(given) || any_in_a_collection(&given->files) ||
         any_in_a_collection(&given->rejected)) &&
        !require_sandbox(given, error))
        return status;
    bool is_open = given->builtin ? open_builtin(given, &problem, error)
                                  : open_folder(given, is_audited, &problem, error);
    if (given->no_sandbox)
        list_add(&problem.words, "--no-sandbox");
    note_unused_cases(given, &problem);
    if (is_open)
        status = work(given, &problem, error);
    problem_close(&problem);
    return status;
}

int with_problem(const options *given, problem_work *work, tl_error *error) {
    return open_and_work(given, false, work, error);
}

int with_audited_problem(const options *given, problem_work *work, tl_error *error) {
    return open_and_work(given, true, work, error);
}

bool prepare_problem(const options *given, problem_model *problem, int needs, tl_error *error) {
    if (problem->place) {
        progress_start("");
        progress_stage(_("building"));
    }
    bool ready = problem_prepare(problem, needs, given->jobs, error);
    if (problem->place)
        progress_end();
    for (size_t i = 0; i < problem->notes.count; i++)
        say("note: %s", problem->notes.items[i]);
    list_free(&problem->notes);
    return ready;
}

void put_problem(json_object *result, const problem_model *problem) {
    if (problem->title)
        json_put_string(result, KEY_TITLE, problem->title);
    if (problem->place)
        json_put_string(result, KEY_PROBLEM_PATH, problem->place);
}
