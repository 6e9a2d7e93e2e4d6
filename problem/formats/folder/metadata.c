#include "problem/formats/folder/metadata.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/files.h"
#include "system/settings/yaml_file.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static const double LARGEST_LIMIT = 1e6, LARGEST_MILLISECONDS = 1e9, LARGEST_SCORE = 1e6;

static void read_codes(const yaml_file *file, const yaml_node_t *node, problem_model *problem) {
    if (node && !yaml_is_mapping(node)) {
        yaml_refuse(file, node, _("codes needs lines such as `correct.cpp: cpp14`"));
        return;
    }
    for (size_t i = 0; i < yaml_count(node); i++) {
        list_add(&problem->tagged_files, yaml_text(yaml_key_at(file, node, i)));
        list_add(&problem->language_tags, yaml_text(yaml_value_at(file, node, i)));
    }
}

// A misspelt key would change every student's score.
// Not translated: keys.
static const char KEYS_OF_A_GROUP[] = "name score where",
                  KEYS_OF_OTHERS[] = "codes groups subtasks url";

static bool has_keys_of_a_group(const yaml_file *file, const yaml_node_t *node) {
    for (size_t i = 0; yaml_is_mapping(node) && i < yaml_count(node); i++)
        if (!words_hold(KEYS_OF_A_GROUP, string_span(yaml_text(yaml_key_at(file, node, i)))))
            return false;
    return yaml_member(file, node, "score");
}

static bool read_group(const yaml_file *file, const yaml_node_t *key, const yaml_node_t *node,
                       problem_model *problem) {
    const char *name = yaml_text(key ? key : yaml_member(file, node, "name"));
    if (!*name || !has_keys_of_a_group(file, node))
        return yaml_refuse(file, node,
                           _("a group has a name, a score and perhaps rules, as in `- {name: "
                             "small, score: 30, where: N <= 10}`"));
    if (groups_find(&problem->groups, name))
        return yaml_refuse(file, node, _("there are two groups called %s"), name);
    if (problem->groups.count > MOST_GROUPS_BY_RULES)
        return yaml_refuse(file, node, _("there are more than %d groups"), MOST_GROUPS_BY_RULES);
    test_group *group = groups_add(&problem->groups, name, problem->groups.items[0]);
    group->scoring = SCORE_ALL_OR_NOTHING;
    group->most_score = yaml_number(file, yaml_member(file, node, "score"), "score", LARGEST_SCORE);
    const yaml_node_t *rules = yaml_member(file, node, "where");
    if (*yaml_text(rules))
        list_add(&group->rules, yaml_text(rules));
    else
        yaml_words(file, rules, "where", &group->rules);
    return file->error->kind == TL_NO_ERROR;
}

static void read_groups(const yaml_file *file, const yaml_node_t *node, problem_model *problem) {
    if (!node)
        return;
    groups_add(&problem->groups, "", NULL);
    problem->groups.are_scored = problem->groups.go_by_rules = true;
    if (yaml_count(node) == 0)
        read_group(file, NULL, node, problem);
    for (size_t i = 0; i < yaml_count(node); i++)
        if (!read_group(file, yaml_key_at(file, node, i), yaml_value_at(file, node, i), problem))
            return;
}

// Without its setting a problem has other limits, and nothing else would show that.
static void note_if_misspelt(const yaml_file *file, const yaml_node_t *key, string_list *notes) {
    static const struct {
        const char *letters, *key;
    } meant[] = {{"timelimit", "timeLimitMs"}, {"memorylimit", "memoryLimitMb"},
                 {"outputonly", "outputOnly"}, {"specialjudge", "isSpecialJudge"},
                 {"subtask", "groups"},        {"group", "groups"}};
    g_auto(tl_text) letters = {0};
    for (const char *letter = yaml_text(key); *letter; letter++)
        tl_text_repeat(&letters, (char)tolower((unsigned char)*letter),
                       isalpha((unsigned char)*letter) != 0);
    for (size_t i = 0; i < COUNT_OF(meant); i++)
        if (strstr(tl_text_string(&letters), meant[i].letters))
            list_add_format(notes, _("%s:%zu: this key is not read; did you mean %s?"), file->path,
                            key->start_mark.line + 1, meant[i].key);
}

static void read_comparison(const yaml_file *file, const yaml_node_t *value,
                            problem_model *problem) {
    static const struct {
        const char *word;
        comparison_rule rule;
    } rules[] = {{"lines", COMPARE_LINES}, {"tokens", COMPARE_TOKENS}, {"exact", COMPARE_BYTES}};
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (strcmp(yaml_text(value), rules[i].word) == 0)
            problem->compared.rule = rules[i].rule;
    if (problem->compared.rule == COMPARE_AS_USUAL)
        yaml_refuse(file, value, _("compare takes lines, tokens or exact"));
}

static const char *file_named(const yaml_node_t *value) {
    return yaml_is_empty(value) ? NULL : string_kept(tl_duplicate(yaml_text(value)));
}

static void read_entry(const yaml_file *file, const yaml_node_t *name, const yaml_node_t *value,
                       problem_model *problem) {
    const char *key = yaml_text(name);
    if (strcmp(key, "title") == 0 && *yaml_text(value)) {
        free(problem->title);
        problem->title = tl_duplicate(yaml_text(value));
    } else if (strcmp(key, "timeLimitMs") == 0) {
        problem->seconds = yaml_number(file, value, key, LARGEST_MILLISECONDS) / 1000;
    } else if (strcmp(key, "memoryLimitMb") == 0) {
        problem->megabytes = (int)ceil(yaml_number(file, value, key, LARGEST_LIMIT));
    } else if (strcmp(key, "outputOnly") == 0) {
        problem->has_no_input = yaml_truth(file, value, key);
    } else if (strcmp(key, "isSpecialJudge") == 0) {
        free(problem->asks_for_a_checker);
        problem->asks_for_a_checker =
            yaml_truth(file, value, key) ? tl_duplicate(file->path) : NULL;
    } else if (strcmp(key, "interactive") == 0) {
        free(problem->asks_for_an_interactor);
        problem->asks_for_an_interactor =
            yaml_truth(file, value, key) ? tl_duplicate(file->path) : NULL;
    } else if (strcmp(key, "inputFile") == 0) {
        problem->kind.input_file = file_named(value);
    } else if (strcmp(key, "outputFile") == 0) {
        problem->kind.output_file = file_named(value);
    } else if (strcmp(key, "compare") == 0) {
        read_comparison(file, value, problem);
    } else if (!words_hold(KEYS_OF_OTHERS, string_span(key))) {
        note_if_misspelt(file, name, &problem->notes);
    }
}

static void read_document(const yaml_file *file, problem_model *problem) {
    const yaml_node_t *root = file->root, *groups = yaml_member(file, root, "groups");
    if (root && !yaml_is_mapping(root)) {
        yaml_refuse(file, root, _("the file needs lines such as `timeLimitMs: 1000`"));
        return;
    }
    for (size_t i = 0; i < yaml_count(root); i++)
        read_entry(file, yaml_key_at(file, root, i), yaml_value_at(file, root, i), problem);
    read_codes(file, yaml_member(file, root, "codes"), problem);
    read_groups(file, groups ? groups : yaml_member(file, root, "subtasks"), problem);
}

static void note_if_misnamed(const char *folder, string_list *notes) {
    g_auto(string_list) paths = {0};
    folder_list(folder, "", &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = path_last_part(paths.items[i]);
        if (strncasecmp(name, "metadata.y", strlen("metadata.y")) == 0)
            list_adopt(notes, string_format(_("%s is not read; settings go in %s"), paths.items[i],
                                            METADATA_NAME));
    }
}

bool metadata_read(const char *folder, problem_model *problem, tl_error *error) {
    g_autofree char *path = string_format("%s/" METADATA_NAME, folder);
    g_auto(yaml_file) file = {0};
    if (!path_exists(path))
        note_if_misnamed(folder, &problem->notes);
    else if (yaml_file_open(&file, path, error))
        read_document(&file, problem);
    return error->kind == TL_NO_ERROR;
}
