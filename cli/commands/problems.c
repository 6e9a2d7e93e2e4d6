// tiltlab problems
#include "base/memory.h"
#include "cli/options/groups.h"
#include "cli/output/table.h"
#include "fuzz/catalogue.h"
#include "problem/collections/collections.h"
#include "problem/collections/library.h"
#include "problem/formats/folder/metadata.h"
#include "system/files.h"
#include "system/spelling.h"

#include <string.h>

typedef struct {
    string_list words;
    output_options output;
    bool force;
} problems_options;

static void put_if_it_matches(json_object *problems, const char *root, const char *folder,
                              const char *word) {
    g_auto(problem_model) problem = {0};
    // Using the problem shows what is wrong with it.
    metadata_read(folder, &problem, &(tl_error){0});
    const char *name = collection_name_of(root, folder);
    if (!word || strcasestr(name, word) || (problem.title && strcasestr(problem.title, word))) {
        json_object *entry = json_put_object(problems, NULL);
        json_put_string(entry, KEY_ID, name);
        json_put_string(entry, KEY_TITLE, problem.title);
        json_put_string(entry, KEY_PATH, folder);
    }
}

static char *summary_of(const char *root, size_t count) {
    return string_format(P_("%s: %s problem, in %s", "%s: %s problems, in %s", count),
                         path_last_part(root), grouped(count).digits, root);
}

static void print_list(const json_object *result) {
    const json_object *problems = json_member(result, KEY_PROBLEMS),
                      *collections = json_member(result, KEY_COLLECTIONS);
    table grid = {.alignment = "ll"};
    JSON_EACH (entry, problems) {
        table_add(&grid, "%s", json_string(entry, KEY_ID));
        if (builtin_find(json_string(entry, KEY_ID), &(tl_error){0}))
            table_add(&grid, _("%s (built in; for this one, name %s)"),
                      json_string(entry, KEY_TITLE), json_string(entry, KEY_PATH));
        else
            table_add(&grid, "%s", json_string(entry, KEY_TITLE));
    }
    table_print(&grid, "");
    fflush(stdout);
    JSON_EACH (entry, collections) {
        g_autofree char *line =
            summary_of(json_string(entry, KEY_PATH), (size_t)json_number(entry, KEY_COUNT));
        say("%s", line);
    }
    if (json_length(collections) == 0)
        say("There is no collection yet. To add one: tiltlab problems add %s", PUBLIC_COLLECTION);
    else if (json_length(problems) == 0)
        say("No number or title matches.");
}

static void list(const problems_options *given, const char *word) {
    g_auto(string_list) roots = {0};
    collections_list(&roots);
    json_object *result = json_result("problems", NULL);
    json_object *collections = json_put_array(result, KEY_COLLECTIONS),
                *problems = json_put_array(result, KEY_PROBLEMS);
    for (size_t i = 0; i < roots.count; i++) {
        g_auto(string_list) folders = {0};
        collection_problems(roots.items[i], &folders);
        json_object *entry = json_put_object(collections, NULL);
        json_put_string(entry, KEY_NAME, path_last_part(roots.items[i]));
        json_put_string(entry, KEY_PATH, roots.items[i]);
        json_put_count(entry, KEY_COUNT, folders.count);
        for (size_t j = 0; j < folders.count; j++)
            put_if_it_matches(problems, roots.items[i], folders.items[j], word);
    }
    show_result(&given->output, result, print_list);
}

static void say_done(const char *deed, const char *root) {
    g_auto(string_list) folders = {0};
    collection_problems(root, &folders);
    g_autofree char *line = summary_of(root, folders.count);
    print_line(stdout, deed, line);
}

static void add(const char *source, tl_error *error) {
    progress_start("");
    progress_stage(_("fetching"));
    g_autofree char *root = library_add(source, error);
    progress_end();
    if (!root)
        return;
    say_done(_("Added "), root);
    puts(_("When you use one of its problems, its programs will be built and run.\n"
           "They are confined, but that is no virtual machine.\n"
           "Keep only collections that you trust."));
}

// The added collections that go by this name or came from this source; with NULL, all of them.
static string_list choose_added(const char *name, tl_error *error) {
    g_auto(string_list) roots = {0}, names = {0};
    string_list chosen = {0};
    g_autofree char *home = collections_home(), *real = name ? realpath(name, NULL) : NULL;
    if (home)
        folder_list(home, "", &roots);
    for (size_t i = 0; i < roots.count; i++) {
        g_autofree char *source = library_source_of(roots.items[i]);
        list_add(&names, path_last_part(roots.items[i]));
        if (!name || strcmp(name, names.items[i]) == 0 || strcmp(real ? real : name, source) == 0)
            list_add(&chosen, roots.items[i]);
    }
    if (name && roots.count == 0)
        tl_error_set(error, TL_BAD_INPUT, "no collection '%s'; none has been added", name);
    else if (name && chosen.count == 0)
        spelling_fail(N_("collection"), name, &names, error);

    return chosen;
}

static void update(const char *name, tl_error *error) {
    g_auto(string_list) roots = choose_added(name, error);
    for (size_t i = 0; i < roots.count; i++) {
        tl_error failure = {0};
        if (!library_is_clone(roots.items[i]))
            say_done(_("Linked, and so up to date: "), roots.items[i]);
        else if (library_update(roots.items[i], &failure))
            say_done(_("Updated "), roots.items[i]);
        else
            tl_error_set(error, failure.kind, "%s: %s", path_last_part(roots.items[i]),
                         failure.message);
    }
    if (!name && roots.count == 0)
        say("No collection has been added.");
}

static void remove_one(const problems_options *given, const char *name, tl_error *error) {
    g_auto(string_list) roots = choose_added(name, error);
    if (roots.count && library_remove(roots.items[0], given->force, error))
        print_line(stdout, _("Removed "), path_last_part(roots.items[0]));
}

enum { ADD, LIST, UPDATE, REMOVE };
static const char ACTIONS[] = "add\nlist\nupdate\nremove";

static int run(void *options, tl_error *error) {
    const problems_options *given = options;
    const char *action = given->words.items[0], *argument = given->words.items[1];
    g_auto(string_list) names = {0};
    list_add_words(&names, ACTIONS);
    int chosen = spelling_find(N_("action"), action, &names, error);
    if (!argument && (chosen == ADD || chosen == REMOVE))
        tl_error_set(error, TL_BAD_INPUT, "problems %s needs %s%s", action,
                     chosen == ADD ? _("a folder or a git URL, such as ")
                                   : _("the name of a collection"),
                     chosen == ADD ? PUBLIC_COLLECTION : "");
    else if (chosen == LIST)
        list(given, argument);
    else if (given->output.json)
        tl_error_set(error, TL_BAD_INPUT, "--json goes with `problems list`");
    else if (chosen == ADD)
        add(argument, error);
    else if (chosen == UPDATE)
        update(argument, error);
    else if (chosen == REMOVE)
        remove_one(given, argument, error);
    return ALL_IS_WELL;
}

#define AT(field) FIELD(problems_options, field)

static const option_row OPTIONS[] = {{.group = OUTPUT_OPTIONS, AT(output), .without = "--out"},
                                     {.group = FORCE_OPTION, AT(force)},
                                     {.finish = take_files, AT(words)},
                                     {0}};

const command problems_command = {
    .name = "problems",
    .arguments = N_("add PATH-OR-GIT-URL, list [WORD], update [NAME], or remove NAME"),
    .heading = N_("For students"),
    .summary = N_("Keep collections of problem folders, and search them"),
    .details = N_(
        "A collection's problems can then be named by their numbers. A folder is linked to and a "
        "git URL is cloned, under the XDG data folder; only `add` and `update` use the network. "
        "TILTLAB_PROBLEMS lists more collections, separated by colons."),
    .example = "tiltlab problems list 7576",
    .options = OPTIONS,
    .options_size = sizeof(problems_options),
    .choices = ACTIONS,
    .least_files = 1,
    .most_files = 2,
    .run = run,
};
