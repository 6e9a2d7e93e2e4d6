#include "cli/feedback.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cli/counterexample.h"
#include "cli/feedback_text.h"
#include "cli/stress_result.h"
#include "judge/review.h"
#include "runner/fingerprint.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <stdatomic.h>
#include <string.h>

static char *path_of(const feedback *self, const student *owner) {
    const char *folder = self->given->feedback;
    return string_format("%s%s%s.txt", folder, string_ends_with(folder, "/") ? "" : "/",
                         owner->name);
}

static bool may_write(const char *path, tl_error *error) {
    tl_text earlier = {0};
    bool is_free = !path_exists(path) ||
                   (read_regular_file(path, &earlier) && is_feedback(tl_text_span(&earlier)));
    tl_text_free(&earlier);
    return is_free || TL_FAIL(error, TL_BAD_INPUT,
                              "%s: is no feedback of tiltlab's, and would be replaced; give "
                              "--feedback another folder",
                              path);
}

bool feedback_open(feedback *self, const options *given, const entrants *class, tl_error *error) {
    if (!given->feedback)
        return true;
    *self = (feedback){given, class, students_of(&class->handed_in),
                       .paths = tl_allocate(class->handed_in.count, sizeof *self->paths),
                       .findings = tl_allocate(class->handed_in.count, sizeof(json_object *))};
    bool is_open = folder_make(given->feedback, error);
    for (size_t i = 0; i < self->roll.count && is_open; i++) {
        char *path = path_of(self, &self->roll.items[i]);
        is_open = may_write(path, error);
        free(path);
    }
    return is_open;
}

// As `stress` would put it, or NULL. The verdict stands whatever happens here.
static json_object *finding_of(const feedback *self, size_t place, int jobs) {
    const task *problem = self->suite->problem;
    program tested;
    stress_result outcome = {0};
    tl_error trouble = {0};
    json_object *finding = NULL;
    if (program_build(&tested, &self->class->requests[place], &trouble) && tested.built)
        review_failure(self->suite, &tested, &self->outcomes[place], jobs, &outcome, &trouble);
    if (failure_exists(&outcome.search.found)) {
        finding = json_object_new_object();
        put_tested_program(finding, problem, &tested);
        json_put_string(finding, KEY_VERDICT, verdict_name(outcome.search.found.result.verdict));
        put_counterexample(finding, problem, &tested, &outcome);
        put_explanation(finding, problem, &outcome);
    }
    if (!interrupted() && (!finding || trouble.kind != TL_NO_ERROR))
        say("note: the feedback on %s has no whole explanation: %s", program_name(&tested.request),
            trouble.kind != TL_NO_ERROR ? trouble.message : _("it did not fail a second time"));
    stress_result_free(&outcome);
    program_free(&tested);
    return finding;
}

// With no jobs, nothing is explained.
static bool write_file_of(const feedback *self, const student *owner, int jobs, tl_error *error) {
    page sheet = {.is_plain = true};
    feedback_add_heading(&sheet, owner->name, self->suite->problem);
    for (size_t i = owner->first; i < owner->first + owner->count; i++) {
        const judgement *judged = &self->outcomes[i];
        bool explains = jobs && judged->failed_case && judged->error.kind == TL_NO_ERROR;
        self->findings[i] = explains ? finding_of(self, i, jobs) : NULL;
        feedback_add_program(&sheet, &self->class->handed_in.items[i], self->suite, judged,
                             self->findings[i]);
    }
    char *path = path_of(self, owner);
    bool written = !interrupted() && file_write(path, tl_text_span(&sheet.text), error);
    free(path);
    tl_text_free(&sheet.text);
    return written;
}

static bool was_judged(const feedback *self, const student *owner) {
    for (size_t i = owner->first; i < owner->first + owner->count; i++)
        if (self->outcomes[i].error.kind != TL_NO_ERROR)
            return false;
    return true;
}

void feedback_write_verdicts(feedback *self, const test_suite *suite, const judgement *outcomes,
                             tl_error *error) {
    self->suite = suite;
    self->outcomes = outcomes;
    for (size_t i = 0; i < self->roll.count; i++) {
        const student *owner = &self->roll.items[i];
        char *path = path_of(self, owner);
        if (!was_judged(self, owner) && path_exists(path))
            say("note: %s is left as an earlier run wrote it, since not all of its programs could "
                "be judged",
                path);
        else if (!was_judged(self, owner))
            say("note: %s is not written, since not all of its programs could be judged", path);
        else if (write_file_of(self, owner, 0, error))
            for (size_t j = owner->first; j < owner->first + owner->count; j++)
                self->paths[j] = tl_duplicate(path);
        free(path);
    }
}

typedef struct {
    const feedback *sheets;
    size_t *waiting, count; // Places on the roll.
    int jobs_each;
    tl_error *errors;
    atomic_size_t next, done;
} explaining;

static void explain_next(void *shared) {
    explaining *queue = shared;
    for (size_t i = queue->next++; i < queue->count && !interrupted(); i = queue->next++) {
        write_file_of(queue->sheets, &queue->sheets->roll.items[queue->waiting[i]],
                      queue->jobs_each, &queue->errors[i]);
        progress_count(++queue->done);
    }
}

static bool needs_explaining(const feedback *self, const student *owner) {
    for (size_t i = owner->first; i < owner->first + owner->count; i++)
        if (self->paths[i] && self->outcomes[i].failed_case)
            return true;
    return false;
}

void feedback_explain(const feedback *self, tl_error *error) {
    if (self->roll.count == 0)
        return;
    explaining queue = {self, tl_allocate(self->roll.count, sizeof *queue.waiting),
                        .errors = tl_allocate(self->roll.count, sizeof *queue.errors)};
    for (size_t i = 0; i < self->roll.count; i++)
        if (needs_explaining(self, &self->roll.items[i]))
            queue.waiting[queue.count++] = i;
    if (queue.count) {
        int jobs = self->given->jobs,
            workers = queue.count < (size_t)jobs ? (int)queue.count : jobs;
        queue.jobs_each = jobs / workers;
        progress_start(_("students' failures explained"));
        progress_count(0);
        interrupt_hold(); // Until every thread has removed its scratch folder.
        workers_run(workers, explain_next, &queue);
        interrupt_release();
        progress_end();
    }
    for (size_t i = 0; i < queue.count; i++)
        if (queue.errors[i].kind != TL_NO_ERROR)
            *error = queue.errors[i];
    free(queue.errors);
    free(queue.waiting);
}

// The case of a whole test is in the findings folder already, and may be large.
static void drop_case(json_object *finding) {
    static const char *const keys[] = {KEY_INPUT, KEY_EXPECTED, KEY_GOT, KEY_GOT_SIFTED};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_object_object_del(finding, keys[i]);
}

bool feedback_put_findings(const feedback *self, json_object *programs) {
    bool has_any = false;
    for (size_t i = 0; i < json_length(programs); i++) {
        json_object *finding = self->findings[i];
        if (!finding)
            continue;
        if (tl_span_equal(json_span(finding, KEY_INPUT),
                          tl_text_span(&self->outcomes[i].failed_case->input)))
            drop_case(finding);
        json_put(json_item(programs, i), KEY_FINDING, json_object_get(finding));
        has_any = true;
    }
    return has_any;
}

void feedback_close(feedback *self) {
    for (size_t i = 0; self->paths && i < self->class->handed_in.count; i++) {
        free(self->paths[i]);
        json_object_put(self->findings[i]);
    }
    free(self->findings);
    free(self->paths);
    students_free(&self->roll);
}
