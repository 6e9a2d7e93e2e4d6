#include "cli/grading/feedback.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "cli/findings/counterexample.h"
#include "cli/findings/stress_result.h"
#include "cli/grading/feedback_file.h"
#include "cli/grading/feedback_text.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/pool.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_KEPT_CASE = 1 << 16 };

bool feedback_open(feedback *self, const program_set *class, tl_error *error) {
    if (!self->folder)
        return true;
    self->class = class;
    self->students = students_of(&class->handed_in);
    self->paths = tl_allocate(class->handed_in.count, sizeof *self->paths);
    self->findings = tl_allocate(class->handed_in.count, sizeof(json_object *));
    self->keys = tl_allocate(class->handed_in.count, sizeof *self->keys);
    return folder_make(self->folder, error);
}

// The verdict stands whatever happens here.
static explained_failure explain(const feedback *self, size_t place, int jobs) {
    const problem_model *problem = self->tests.suite->problem;
    const char *name = self->class->handed_in.items[place].name;
    g_auto(program) tested = {0};
    review result = {0};
    const stress_result *outcome = &result.outcome;
    tl_error trouble = {0};
    json_object *finding = NULL;
    if (program_build(&tested, &self->class->requests[place], &trouble) && tested.built)
        review_failure(&self->tests, &tested, &self->outcomes[place], jobs, &result, &trouble);
    if (failure_exists(&outcome->search.found)) {
        finding = json_object_new_object();
        put_tested_program(finding, problem, &tested);
        json_put_string(finding, KEY_PROGRAM, name);
        json_put_string(finding, KEY_VERDICT, verdict_name(outcome->search.found.result.verdict));
        put_counterexample(finding, problem, &tested, outcome);
        put_explanation(finding, problem, outcome);
        if (result.may_be_shown)
            put_drawings(finding, problem, &outcome->search.found.item);
    }
    if (!interrupted() && (!finding || trouble.kind != TL_NO_ERROR))
        say_note("the feedback on %s has no whole explanation: %s", name,
                 trouble.kind != TL_NO_ERROR ? trouble.message
                                             : _("it did not fail a second time"));
    stress_result_free(&result.outcome);
    return (explained_failure){finding, result.may_be_shown};
}

// The table holds every student's finding at once. A whole test is in the findings folder already.
static void make_small(json_object *finding, const test_case *test) {
    static const char *const keys[] = {KEY_INPUT, KEY_EXPECTED, KEY_GOT, KEY_GOT_SIFTED};
    tl_span input = json_span(finding, KEY_INPUT);
    bool drops_case = tl_span_equal(input, tl_text_span(&test->input)) ||
                      input.length + json_span(finding, KEY_EXPECTED).length > LONGEST_KEPT_CASE;
    test_case_release(test);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tl_span text = json_span(finding, keys[i]);
        if (drops_case)
            json_object_object_del(finding, keys[i]);
        else if (text.length > LONGEST_KEPT_CASE)
            json_put_span(finding, keys[i], tl_span_clip(text, LONGEST_KEPT_CASE));
    }
}

// One class's students share it. The caller frees it.
static char *identity_of(const feedback *self, const student *owner) {
    const submission *entry = &self->class->handed_in.items[owner->first];
    const problem_model *problem = self->tests.suite->problem;
    g_autofree char *folder = path_folder(entry->student ? entry->student : entry->place);
    return string_format("%s\n%s", problem->place ? problem->place : problem->id, folder);
}

static void save(const feedback *self, const student *owner, tl_span text, tl_error *error) {
    g_autofree char *identity = identity_of(self, owner);
    feedback_file file = {self->folder, owner->name, identity};
    g_autofree char *path = feedback_file_write(&file, text, error),
                    *usual = feedback_file_usual_path(&file);
    const char *known = self->paths[owner->first] ? self->paths[owner->first] : usual;
    if (path && strcmp(path, known) != 0)
        say_note("%s may have been edited or be somebody else's, so it stays as it is; the new "
                 "feedback is %s",
                 known, path);
    for (size_t i = owner->first; path && i < owner->first + owner->count; i++) {
        free(self->paths[i]);
        self->paths[i] = tl_duplicate(path);
    }
}

// With no jobs, nothing is explained.
static void write_file_of(const feedback *self, const student *owner, int jobs, tl_error *error) {
    g_autofree char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out) {
        tl_error_set(error, TL_FAILURE, "%s", tl_cause(errno));
        return;
    }
    feedback_add_heading(out, owner->name, self->tests.suite->problem);
    for (size_t i = owner->first; i < owner->first + owner->count; i++) {
        const judgement *judged = &self->outcomes[i];
        explained_failure explained =
            jobs && judged->failed_case ? explain(self, i, jobs) : (explained_failure){0};
        feedback_add_program(out, &self->class->handed_in.items[i], &self->tests, judged,
                             explained);
        if (explained.finding)
            make_small(explained.finding, judged->failed_case);
        if (interrupted())
            json_object_put(explained.finding);
        else
            self->findings[i] = explained.finding;
    }
    if (ferror(out) | fclose(out))
        tl_error_set(error, TL_FAILURE, "%s", tl_cause(ENOMEM));
    else if (!jobs || !interrupted())
        save(self, owner, (tl_span){text, length}, error);
}

static bool was_judged(const feedback *self, const student *owner) {
    for (size_t i = owner->first; i < owner->first + owner->count; i++)
        if (self->outcomes[i].error.kind != TL_NO_ERROR)
            return false;
    return true;
}

// Empty if one of the programs cannot be told from another.
static cache_key key_of(const feedback *self, const student *owner) {
    const review_options *how = &self->options;
    g_autofree char *settings = string_format("%s %s %d%d%d", self->folder, owner->name,
                                              how->shows_tests, how->repairs, how->shows_repair);
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_string(&print, settings);
    for (size_t i = owner->first; i < owner->first + owner->count; i++) {
        if (!*self->outcomes[i].key.digits)
            return (cache_key){0};
        fingerprint_add_string(&print, self->outcomes[i].key.digits);
    }
    return fingerprint_finish(&print);
}

// Explaining takes seconds, so a file stays if it would only be written again.
static bool keep_earlier(const feedback *self, const student *owner) {
    cache_key key = key_of(self, owner);
    const json_object *first =
        *key.digits ? json_item_with(self->earlier, KEY_FEEDBACK_SHA256, key.digits) : NULL;
    g_autofree char *identity = identity_of(self, owner);
    const char *path = json_string(first, KEY_FEEDBACK);
    bool stands =
        path_exists(path) &&
        feedback_file_may_replace(&(feedback_file){self->folder, owner->name, identity}, path);
    for (size_t i = owner->first; i < owner->first + owner->count; i++) {
        self->keys[i] = key;
        stands &= self->outcomes[i].is_recalled;
    }
    for (size_t i = owner->first; stands && i < owner->first + owner->count; i++) {
        const json_object *row =
            json_item_with(self->earlier, KEY_RUN_SHA256, self->outcomes[i].key.digits);
        self->paths[i] = tl_duplicate(path);
        self->findings[i] = json_object_get(json_member(row, KEY_FINDING));
    }
    return stands;
}

void feedback_write_verdicts(feedback *self, const test_suite *suite, const judgement *outcomes,
                             tl_error *error) {
    if (self->students.count == 0)
        return;
    reviewer_open(&self->tests, suite, self->options);
    self->outcomes = outcomes;
    for (const student *owner = self->students.items;
         owner < self->students.items + self->students.count; owner++) {
        g_autofree char *path =
            feedback_file_usual_path(&(feedback_file){self->folder, owner->name});
        if (keep_earlier(self, owner))
            continue;
        if (was_judged(self, owner))
            write_file_of(self, owner, 0, error);
        else if (path_exists(path))
            say_note("%s is left as an earlier run wrote it, since not all of its programs could "
                     "be judged",
                     path);
        else if (!interrupted())
            say_note("%s is not written, since not all of its programs could be judged", path);
    }
}

typedef struct {
    const feedback *self;
    const student **waiting;
    int jobs_each;
} explaining;

static void explain_one(void *shared, uint64_t item, tl_error *error) {
    const explaining *queue = shared;
    write_file_of(queue->self, queue->waiting[item], queue->jobs_each, error);
}

static bool needs_explaining(const feedback *self, const student *owner) {
    bool has_failure = false, is_explained = false;
    for (size_t i = owner->first; i < owner->first + owner->count; i++) {
        has_failure |= self->paths[i] && self->outcomes[i].failed_case;
        is_explained |= self->findings[i] != NULL;
    }
    return has_failure && !is_explained;
}

void feedback_explain(const feedback *self, tl_error *error) {
    g_autofree const student **waiting = tl_allocate(self->students.count, sizeof(student *));
    size_t count = 0;
    for (size_t i = 0; i < self->students.count; i++)
        if (needs_explaining(self, &self->students.items[i]))
            waiting[count++] = &self->students.items[i];
    if (count == 0)
        return;
    search_budget budget = budget_of_count(count, self->jobs);
    budget.progress = progress_count;
    progress_start(_("students' failures explained"));
    progress_count(0);
    interrupt_hold(); // Until every thread has removed its scratch folder.
    pool_each(budget, explain_one, &(explaining){self, waiting, MAX(1, self->jobs / (int)count)},
              error);
    interrupt_release();
    progress_end();
}

void feedback_put_findings(const feedback *self, json_object *programs) {
    for (size_t i = 0; i < json_length(programs); i++) {
        if (!self->findings[i])
            continue;
        json_put_string(json_item(programs, i), KEY_FEEDBACK, self->paths[i]);
        if (*self->keys[i].digits)
            json_put_string(json_item(programs, i), KEY_FEEDBACK_SHA256, self->keys[i].digits);
        json_put(json_item(programs, i), KEY_FINDING, json_object_get(self->findings[i]));
    }
}

void feedback_close(feedback *self) {
    for (size_t i = 0; self->paths && i < self->class->handed_in.count; i++) {
        free(self->paths[i]);
        json_object_put(self->findings[i]);
    }
    free(self->findings);
    free(self->keys);
    free(self->paths);
    reviewer_close(&self->tests);
    students_free(&self->students);
}
