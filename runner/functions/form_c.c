// Functions in C and C++. The compiler starts from a file that includes the source and then calls
// it, and the linker takes that file's __wrap_main for `main`, whether the source has one or not.
#include "runner/functions/form.h"

#include "base/characters.h"
#include "base/memory.h"
#include "runner/source/headers.h"
#include "system/encoding.h"
#include "system/files.h"

#include <string.h>

// Not translated below: code.

static bool name_ends_with(const function_parameter *parameter, const char *endings) {
    for (tl_span rest = parameter->name; rest.length; span_advance(&rest, 1))
        if (words_hold(endings, rest))
            return true;
    return false;
}

static bool is_pointer(const value_type *type) {
    return type->levels[0] == LEVEL_POINTER;
}

static bool is_object(const value_type *type) {
    return !is_pointer(type) &&
           (type->depth || type->kind == VALUE_STRING || type->kind == VALUE_UNKNOWN);
}

// Programmers has numbers_len, board_rows and board_cols; LeetCode numsSize, gridColSize,
// returnSize and returnColumnSizes. `list` is the last parameter that passes a value.
static parameter_use use_of(const function_parameter *each, const function_parameter *list) {
    if (each->type.kind != VALUE_WHOLE)
        return PASSES_VALUE;
    if (each->type.depth && span_starts_with(each->name, "return"))
        return each->type.depth == 1 ? GETS_LENGTH : GETS_ROW_LENGTHS;
    if (!list || !is_pointer(&list->type) || each > list + 2)
        return PASSES_VALUE;
    bool is_size = span_holds(each->type.spelled, "size_t");
    if (each == list + 1 && !each->type.depth &&
        (list->type.depth ? name_ends_with(each, "_len _rows Size") || is_size
                          : each->name.length == list->name.length + strlen("Size") &&
                                memcmp(each->name.data, list->name.data, list->name.length) == 0 &&
                                name_ends_with(each, "_len Size")))
        return PASSES_LENGTH;
    if (each == list + 2 && each->type.depth == 1 && name_ends_with(each, "ColSize ColSizes"))
        return PASSES_ROW_LENGTHS;
    return each == list + 2 && !each->type.depth && list->type.levels[1] == LEVEL_POINTER &&
                   (name_ends_with(each, "_cols _col_len") || is_size)
               ? PASSES_COLUMNS
               : PASSES_VALUE;
}

static value_type *type_at(function_signature *signature, size_t place) {
    return place < signature->count ? &signature->parameters[place].type : &signature->result;
}

// Values are passed either as C has them or as C++ does.
static void refuse_objects_beside_pointers(function_signature *signature) {
    bool has_pointer = false;
    for (size_t i = 0; i <= signature->count; i++)
        has_pointer |= is_pointer(type_at(signature, i));
    for (size_t i = 0; has_pointer && i <= signature->count; i++)
        if (is_object(type_at(signature, i)))
            type_at(signature, i)->kind = VALUE_UNSUPPORTED;
}

static void read_signature(const source_outline *outline, const definition *found,
                           function_signature *signature) {
    parameters_read(outline, found->parameters, TYPE_BEFORE_NAME, signature);
    signature->result = type_read(outline, found->before, (tl_span){0}, true);
    refuse_objects_beside_pointers(signature);
    function_parameter *list = NULL;
    for (size_t i = 0; i < signature->count; i++) {
        function_parameter *each = &signature->parameters[i];
        each->use = use_of(each, list);
        if (each->use == PASSES_VALUE) {
            list = each;
            continue;
        }
        signature->least_values -= signature->least_values > 0;
        signature->most_values--;
        // With a length, a pointer to characters is no string.
        if (list && each->use < GETS_LENGTH && list->type.kind == VALUE_STRING &&
            list->type.depth < each - list) {
            list->type.kind = VALUE_CHARACTER;
            list->type.depth++;
        }
    }
}

// As support/functions/values.h has them.
static void add_shape(const value_type *type, tl_text *out) {
    static const char letters[] = {
        [VALUE_UNKNOWN] = 'w', [VALUE_WHOLE] = 'w',     [VALUE_REAL] = 'r',
        [VALUE_BOOLEAN] = 'b', [VALUE_CHARACTER] = 'c', [VALUE_STRING] = 's'};
    tl_text_format(out, "%d, '%c', %d", type->depth,
                   type->is_unsigned && type->kind == VALUE_WHOLE ? 'u' : letters[type->kind],
                   type->bytes);
}

static void read_argument_in_c(const value_type *type, size_t number, tl_text *out) {
    if (!is_pointer(type)) {
        tl_text_format(out,
                       type->kind == VALUE_REAL ? "double tiltlab_%zu = tiltlab_read_real();\n"
                                                : "long long tiltlab_%zu = tiltlab_read_whole();\n",
                       number);
        return;
    }
    tl_text_format(out, "tiltlab_array tiltlab_%zu = tiltlab_read_array(", number);
    add_shape(type, out);
    tl_text_add(out, ");\n");
}

static void call_with_pointers(const program *self, size_t values, tl_text *out) {
    static const char *const arguments[] = {[PASSES_VALUE] = "TILTLAB_ANY(tiltlab_%zu.items)",
                                            [PASSES_LENGTH] = "tiltlab_%zu.length",
                                            [PASSES_COLUMNS] = "*tiltlab_%zu.row_lengths",
                                            [PASSES_ROW_LENGTHS] = "tiltlab_%zu.row_lengths",
                                            [GETS_LENGTH] = "&tiltlab_length",
                                            [GETS_ROW_LENGTHS] = "&tiltlab_row_lengths"};
    const function_signature *function = &self->function;
    g_auto(tl_text) call = {0};
    tl_text_format(&call, "%s%.*s(", function->is_method ? USUAL_CLASS "()." : "",
                   (int)function->name.length, function->name.data);
    for (size_t i = 0, number = 0; i < function->count; i++) {
        const function_parameter *each = &function->parameters[i];
        if (each->use == PASSES_VALUE && number == values)
            break;
        if (each->use == PASSES_VALUE)
            read_argument_in_c(&each->type, ++number, out);
        tl_text_add(&call, i ? ", " : "");
        tl_text_format(&call,
                       is_pointer(&each->type) || each->use ? arguments[each->use] : "tiltlab_%zu",
                       number);
    }
    tl_text_format(out,
                   "int tiltlab_length = %d, *tiltlab_row_lengths = 0;\n"
                   "__typeof__(%s)) tiltlab_result = %s);\ntiltlab_write_stored(&tiltlab_result, ",
                   signature_has_use(function, GETS_LENGTH) ? 0 : -1, call.data, call.data);
    add_shape(&function->result, out);
    tl_text_add(out, ", tiltlab_length, tiltlab_row_lengths);\n");
}

// The compiler works the types out, so they may be spelled in any way.
static void call_with_objects(const program *self, size_t values, tl_text *out) {
    const function_signature *function = &self->function;
    g_autofree char *name = span_string(function->name);
    for (size_t i = 0; i < values; i++)
        tl_text_format(out,
                       "auto tiltlab_%zu = tiltlab::argument<%zu>(tiltlab::types_of(&%s%s));\n", i,
                       i, function->is_method ? USUAL_CLASS "::" : "::", name);
    tl_text_format(out, "tiltlab::answer(%s%s(",
                   function->is_method ? "(new " USUAL_CLASS "())->" : "::", name);
    for (size_t i = 0; i < values; i++)
        tl_text_format(out, "%stiltlab_%zu", i ? ", " : "", i);
    tl_text_add(out, "));\n");
}

static bool goes_by_pointers(const program *self) {
    const function_signature *function = &self->function;
    bool has_pointer = false, has_object = function->is_method;
    for (size_t i = 0; i <= function->count; i++) {
        const value_type *type =
            i < function->count ? &function->parameters[i].type : &function->result;
        has_pointer |= is_pointer(type);
        has_object |= is_object(type);
    }
    return has_pointer || (!has_object && g_str_has_suffix(self->source_name, ".c"));
}

// After the source, whose macros, such as `int`, must not reach it.
static void add_call(const program *self, const source_outline *outline, tl_text *out) {
    for (size_t i = 0; i < outline->aliases->len; i++) {
        const type_alias *each = &g_array_index(outline->aliases, type_alias, i);
        if (each->is_macro && name_at(each->name).length)
            tl_text_format(out, "#undef %.*s\n", (int)each->name.length, each->name.data);
    }
    tl_text_add(out, "#define TILTLAB_EACH(word) word Tiltlab0");
    for (size_t i = 1; i < self->function.count; i++)
        tl_text_format(out, ", word Tiltlab%zu", i);
    tl_text_add(out, "\n#include \"" WRAPPER_NAME "/calling.h\"\nint __wrap_main(void) {\n");
    size_t values = self->request.kind.parameter_count;
    (goes_by_pointers(self) ? call_with_pointers : call_with_objects)(
        self, values ? values : self->function.least_values, out);
    tl_text_add(out, "return tiltlab_finish();\n}\n");
}

static bool add_support(program *self, tl_error *error) {
    static const char *const headers[] = {"values.h", "calling.h"};
    g_auto(tl_text) text = {0};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        g_autofree char *folder = shared_data_path("support/functions");
        g_autofree char *path = string_format("%s/%s", folder, headers[i]);
        g_autofree char *name = string_format(WRAPPER_NAME "/%s", headers[i]);
        if (!file_read(path, &text, error) ||
            !program_add_file(self, name, tl_text_span(&text), error))
            return false;
    }
    g_autofree char *object = helper_program_path("function.o");
    list_add(&self->flags.paths, object); // So that a confined linker may read it.
    list_add(&self->adapter.words, object);
    return true;
}

// What LeetCode puts before a source.
static void add_sites_headers(program *self, const source_outline *outline, tl_text *out) {
    if (outline->has_class) {
        self->adapter.preamble = "#include <bits/stdc++.h>\n";
        tl_text_format(out, "%susing namespace std;\n", self->adapter.preamble);
        if (!self->request.standard && !self->flags.has_users)
            self->request.standard = "c++20";
    } else if (!outline_defines(outline, string_span(USUAL_FUNCTION))) {
        tl_span rest = string_span("ctype limits math stdbool stdint stdio stdlib string");
        for (tl_span name; (name = tl_span_word(&rest)).length;)
            tl_text_format(out, "#include <%.*s.h>\n", (int)name.length, name.data);
    }
}

static bool wrap(program *self, const source_outline *outline, tl_error *error) {
    g_auto(tl_text) text = {0};
    add_sites_headers(self, outline, &text);
    if (!program_is_function(self))
        tl_text_add(&text, "int tiltlab_main(void) __asm__(\"__wrap_main\");\n"
                           "int tiltlab_main(void) { return 0; }\n");
    tl_text_format(&text, "#include \"%s\"\n", self->source_name);
    if (program_is_function(self))
        add_call(self, outline, &text);
    self->adapter.entry =
        string_kept(string_format(WRAPPER_NAME "%s", strrchr(self->source_name, '.')));
    list_add(&self->adapter.words, "-Wl,--wrap=main");
    return add_support(self, error) &&
           program_add_file(self, self->adapter.entry, tl_text_span(&text), error);
}

// They are copied beside both sources, where they come before any of the same name.
static bool copy_headers_of(program *self, tl_span source, tl_error *error) {
    g_autofree char *given = path_folder(self->request.kind.grader);
    g_auto(string_list) folders = {0};
    list_adopt(&folders, path_resolve(given));
    g_auto(string_list) headers = headers_list(source, &folders);
    g_autofree char *inside = string_format("%s/", folders.items[0]);
    g_auto(tl_text) text = {0};
    for (size_t i = 0; i < headers.count; i++) {
        const char *path = headers.items[i], *name = path + MIN(strlen(inside), strlen(path));
        if (!g_str_has_prefix(path, inside) || strstr(name, "../") ||
            strcmp(name, self->source_name) == 0 || !file_read_regular(path, &text))
            continue;
        text_to_utf8(&text);
        if (!program_add_file(self, name, tl_text_span(&text), error))
            return false;
    }
    return true;
}

static bool join_grader(program *self, tl_span grader, tl_error *error) {
    char *name =
        g_str_has_suffix(self->request.kind.grader, ".c") ? GRADER_NAME ".c" : GRADER_NAME ".cpp";
    list_add_all(&self->adapter.words, (char *[]){"-idirafter", ".", name, NULL});
    return copy_headers_of(self, grader, error) &&
           (program_is_confined(self) ||
            copy_headers_of(self, tl_text_span(&self->source), error)) &&
           program_add_file(self, name, grader, error);
}

// In C, (int *[]){(int[]){1, 2}}.
static const char *open_list(const value_type *type, int level, tl_text *out) {
    if (type->levels[level] == LEVEL_POINTER) {
        tl_span single = type->spelled;
        single.length -= span_from(single, "*").length;
        tl_text_add(out, "(");
        for (tl_span word; (word = tl_span_word(&single)).length;) {
            tl_text_escape(out, word, SIZE_MAX);
            tl_text_add(out, word_count(single) ? " " : "");
        }
        tl_text_repeat(out, '*', (size_t)(type->depth - level - (type->kind != VALUE_STRING)));
        tl_text_add(out, "[])");
    }
    tl_text_add(out, "{");
    return "}";
}

const function_form C_FUNCTIONS = {
    .outline = outline_c,
    .read_signature = read_signature,
    .naming = NAMED_IF_KNOWN,
    .wrap = wrap,
    .join_grader = join_grader,
    .open_list = open_list,
    .new_instance = USUAL_CLASS "().",
};
