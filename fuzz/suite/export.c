#include "fuzz/suite/export.h"

#include "base/memory.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sha2.h>
#include <stdio.h>
#include <string.h>

enum { KATTIS_SAMPLES = 2 };

const char *const SUITE_FORMAT_NAMES[FORMAT_COUNT] = {"plain", "kattis", "kattis-legacy"};

// The reference's where it can be had: which route the fastest solver finds may depend on the
// machine.
static void answer_of(const tl_problem *problem, const void *input, tl_answer *answer) {
    tl_call call =
        tl_call_open(problem, problem->solvers[tl_solver_declines(problem->solvers[0], input)]);
    tl_solve(&call, input, answer);
    tl_call_close(&call);
}

static void put_hash(json_object *entry, const char *key, tl_text *text) {
    char digest[SHA256_DIGEST_STRING_LENGTH];
    json_put_string(entry, key, SHA256Data((const uint8_t *)text->data, text->length, digest));
    tl_text_free(text);
}

static void describe_case(const test_suite *suite, size_t place, json_object *entry) {
    const tl_problem *problem = suite->subject->problem;
    tl_text text = {0};
    tl_answer answer;
    json_put_string(entry, "name", suite->names.items[place]);
    problem->write(suite->cases.items[place], &text);
    put_hash(entry, "input_sha256", &text);
    answer_of(problem, suite->cases.items[place], &answer);
    tl_answer_write(problem, &answer, &text);
    put_hash(entry, "answer_sha256", &text);
    json_object *catches = json_put_array(entry, "catches");
    for (size_t fault = 0; fault < suite->faults.count; fault++)
        if (suite->catches[place] >> fault & 1)
            json_put_string(catches, NULL, suite->faults.solvers[fault]->name);
}

json_object *suite_manifest(const test_suite *suite) {
    json_object *manifest = json_result("suite", suite->subject->problem->id);
    json_object *cases = json_put_array(manifest, "cases"),
                *faults = json_put_array(manifest, "faults");
    json_object *missed = json_put_array(manifest, "missed");
    for (size_t place = 0; place < suite->cases.count; place++)
        describe_case(suite, place, json_put_object(cases, NULL));
    for (size_t fault = 0; fault < suite->faults.count; fault++) {
        json_object *entry = json_put_object(faults, NULL);
        json_put_string(entry, "name", suite->faults.solvers[fault]->name);
        json_put_count(entry, "killers", suite_killers(suite, fault));
        if (suite_killers(suite, fault) == 0)
            json_put_string(missed, NULL, suite->faults.solvers[fault]->name);
    }
    return manifest;
}

bool suite_may_export(const char *folder, bool force, tl_error *error) {
    if (path_exists(folder) && !path_is_folder(folder))
        return folder_make(folder, error);
    if (!force && !folder_is_empty(folder))
        return TL_FAIL(error, TL_BAD_INPUT, "%s: is not empty; --force replaces the suite in it",
                       folder);
    char *target = realpath(folder, NULL), *here = realpath(".", NULL);
    size_t length = target ? strlen(target) : 0;
    if (target && here && strncmp(target, here, length) == 0 &&
        (length == 1 || strchr("/", here[length])))
        tl_error_set(error, TL_BAD_INPUT,
                     "%s: holds the current folder, and a suite is put in place as a whole; name a "
                     "folder of its own",
                     folder);
    free(here);
    free(target);
    return error->kind == TL_NO_ERROR;
}

static bool write_cases(const test_suite *suite, suite_format format, const char *folder,
                        tl_error *error) {
    const tl_problem *problem = suite->subject->problem;
    for (size_t i = 0; i < suite->cases.count && !interrupted(); i++) {
        const char *group = i < KATTIS_SAMPLES ? "data/sample/" : "data/secret/";
        char *stem = string_format("%s/%s%s", folder, format == FORMAT_PLAIN ? "" : group,
                                   suite->names.items[i]);
        tl_answer answer;
        answer_of(problem, suite->cases.items[i], &answer);
        bool saved = case_save(problem, suite->cases.items[i], &answer, stem, error);
        free(stem);
        if (!saved)
            return false;
    }
    return !interrupted();
}

static bool belongs_to_a_suite(const char *name) {
    static const char *const parts[] = {"data",
                                        "statement",
                                        "problem_statement",
                                        "submissions",
                                        "problem.yaml",
                                        "input_validators",
                                        "output_validator",
                                        "output_validators",
                                        ".",
                                        ".."};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strcmp(name, parts[i]) == 0)
            return true;
    return string_ends_with(name, ".in") || string_ends_with(name, ".ans") ||
           string_ends_with(name, ".out");
}

static void move_other_files(const char *from, const char *to) {
    DIR *old = opendir(from);
    for (const struct dirent *entry; old && (entry = readdir(old));) {
        char *path = string_format("%s/%s", to, entry->d_name);
        if (!belongs_to_a_suite(entry->d_name) && strcmp(entry->d_name, "manifest.json") != 0)
            renameat(dirfd(old), entry->d_name, AT_FDCWD, path);
        free(path);
    }
    if (old)
        closedir(old);
}

static bool put_in_place(const char *fresh, const char *target, tl_error *error) {
    if (rename(fresh, target) == 0)
        return true;
    char *aside = string_format("%s-old", fresh);
    bool placed = rename(target, aside) == 0 && rename(fresh, target) == 0;
    if (placed) {
        move_other_files(aside, target);
    } else {
        tl_error_set(error, TL_FAILURE, "%s: cannot replace the folder: %s", target,
                     strerror(errno));
        rename(aside, target);
    }
    free(aside);
    return placed;
}

bool suite_export(const test_suite *suite, json_object *manifest, suite_format format,
                  const char *folder, tl_error *error) {
    char *target = folder_make(folder, error) ? realpath(folder, NULL) : NULL;
    char *scratch = target ? scratch_make(target, error) : NULL;
    char *fresh = string_format("%s/suite", scratch ? scratch : "");
    bool exported = scratch && write_cases(suite, format, fresh, error) &&
                    (format == FORMAT_PLAIN || kattis_write_parts(suite, format, fresh, error)) &&
                    json_save(manifest, fresh, "manifest.json", error) &&
                    put_in_place(fresh, target, error);
    free(fresh);
    free(target);
    scratch_remove(scratch);
    return exported;
}
