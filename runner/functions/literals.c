// Writes a case as a call, and a value as a literal, in a program's own language.
#include "runner/functions/calls.h"

#include "base/characters.h"
#include "runner/functions/form.h"
#include "runner/functions/values.h"

// Not translated below: code.

static const value_type UNTYPED = {0};

static void write_string(const function_form *form, value_token token, const value_type *type,
                         tl_text *out) {
    char quote = type->is_binding && type->kind == VALUE_CHARACTER ? '\'' : '"';
    g_auto(tl_text) text = {0}, escaped = {0};
    value_decode_string(token, &text);
    for (size_t i = 0; i < text.length; i++) {
        char byte = text.data[i];
        if (byte == quote || byte == '\\' || (byte == '$' && form->escapes_dollar))
            tl_text_add(&escaped, "\\");
        if (byte == '\n' || byte == '\t' || byte == '\r')
            tl_text_add(&escaped, byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : "\\r");
        else
            tl_text_append(&escaped, &byte, 1);
    }
    tl_text_repeat(out, quote, 1);
    tl_text_escape(out, tl_text_span(&escaped), SIZE_MAX);
    tl_text_repeat(out, quote, 1);
}

static void write_single(const function_form *form, value_token token, const value_type *type,
                         tl_text *out) {
    static const char *const words[][3] = {{"null", "false", "true"}, {"None", "False", "True"}};
    if (token.kind == IS_STRING) {
        write_string(form, token, type, out);
    } else if (token.kind <= IS_TRUE) {
        tl_text_add(out, words[form->capitalises_words][token.kind - IS_NULL]);
    } else {
        tl_text_append(out, token.text.data, token.text.length);
        tl_text_add(out, type->is_binding && type->kind == VALUE_REAL && token.kind == IS_WHOLE
                             ? ".0"
                             : "");
        tl_text_add(out, type->is_binding && form->number_suffix ? form->number_suffix(type) : "");
    }
}

// NOLINTNEXTLINE(misc-no-recursion): a sound value has a bounded depth.
static void write_value(const function_form *form, tl_span value, const value_type *type, int level,
                        tl_text *out) {
    value_token token = value_next(&value);
    if (token.kind != IS_OPENING) {
        write_single(form, token, type, out);
        return;
    }
    bool is_typed = form->open_list && level < type->depth;
    const char *closing = is_typed ? form->open_list(type, level, out) : "]";
    tl_text_add(out, is_typed ? "" : "[");
    size_t count = 0;
    for (tl_span item; (item = value_take(&value)).length; count++) {
        tl_text_add(out, count ? ", " : "");
        write_value(form, item, type, level + 1, out);
    }
    tl_text_add(out, closing);
}

// For C, after the list that they measure.
static void write_length(parameter_use use, tl_span list, tl_text *out) {
    if (use == GETS_LENGTH || use == GETS_ROW_LENGTHS) {
        tl_text_add(out, use == GETS_LENGTH ? "&(int){0}" : "&(int *){0}");
    } else if (use == PASSES_LENGTH) {
        tl_text_format(out, "%zu", value_length(list));
    } else if (use == PASSES_COLUMNS) {
        value_next(&list);
        tl_text_format(out, "%zu", value_length(value_take(&list)));
    } else {
        tl_text_add(out, "(int[]){");
        value_next(&list);
        const char *comma = "";
        for (tl_span row; (row = value_take(&list)).length; comma = ", ")
            tl_text_format(out, "%s%zu", comma, value_length(row));
        tl_text_add(out, "}");
    }
}

static void declare_variable(const function_form *form, const function_parameter *parameter,
                             tl_span value, tl_text *out) {
    g_auto(tl_text) type = {0};
    for (tl_span rest = parameter->type.spelled, word; (word = tl_span_word(&rest)).length;)
        tl_text_format(&type, "%.*s ", (int)word.length, word.data);
    text_replace(&type, " &", "");
    text_replace(&type, "&", "");
    tl_text_format(&type, "%.*s = ", (int)parameter->name.length, parameter->name.data);
    tl_text_escape(out, tl_text_span(&type), SIZE_MAX);
    write_value(form, value, &parameter->type, 0, out);
    tl_text_add(out, "; ");
}

bool function_write_call(const program *self, tl_span input, tl_text *out) {
    if (!program_is_function(self) || !program_takes_case(self, input, &(tl_error){0}))
        return false;
    const function_form *form = self->language->as_function;
    const function_signature *signature = &self->function;
    g_auto(tl_text) arguments = {0};
    tl_span value = input;
    for (size_t i = 0;; i++) {
        const function_parameter *each =
            i < signature->count ? &signature->parameters[i] : &(function_parameter){0};
        if (each->use == PASSES_VALUE && !(value = value_line(&input)).length)
            break;
        tl_text_add(&arguments, i ? ", " : "");
        if (each->use != PASSES_VALUE) {
            write_length(each->use, value, &arguments);
        } else if (each->needs_variable) {
            declare_variable(form, each, value, out);
            tl_text_escape(&arguments, each->name, SIZE_MAX);
        } else {
            write_value(form, value, &each->type, 0, &arguments);
        }
    }
    tl_text_add(out, signature->is_method ? form->new_instance : "");
    tl_text_escape(out, signature->name, SIZE_MAX);
    tl_text_format(out, "(%s)", tl_text_string(&arguments));
    return true;
}

// Lists stay in brackets, which read better than a constructor's call.
void function_write_result(const program *self, tl_span output, tl_text *out) {
    if (program_is_function(self) && value_is_sound(output))
        write_value(self->language->as_function, output, &UNTYPED, 0, out);
    else
        tl_text_escape(out, value_line(&output), SIZE_MAX);
}
