#include "cli/options/own_folder.h"

#include "cli/output/terminal.h"
#include "problem/formats/folder/names.h"
#include "system/files.h"

static bool is_named_like_a_generator(const char *path) {
    return name_says_generator(path_last_part(path));
}

static bool is_description(const char *path) {
    return g_str_has_suffix(path, ".spec");
}

static void take_programs(problem_options *options, string_list *generators, command_line *line) {
    GPtrArray *words = line->words;
    size_t taken = 0;
    for (guint i = 1; i < words->len;) {
        const char *word = words->pdata[i];
        if (is_description(word) && !options->spec) {
            options->spec = word;
        } else if (!path_is_source(word) || taken == 2 || (taken == 0 && options->reference)) {
            i++;
            continue;
        } else if (taken++ == 0) {
            options->reference = word;
        } else {
            list_add(generators, word);
        }
        g_ptr_array_remove_index(words, i);
    }
    // With the files in another order, a right program would be blamed.
    const char *tested = words->pdata[0];
    if (taken &&
        (is_named_like_a_generator(options->reference) || is_named_like_a_generator(tested)) &&
        !(taken == 2 && is_named_like_a_generator(generators->items[generators->count - 1])))
        refuse(line,
               "%s looks like a generator; the order is your program, the reference, the "
               "generator",
               is_named_like_a_generator(tested) ? tested : options->reference);
}

char *take_own_folder(problem_options *options, string_list *generators, bool has_cases,
                      command_line *line) {
    const char *first = line->words->len ? line->words->pdata[0] : NULL;
    if (!line->chosen->may_lack_problem || line->command || !first || !path_is_source(first) ||
        path_is_folder(first))
        return NULL;
    bool is_complete_with_cases = has_cases && options->reference;
    take_programs(options, generators, line);
    if ((options->reference || options->interactor) &&
        (generators->count || options->spec || options->samples || is_complete_with_cases))
        return NULL;
    options->lies_beside_program = true;
    return path_folder(first);
}

static void add_part(tl_text *parts, const char *format, const char *path) {
    if (!path)
        return;
    g_autofree char *part = string_format(format, path_last_part(path));
    tl_text_format(parts, "%s%s", parts->length ? ", " : "", part);
}

void say_what_lies_beside(const problem_model *problem) {
    g_auto(tl_text) parts = {0};
    add_part(&parts, _("the reference %s"), problem_program(problem, ROLE_REFERENCE));
    add_part(&parts, _("the interactor %s"), problem_program(problem, ROLE_INTERACTOR));
    add_part(&parts, _("the description %s"), problem->spec_path);
    add_part(&parts, _("the generator %s"), problem_program(problem, ROLE_GENERATOR));
    add_part(&parts, _("the validator %s"), problem_program(problem, ROLE_VALIDATOR));
    add_part(&parts, _("the checker %s"), problem_program(problem, ROLE_CHECKER));
    size_t tests = problem_test_count(problem);
    if (tests) {
        tl_text_add(&parts, parts.length ? ", " : "");
        tl_text_format(&parts, P_("%zu sample", "%zu samples", tests), tests);
    }
    g_autofree char *sentence = string_format(_("Using %s."), tl_text_string(&parts));
    if (parts.length)
        say_and_keep(sentence);
}
