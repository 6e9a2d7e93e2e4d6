#include "cli/results.h"

#include "base/memory.h"
#include "cli/table.h"
#include "fuzz/cases.h"
#include "system/files.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

const char *out_folder(const options *given) {
    return given->out ? given->out : "tiltlab-out";
}

json_object *search_result_of(const char *name, const options *given, uint64_t seed, uint64_t cases,
                              double seconds) {
    json_object *result = json_result(name, given->subject->problem->id);
    json_put_count(result, "cases", cases);
    json_put_real(result, "seconds", seconds);
    json_put_count(result, "seed", seed);
    if (given->inject)
        json_put_string(result, "inject", given->inject);
    return result;
}

char *findings_folder(const options *given) {
    return string_format("%s/findings/%s", out_folder(given), given->subject->problem->id);
}

char *finding_stem(const options *given, tl_span text) {
    char *folder = findings_folder(given);
    char *stem =
        string_format("%s/%012llx", folder, (unsigned long long)(signature_of(text) >> 16));
    free(folder);
    return stem;
}

string_list repeat_command(const char *name, const options *given) {
    string_list words = {0};
    list_add(&words, program_invocation_name);
    list_add(&words, name);
    list_add(&words, given->subject->problem->id);
    if (given->inject) {
        list_add(&words, "--inject");
        list_add(&words, given->inject);
    }
    return words;
}

bool save_repeat(string_list *words, const char *stem, json_object *result, tl_error *error) {
    tl_text line = {0};
    text_add_command(&line, words->items);
    list_free(words);
    char *input = string_format("%s.in", stem), *path = string_format("%s.cmd", stem);
    json_put_string(result, "saved", input);
    json_put_string(result, "repeat", line.data);
    tl_text_add(&line, "\n");
    bool saved = file_write(path, tl_text_span(&line), error);
    free(path);
    free(input);
    tl_text_free(&line);
    return saved;
}

bool record_solver_finding(const options *given, const solver_list *solvers,
                           const solver_finding *finding, json_object *result, tl_error *error) {
    if (!finding->input)
        return true;
    const tl_problem *problem = given->subject->problem;
    tl_text text = {0};
    problem->write(finding->input, &text);
    json_put_span(result, "input", tl_text_span(&text));
    json_put_string(result, "reason", tl_text_string(&finding->reason));
    json_object *answers = json_put_array(result, "solver_answers");
    for (size_t i = 0; i < solvers->count; i++) {
        json_object *entry = json_put_object(answers, NULL);
        json_put_string(entry, "solver", solvers->solvers[i]->name);
        json_put_string(entry, "answer", tl_text_string(&finding->answers[i]));
    }
    char *stem = finding_stem(given, tl_text_span(&text));
    bool saved = case_save(problem, finding->input, &finding->expected, stem, error);
    if (saved) {
        string_list words = repeat_command("check", given);
        list_add(&words, "--case");
        list_adopt(&words, string_format("%s.in", stem));
        saved = save_repeat(&words, stem, result, error);
    }
    free(stem);
    tl_text_free(&text);
    return saved;
}

void print_whereabouts(const json_object *result) {
    if (!json_member(result, "saved"))
        return;
    table lines = {.alignment = "ll"};
    table_add(&lines, "Saved:");
    table_add(&lines, "%s", json_string(result, "saved"));
    table_add(&lines, "Repeat:");
    table_add(&lines, "%s", json_string(result, "repeat"));
    putchar('\n');
    table_print(&lines, "");
}

void print_solver_finding(const json_object *result) {
    if (!json_member(result, "input"))
        return;
    printf("%sFinding:%s %s\n", colour(BAD), colour(PLAIN), json_string(result, "reason"));
    const char *input = json_string(result, "input");
    print_block("Input", (tl_span){input, strlen(input)});
    json_object *answers = json_member(result, "solver_answers");
    table grid = {.alignment = "ll"};
    for (size_t i = 0; i < json_length(answers); i++) {
        table_add(&grid, "%s", json_string(json_item(answers, i), "solver"));
        table_add(&grid, "%s", json_string(json_item(answers, i), "answer"));
    }
    printf("\n%s", json_string(result, "log"));
    table_print(&grid, "");
    print_whereabouts(result);
}

void publish(const options *given, json_object *result, const char *label,
             void (*print)(const json_object *result), tl_error *error) {
    char *name = string_format("%s-%s%s%.100s.json", json_string(result, "command"),
                               given->subject->problem->id, label ? "-" : "", label ? label : "");
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter) && !strchr(".-+", *letter) &&
            (unsigned char)*letter < 0x80)
            *letter = '_';
    json_save(result, out_folder(given), name, error);
    free(name);
    if (given->json) {
        print_json(result);
    } else {
        print(result);
        json_object_put(result);
    }
}

void print_names(const json_object *names) {
    for (size_t i = 0; i < json_length(names); i++)
        printf("%s%s", i ? ", " : "", json_object_get_string(json_item(names, i)));
}

void put_solver_names(json_object *result, const solver_list *solvers) {
    json_object *names = json_put_array(result, "solvers");
    for (size_t i = 0; i < solvers->count; i++)
        json_put_string(names, NULL, solvers->solvers[i]->name);
}
