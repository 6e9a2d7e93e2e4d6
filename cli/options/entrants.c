#include "cli/options/entrants.h"

#include "base/memory.h"
#include "cli/options/flags.h"
#include "cli/options/requests.h"
#include "cli/output/results.h"

static void add_teachers_files(const options *given, const problem_model *problem,
                               string_list *paths) {
    const char *const named[] = {problem->place,   given->suite,     given->reference,
                                 given->validator, given->checker,   given->feedback,
                                 given->baseline,  out_folder(given)};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i])
            list_add(paths, named[i]);
    list_add_all(paths, given->generators.items);
}

static program_request request_for(const options *given, const problem_model *problem,
                                   const submission *entry) {
    program_request request =
        plain_request_of(given, problem, entry->command.count ? NULL : entry->path);
    request.command = entry->command.items;
    request.language = entry->language ? entry->language : request.language;
    return request;
}

bool entrants_gather(const options *given, const problem_model *problem, char *const *paths,
                     confining which, entrants *found, tl_error *error) {
    if (given->language && !language_find(given->language, "", error))
        return false;
    add_teachers_files(given, problem, &found->hidden);
    g_auto(string_list) teachers = {0};
    list_add_all(&teachers, found->hidden.items);
    list_add_all(&teachers, given->includes.items);
    submissions *all = &found->handed_in;
    bool gathered =
        submissions_gather(&(class_request){paths, given->command, given->language, teachers.items,
                                            found->known, found->known_count},
                           all, error);
    for (size_t i = 0; i < all->notes.count; i++)
        say("note: %s", all->notes.items[i]);
    if (!gathered)
        return false;
    submissions_add_places(all, &found->hidden);
    found->requests = tl_allocate(all->count, sizeof *found->requests);
    for (size_t i = 0; i < all->count; i++) {
        found->requests[i] = request_for(given, problem, &all->items[i]);
        if (which != CONFINE_ALL && !all->items[i].student)
            continue;
        if (!require_sandbox(given, error))
            return false;
        found->requests[i].confined = (confinement){.landlock_version = landlock_to_use(given),
                                                    .hidden = found->hidden.items,
                                                    .home = all->items[i].home,
                                                    .never_preloaded = true};
    }
    flags_assign(given, found->requests, all->count);
    return true;
}

void entrants_free(entrants *found) {
    submissions_free(&found->handed_in);
    free(found->requests);
    list_free(&found->hidden);
}
