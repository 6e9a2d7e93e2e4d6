#include "judge/explain/variants.h"

bool variant_build(program_variant *self, const explain_job *job, program_request request,
                   const char *more_flags) {
    if (is_called_off(&job->manner))
        return false;
    if (more_flags)
        request.flags = self->flags = string_format(
            "%s %s", request.flags ? request.flags : job->tested->language->flags, more_flags);
    return program_rebuild(&self->built, job->tested, &request);
}

void variant_free(program_variant *self) {
    program_free(&self->built);
    free(self->flags);
}

trial trial_of_variant(const explain_job *job, const program *variant, double cut_off) {
    trial_manner manner = manner_afresh(job->manner);
    manner.cut_off = cut_off;
    program_tester tester = tester_open(job->problem, variant);
    trial result = trial_run(&tester, &job->found->item, manner);
    tester_close(&tester, &(tl_error){0});
    return result;
}

bool ends_otherwise(const explain_job *job, const trial *again) {
    return again->outcome != TRIAL_BROKEN && !again->was_cut_off &&
           !trials_end_alike(again, &job->found->result);
}
