#include "runner/functions/adapt.h"

#include "base/translation.h"
#include "runner/functions/finding.h"
#include "system/files.h"

static bool is_text(value_kind kind) {
    return kind == VALUE_CHARACTER || kind == VALUE_STRING;
}

// No value could have both. Whether one has too many digits shows only with the case.
static bool types_clash(const value_type *own, const value_type *wanted) {
    return own->is_binding && wanted->is_binding && wanted->kind != VALUE_UNKNOWN &&
           (own->depth != wanted->depth || is_text(own->kind) != is_text(wanted->kind) ||
            (own->kind == VALUE_BOOLEAN) != (wanted->kind == VALUE_BOOLEAN));
}

// The site would not compile its own call.
static void check_against_problem(program *self) {
    const program_kind *kind = &self->request.kind;
    const function_signature *own = &self->function;
    tl_text *refusal = &self->adapter.refusal;
    size_t wanted = kind->parameter_count;
    if (wanted && (wanted < own->least_values || wanted > own->most_values)) {
        tl_text_format(refusal,
                       _("The number of parameters is %zu in the problem, and %zu in %.*s.\n"),
                       wanted, wanted < own->least_values ? own->least_values : own->most_values,
                       (int)own->name.length, own->name.data);
        return;
    }
    for (size_t i = 0, place = 0; i < own->count && place < wanted; i++) {
        const function_parameter *each = &own->parameters[i];
        if (each->use == PASSES_VALUE && types_clash(&each->type, &kind->parameters[place++]))
            tl_text_format(refusal, _("The parameter %.*s has another type than in the problem.\n"),
                           (int)each->name.length, each->name.data);
    }
}

static void add_notes(program *self, const found_function *found) {
    tl_span name = self->function.name;
    if (found->is_guess && !tl_span_equal(name, string_span(self->request.kind.function)))
        list_add_format(&self->notes, _("It has no function called %s, so %.*s was called."),
                        self->request.kind.function, (int)name.length, name.data);
    if (signature_lacks_length(&self->function))
        list_add(&self->notes, _("A returned pointer has no length, so as many values are read as "
                                 "the right answer has. Any beyond those go unseen."));
}

static bool adapt_function(program *self, tl_error *error) {
    const program_kind *kind = &self->request.kind;
    g_auto(found_function) found = function_find(self->language, tl_text_span(&self->source), kind);
    if (function_is_called(&found, kind)) {
        if (!function_is_usable(&found, self->request.path, TL_FAILURE, error))
            return false;
        self->function = found.signature;
        check_against_problem(self);
        add_notes(self, &found);
    } else if (found.outline.runs || found.outline.reads) {
        return true;
    } else {
        tl_text_format(&self->adapter.refusal,
                       _("It has no public function %s with parameters, and is no program.\n"),
                       kind->function);
    }
    if (self->adapter.refusal.length)
        self->function = (function_signature){0};
    return self->language->as_function->wrap(self, &found.outline, error);
}

// A source that is a whole program, as a reference may be, goes without the grader.
static bool adapt_to_grader(program *self, tl_error *error) {
    const function_form *form = self->language->as_function;
    const program_kind *kind = &self->request.kind;
    g_auto(source_outline) outline =
        outline_start(tl_text_span(&self->source), self->language->syntax);
    form->outline(&outline);
    if (outline.runs)
        return true;
    if (form != kind->grader_form) {
        tl_text_format(&self->adapter.refusal,
                       _("It is no whole program, and the grader %s is in another language.\n"),
                       kind->grader);
        return true;
    }
    g_auto(tl_text) grader = {0};
    if (!file_read(kind->grader, &grader, error))
        return false;
    program_decode(self, &grader);
    self->adapter.has_grader = true;
    return form->join_grader(self, tl_text_span(&grader), error);
}

bool program_adapt(program *self, tl_error *error) {
    const program_kind *kind = &self->request.kind;
    if (!self->language->as_function)
        return true;
    return kind->grader ? adapt_to_grader(self, error)
                        : !kind->function || adapt_function(self, error);
}

bool program_leave_uncalled(program *self, tl_error *error) {
    g_auto(found_function) found =
        function_find(self->language, tl_text_span(&self->source), &self->request.kind);
    program_adapter_free(&self->adapter);
    self->function = (function_signature){0};
    return self->language->as_function->wrap(self, &found.outline, error);
}
