#include "runner/watching/coverage.h"

#include "base/memory.h"
#include "runner/support/coverage_format.h"
#include "system/files.h"

#include <string.h>

static const language *language_of(const program_request *request) {
    return request->path ? language_find(request->language, request->path, &(tl_error){0}) : NULL;
}

bool coverage_is_possible(const program_request *request) {
    const language *row = language_of(request);
    return row && (row->counting_flags || row->counting_prelude);
}

static bool build_instrumented(counting_program *self, program_request request, tl_error *error) {
    const language *row = language_of(&request);
    g_autofree char *flags =
        string_format("%s %s", self->manner == COUNT_AS_WRITTEN ? row->quick_build_flags : "",
                      row->counting_flags);
    request.flags = language_flags_with(row, &request, flags);
    request.link_object = string_kept(helper_program_path("coverage.o"));
    program_free(&self->built);
    return program_build(&self->built, &request, error) && self->built.built;
}

static bool build_traced(counting_program *self, program_request request, tl_error *error) {
    const language *row = language_of(&request);
    if (strcmp(row->name, row->counted_as) != 0)
        request.flags = NULL;
    request.language = row->counted_as;
    request.prelude = string_kept(shared_data_path(row->counting_prelude));
    g_auto(tl_text) library = {0};
    return program_build(&self->built, &request, error) && self->built.built &&
           file_read(string_kept(helper_program_path("coverage.so")), &library, error) &&
           file_write_in(self->built.folder, "coverage.so", tl_text_span(&library), error);
}

bool counting_build(counting_program *self, const program_request *request, counting_manner manner,
                    tl_error *error) {
    *self = (counting_program){.manner = manner};
    if (!coverage_is_possible(request))
        return false;
    if (language_of(request)->counting_prelude)
        return build_traced(self, *request, error);
    // Some programs link only when optimised, such as those in C with an `inline` function.
    if (manner == COUNT_AS_WRITTEN && build_instrumented(self, *request, error))
        return true;
    self->manner = COUNT_AS_OPTIMISED;
    return error->kind == TL_NO_ERROR && build_instrumented(self, *request, error);
}

bool counting_rebuild(counting_program *self, const program *model, counting_manner manner,
                      tl_error *error) {
    return counting_build(self, &model->request, manner, error) &&
           (tl_span_equal(tl_text_span(&self->built.source), tl_text_span(&model->source)) ||
            TL_FAIL(error, TL_BAD_INPUT, "%s: has changed since the start of this run",
                    model->request.path));
}

void counting_free(counting_program *self) {
    program_free(&self->built);
}

void coverage_read(const run_outcome *outcome, coverage *counted) {
    size_t records = outcome->side.length / sizeof(edge_record);
    *counted = (coverage){tl_reallocate(counted->edges, records + 1, sizeof(edge_count))};
    for (size_t i = 0; i < records; i++) {
        edge_record record;
        memcpy(&record, outcome->side.data + i * sizeof record, sizeof record);
        if (record.count)
            counted->edges[counted->count++] =
                (edge_count){(uint64_t)record.from << 32 | record.to, record.count};
        counted->steps += record.count;
    }
}

void coverage_free(coverage *counted) {
    free(counted->edges);
    *counted = (coverage){0};
}

bool coverage_run(executor *runs, const run_order *order, run_outcome *outcome, coverage *counted,
                  tl_error *error) {
    if (!executor_run_quick(runs, order, outcome) && !executor_run(runs, order, outcome, error))
        return false;
    coverage_read(outcome, counted);
    return true;
}
