#include "problem/programs/role_program.h"

#include "base/characters.h"
#include "base/memory.h"
#include "problem/formats/folder/layout.h"
#include "runner/process/verdict.h"
#include "system/clock.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

enum { OUTPUT_BYTES = 255 << 20, SHOWN_LOG_BYTES = 1200 };
// Past the deadline. It is enough for any runtime to start.
static const double SECONDS_OF_GRACE = 3;

problem_part *part_new(const char *path, size_t number, program_request request) {
    problem_part *part = tl_allocate(1, sizeof *part);
    *part = (problem_part){
        .path = path, .number = number, .request = request, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!request.language && !part_is_source(path) && access(path, X_OK) == 0) {
        list_adopt(&part->command, string_format("%s%s", strchr(path, '/') ? "" : "./", path));
        part->request.path = NULL;
        part->request.command = part->command.items;
    }
    return part;
}

void part_free(problem_part *part) {
    list_free(&part->owned);
    list_free(&part->command);
    program_free(&part->built);
    free(part);
}

static void explain_compile_error(problem_part *part) {
    const char *log = tl_text_string(&part->built.build_log);
    // Not translated: the compiler's words.
    bool lacks_testlib = strstr(log, "testlib.h: No such file"),
         lacks_boost = strstr(log, "fatal error: boost/");
    if (lacks_testlib) {
        tl_error_set(
            &part->failure, TL_BAD_INPUT,
            "%s: includes testlib.h, which is not beside it, in a collection or under --include. "
            "Get it from https://github.com/MikeMirzayanov/testlib",
            part->path);
    } else if (lacks_boost) {
        tl_error_set(&part->failure, TL_FAILURE,
                     "%s: needs Boost; on Debian, install the package libboost-dev", part->path);
    } else {
        g_auto(tl_text) start = {0};
        tl_text_escape(&start, string_span(log), SHOWN_LOG_BYTES);
        tl_error_set(&part->failure, TL_BAD_INPUT, "%s: does not compile:\n%s", part->path,
                     tl_text_string(&start));
    }
}

bool part_ready(problem_part *part, tl_error *error) {
    if (!part->was_tried) {
        pthread_mutex_lock(&part->lock);
        if (!part->was_tried && program_build(&part->built, &part->request, &part->failure) &&
            !part->built.built)
            explain_compile_error(part);
        part->was_tried = true;
        pthread_mutex_unlock(&part->lock);
    }
    return part->failure.kind == TL_NO_ERROR ||
           TL_FAIL(error, part->failure.kind, "%s", part->failure.message);
}

void part_runner_open(part_runner *runner, size_t part_count) {
    *runner = (part_runner){.runs = tl_allocate(part_count, sizeof(executor)),
                            .histories = tl_allocate(part_count, sizeof(part_history)),
                            .count = part_count};
}

void part_runner_close(part_runner *runner) {
    for (size_t i = 0; i < runner->count; i++)
        if (runner->runs[i].program)
            executor_close(&runner->runs[i]);
    free(runner->runs);
    free(runner->histories);
    outcome_free(&runner->outcome);
}

// Some code runs far more slowly in a resident runtime than in a fresh one.
static bool is_believed(const program *built, part_manner manner, verdict quick_ending) {
    if (quick_ending == TIME_LIMIT)
        return built->language->quick_mode != START_RESIDENT;
    return manner == PART_QUICKLY || quick_ending != RUNTIME_ERROR;
}

static bool was_abandoned(problem_context *context, const part_runner *runner,
                          const problem_part *part) {
    if (runner->outcome.was_abandoned) {
        tl_text_truncate(&context->why, 0);
        tl_text_format(&context->why, _("%s was still running when the time was up"), part->path);
    }
    return runner->outcome.was_abandoned;
}

bool part_run(problem_context *context, part_runner *runner, problem_part *part, run_order order,
              double seconds, part_manner manner) {
    if (!part_ready(part, &context->error))
        return false;
    executor *runs = &runner->runs[part->number];
    if (!runs->program)
        executor_open(runs, &part->built);
    _Atomic double give_up_at = fmax(context->deadline, clock_seconds()) + SECONDS_OF_GRACE;
    order.give_up_at = context->deadline > 0 ? &give_up_at : NULL;
    order.limits = runner->limits =
        (run_limits){seconds, 2 * seconds + 1, part->built.limits.memory_bytes, OUTPUT_BYTES};
    runner->outcome.was_abandoned = false;
    bool ran_quickly = manner != PART_AFRESH && !part->quick_misled &&
                       executor_run_quick(runs, &order, &runner->outcome);
    if (was_abandoned(context, runner, part))
        return false;
    if (ran_quickly && is_believed(&part->built, manner, verdict_of_run(&runner->outcome)))
        return true;
    if (!executor_run(runs, &order, &runner->outcome, &context->error) ||
        was_abandoned(context, runner, part))
        return false;
    if (ran_quickly && verdict_of_run(&runner->outcome) == PASSED)
        part->quick_misled = true;
    return true;
}

void part_describe_ending(const part_runner *runner, const problem_part *part, tl_text *out) {
    g_auto(tl_text) ending = {0};
    describe_ending(&runner->outcome, &runner->limits, &ending);
    program_restore_names(&part->built, &ending);
    tl_text_add(out, tl_text_string(&ending));
}
