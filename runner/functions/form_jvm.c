// Functions in Java and Kotlin. support/functions/Call.java calls both, by reflection.
#include "runner/functions/form.h"

#include "base/memory.h"
#include "runner/source/java.h"
#include "system/files.h"

// Not translated below: code.

static void read_java(const source_outline *outline, const definition *found,
                      function_signature *signature) {
    parameters_read(outline, found->parameters, TYPE_BEFORE_NAME, signature);
    signature->result = type_read(outline, found->before, (tl_span){0}, true);
}

static void read_kotlin(const source_outline *outline, const definition *found,
                        function_signature *signature) {
    parameters_read(outline, found->parameters, TYPE_AFTER_NAME, signature);
    bool is_unit = !found->is_expression && !span_holds(found->after, ":");
    signature->result =
        type_read(outline, is_unit ? string_span("Unit") : found->after, (tl_span){0}, true);
}

// Empty if it is in none.
static tl_span package_of(const source_outline *outline) {
    token_reader reader = tokens_of(outline->source, outline->syntax);
    return token_take(&reader, "package") ? token_next_dotted(&reader).text : string_span("");
}

// LeetCode imports for its users, and Programmers does not. They go on the first line, so that
// every line keeps its number.
static bool gets_imports(const source_outline *outline) {
    return !package_of(outline).length && !outline_defines(outline, string_span(USUAL_FUNCTION)) &&
           !token_is(token_peek(tokens_of(outline->source, outline->syntax)), "@");
}

static void aim_caller(program *self, const source_outline *outline) {
    const function_signature *function = &self->function;
    tl_span package = package_of(outline);
    free(self->main_class);
    self->main_class = tl_duplicate("tiltlab.Call");
    if (program_is_function(self))
        list_add_format(&self->adapter.environment, CALL_SETTING "=%.*s%s%s %.*s %zu",
                        (int)package.length, package.data, package.length ? "." : "",
                        function->is_method ? USUAL_CLASS : "MainKt", (int)function->name.length,
                        function->name.data, function->count);
}

static bool wrap_java(program *self, const source_outline *outline, G_GNUC_UNUSED tl_error *error) {
    aim_caller(self, outline);
    list_adopt(&self->adapter.words, shared_data_path(JVM_CALLER));
    if (!gets_imports(outline))
        return true;
    tl_text_add(&self->adapter.opening, "import java.math.*; import java.util.*; "
                                        "import java.util.function.*; import java.util.stream.*; ");
    if (tokens_mention(outline->source, outline->syntax, "Pair")) {
        tl_text_add(&self->adapter.opening, "import javafx.util.*; ");
        list_adopt(&self->adapter.words, shared_data_path("support/functions/Pair.java"));
    }
    return true;
}

static bool wrap_kotlin(program *self, const source_outline *outline,
                        G_GNUC_UNUSED tl_error *error) {
    aim_caller(self, outline);
    if (gets_imports(outline))
        tl_text_add(&self->adapter.opening, "import java.util.*; import kotlin.math.*; ");
    return true;
}

static bool join_java_grader(program *self, tl_span grader, tl_error *error) {
    g_autofree char *name = NULL;
    free(self->main_class);
    java_find_names(grader, &name, &self->main_class);
    const char *own = strcmp(name, self->source_name) == 0 ? GRADER_NAME ".java" : name;
    list_add(&self->adapter.words, own);
    return program_add_file(self, own, grader, error);
}

typedef struct {
    const char *primitive, *boxed, *in_kotlin;
} single_names;

static single_names names_of(const value_type *type) {
    static const struct {
        value_kind kind;
        int bytes;
        single_names names;
    } all[] = {{VALUE_WHOLE, 1, {"byte", "Byte", "Byte"}},
               {VALUE_WHOLE, 2, {"short", "Short", "Short"}},
               {VALUE_WHOLE, 4, {"int", "Integer", "Int"}},
               {VALUE_WHOLE, 8, {"long", "Long", "Long"}},
               {VALUE_REAL, 4, {"float", "Float", "Float"}},
               {VALUE_REAL, 8, {"double", "Double", "Double"}},
               {VALUE_BOOLEAN, 1, {"boolean", "Boolean", "Boolean"}},
               {VALUE_CHARACTER, 2, {"char", "Character", "Char"}}};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i].kind == type->kind && all[i].bytes == type->bytes)
            return all[i].names;
    return (single_names){"String", "String", "String"};
}

// An array within an array needs only its braces.
static const char *open_java_list(const value_type *type, int level, tl_text *out) {
    if (type->levels[level] == LEVEL_LIST) {
        tl_text_add(out, "Arrays.asList(");
        return ")";
    }
    if (level == 0 || type->levels[level - 1] == LEVEL_LIST) {
        int end = level;
        while (end < type->depth && type->levels[end] == LEVEL_ARRAY)
            end++;
        single_names names = names_of(type);
        const char *single = span_holds(type->spelled, names.boxed) ? names.boxed : names.primitive;
        tl_text_format(out, "new %s", end < type->depth ? "List" : single);
        for (; end > level; end--)
            tl_text_add(out, "[]");
    }
    tl_text_add(out, "{");
    return "}";
}

static const char *open_kotlin_list(const value_type *type, int level, tl_text *out) {
    g_autofree char *single = g_ascii_strdown(names_of(type).in_kotlin, -1);
    if (type->levels[level] == LEVEL_PRIMITIVE_ARRAY)
        tl_text_format(out, "%sArrayOf(", single);
    else
        tl_text_add(out, type->levels[level] == LEVEL_ARRAY ? "arrayOf(" : "arrayListOf(");
    return ")";
}

static const char *number_suffix(const value_type *type) {
    if (type->kind == VALUE_REAL)
        return type->bytes == 4 ? "f" : "";
    return type->bytes == 8 ? "L" : "";
}

const function_form JAVA_FUNCTIONS = {
    .outline = outline_jvm,
    .read_signature = read_java,
    .wrap = wrap_java,
    .join_grader = join_java_grader,
    .open_list = open_java_list,
    .number_suffix = number_suffix,
    .new_instance = "new " USUAL_CLASS "().",
};

const function_form KOTLIN_FUNCTIONS = {
    .outline = outline_jvm,
    .read_signature = read_kotlin,
    .wrap = wrap_kotlin,
    .open_list = open_kotlin_list,
    .number_suffix = number_suffix,
    .new_instance = USUAL_CLASS "().",
    .escapes_dollar = true,
};
