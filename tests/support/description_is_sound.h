// The property that descriptions are fuzzed for. The bytes are a description, and after a line "@@"
// a case. If they begin with "fn", the description is of a function.
#ifndef TESTS_SUPPORT_DESCRIPTION_IS_SOUND_H
#define TESTS_SUPPORT_DESCRIPTION_IS_SOUND_H

#include "cases/spec/generate/generate.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"
#include "cases/spec/text/write.h"

#include <string.h>

// What reads is written in the exact form, and is as legal then. Returns what is amiss, or NULL.
static inline const char *fault_in_reading(const spec_description *spec, tl_span text) {
    spec_values values = {0};
    g_auto(tl_text) why = {0}, written = {0}, again = {0};
    const char *fault = NULL;
    bool is_legal = spec_validate(spec, text, READ_AS_SAVED, &values, &why);
    if (is_legal == (why.length > 0))
        fault = "a refusal has no reason, or a legal case has one";
    else if (!is_legal && spec_validate(spec, text, READ_EXACTLY, &values, NULL))
        fault = "a case is legal only in the exact form";
    if (!fault && is_legal) {
        spec_write(spec, &values, &written);
        if (spec_validate(spec, tl_text_span(&written), READ_EXACTLY, &values, NULL))
            spec_write(spec, &values, &again);
        if (!tl_span_equal(tl_text_span(&written), tl_text_span(&again)))
            fault = "a legal case does not read back as it was written";
    }
    spec_values_free(&values);
    return fault;
}

static inline const char *fault_in_generating(const spec_description *spec) {
    for (size_t i = 0; i < spec->list_count; i++)
        if (spec->lists[i]->least_length > 8)
            return NULL; // Every case is too large to be made at each run.
    g_autoptr(spec_plan) plan = spec_plan_make(spec);
    spec_values values = {0};
    g_auto(tl_text) text = {0};
    bool is_legal = true;
    if (spec_generate(plan, (spec_draw){SERIES_TINY, 1, 2}, &values, NULL, NULL) == SPEC_MADE) {
        spec_write(spec, &values, &text);
        is_legal = spec_validate(spec, tl_text_span(&text), READ_EXACTLY, &values, NULL);
    }
    spec_values_free(&values);
    return is_legal ? NULL : "a generated case is illegal";
}

static inline spec_description *description_from(tl_span text, char *const *where,
                                                 string_list *notes, tl_error *error) {
    // A parameter is there if the text names it.
    static const spec_parameter known[] = {
        {"nums", -1, PARAMETER_UNKNOWN}, {"target", 0, PARAMETER_INT32},
        {"grid", -1, PARAMETER_UNKNOWN}, {"my_str", 0, PARAMETER_STRING},
        {"board", 1, PARAMETER_STRING},  {"cells", 2, PARAMETER_CHARACTER},
        {"edges", 2, PARAMETER_INT32},   {"digits", 1, PARAMETER_INT64},
        {"flag", 0, PARAMETER_BOOLEAN},  {"ratio", 0, PARAMETER_REAL}};
    spec_parameter parameters[G_N_ELEMENTS(known)];
    spec_request request = {"input.spec", text, where,
                            .is_for_function = span_starts_with(text, "fn"), parameters};
    for (size_t i = 0; request.is_for_function && i < G_N_ELEMENTS(known); i++)
        if (span_holds(text, known[i].name))
            parameters[request.parameter_count++] = known[i];
    span_advance(&request.text, request.is_for_function ? 2 : 0);
    return spec_parse(&request, notes, error);
}

static inline const char *fault_in_description(tl_span bytes) {
    tl_span input = span_from(bytes, "\n@@\n"), text = {bytes.data, bytes.length - input.length};
    span_advance(&input, 4);
    g_auto(string_list) notes = {0}, names = {0};
    tl_error error = {0};
    spec_lacks_layout(text, &names);
    g_autoptr(spec_description) spec = description_from(text, NULL, &notes, &error);
    if (!spec)
        return error.kind == TL_BAD_INPUT && g_utf8_validate(error.message, -1, NULL)
                   ? NULL
                   : "an error has no message in UTF-8";
    const char *fault = fault_in_reading(spec, input);
    return fault ? fault : fault_in_generating(spec);
}

#endif
