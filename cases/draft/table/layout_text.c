// Names the values of a layout as a statement would, and writes it.
#include "cases/draft/table/from_layout.h"

#include <string.h>

// Not translated below: the language of descriptions.

static bool is_taken(const table *data, const char *name) {
    for (size_t i = 0; i < data->field_count; i++)
        if (g_strcmp0(data->fields[i].name, name) == 0)
            return true;
    return false;
}

static void name_from(table *data, field *column, const char *preferred) {
    g_autofree char *letters = g_strconcat(preferred, "abcdefghpqrstxyzABCDEFGHPRUVWXYZ", NULL);
    char name[3] = {0};
    for (size_t turn = 0; !column->name; turn++) {
        size_t count = strlen(letters);
        name[0] = letters[turn % count];
        name[1] = (char)(turn < count ? 0 : 'a' + turn / count - 1);
        if (!is_taken(data, name))
            field_rename(column, name);
    }
}

static const char *letters_for(const layout_fields *parts, size_t place, const field *column) {
    const step_fields *step = &parts->steps[place];
    bool is_heading = !parts->shape.steps[place].rows.kind, has_sizes = false, has_lists = false;
    for (size_t i = 0; i < step->forms->column_count; i++)
        has_sizes |= step->forms->columns[i]->is_size;
    for (size_t i = 0; i < parts->shape.step_count; i++)
        has_lists |= parts->shape.steps[i].rows.kind || parts->steps[i].list;
    if (parts->tests && parts->tests->counter == column)
        return "T";
    if (field_is_text(column))
        return "SUVW";
    if (column->group->kind == GROUP_ALTERNATIVE)
        return "abcdefgh";
    if (!is_heading)
        return column->is_size ? "CDE" : step->forms->column_count > 1 ? "abcdefgh" : "ABCDEF";
    if (has_sizes || (step->forms->column_count == 1 && place == 0))
        return "NMKQLR";
    return has_lists ? "XYZWPR" : "ABCDEFGH";
}

void layout_name_fields(const layout_fields *parts, table *data) {
    for (size_t place = 0; place < parts->shape.step_count; place++) {
        const step_fields *step = &parts->steps[place];
        for (const line_fields *form = step->forms; form < step->forms + step->form_count; form++)
            for (size_t i = 0; i < form->column_count; i++)
                name_from(data, form->columns[i], letters_for(parts, place, form->columns[i]));
        if (step->list)
            name_from(data, step->list, field_is_text(step->list) ? "SUVW" : "ABCDEF");
    }
}

static void write_measure(const layout_fields *parts, measure length, tl_text *out) {
    if (length.kind == MEASURE_FIXED) {
        tl_text_format(out, "%d", length.offset);
        return;
    }
    const char *name = measured_by(parts, length, 0)->name;
    if (length.factor != 1)
        tl_text_format(out, "%d*", length.factor);
    tl_text_format(out, "%s%s", length.kind == MEASURE_POWER ? "2^" : "", name);
    if (length.kind == MEASURE_SQUARE || length.kind >= MEASURE_PRODUCT)
        tl_text_format(out, "%c%s", length.kind == MEASURE_SUM ? '+' : '*',
                       measured_by(parts, length, length.kind != MEASURE_SQUARE)->name);
    if (length.offset)
        tl_text_format(out, "%+d", length.offset);
}

static void write_token(tl_span token, tl_text *out) {
    if (token_value(token, 0, &(int64_t){0}) && token.data[0] != '-')
        tl_text_append(out, token.data, token.length);
    else
        text_add_quoted(out, token);
}

// `row` is its subscript, or empty for a heading.
static void write_line(const layout_fields *parts, size_t place, const char *row, tl_text *out) {
    const step_fields *step = &parts->steps[place];
    const line_fields *form = step->forms;
    measure length = parts->shape.steps[place].list;
    for (size_t i = 0; i < form->column_count; i++)
        tl_text_format(out, "%s%s", i ? " " : "", subscripted(form->columns[i]->name, row).text);
    if (step->list) {
        g_autofree char *first = string_format("%s%s1", row, *row ? "," : "");
        g_auto(tl_text) last = {0};
        tl_text_format(&last, "%s%s", row, *row ? "," : "");
        if (length.kind == MEASURE_OWN)
            tl_text_add(&last, subscripted(form->columns[form->column_count - 1]->name, row).text);
        else if (length.kind == MEASURE_INDEX)
            tl_text_add(&last, row);
        else
            write_measure(parts, length, &last);
        tl_text_format(out, "%s%s ... %s", form->column_count ? " " : "",
                       subscripted(step->list->name, first).text,
                       subscripted(step->list->name, tl_text_string(&last)).text);
    }
    tl_text_add(out, "\n");
}

static void write_repeated(const layout_fields *parts, const char *block, measure count,
                           const char *indent, tl_text *out) {
    g_auto(tl_text) last = {0};
    write_measure(parts, count, &last);
    tl_text_format(out, "%s%s_1\n%s:\n%s%s\n", indent, block, indent, indent,
                   subscripted(block, tl_text_string(&last)).text);
}

static field_label block_name(const layout *shape, size_t place) {
    static const char *const NAMES[] = {"query", "action", "event"};
    size_t earlier = 0;
    for (size_t i = 0; i < place; i++)
        earlier += shape->steps[i].form == LINE_OF_CHOICE;
    field_label label;
    g_snprintf(label.text, sizeof label.text, "%s%.*s", NAMES[earlier % 3], (int)earlier / 3,
               "ssss");
    return label;
}

static void write_step(const layout_fields *parts, size_t place, const char *indent, tl_text *out) {
    const layout_step *step = &parts->shape.steps[place];
    if (step->form == LINE_OF_CHOICE) {
        write_repeated(parts, block_name(&parts->shape, place).text, step->rows, indent, out);
        return;
    }
    tl_text_add(out, indent);
    if (step->list.kind == MEASURE_INDEX) {
        const char *name = parts->steps[place].list->name;
        tl_text_format(out, "%s_{1,1}\n%s%s_{2,1} %s_{2,2}\n", name, indent, name, name);
    } else {
        write_line(parts, place, step->rows.kind ? "1" : "", out);
    }
    if (!step->rows.kind)
        return;
    g_auto(tl_text) last = {0};
    write_measure(parts, step->rows, &last);
    tl_text_format(out, "%s:\n%s", indent, indent);
    write_line(parts, place, tl_text_string(&last), out);
}

static void write_choices(const layout_fields *parts, size_t place, tl_text *out) {
    const step_fields *step = &parts->steps[place];
    tl_text_format(out, "\n%s:\n    ", block_name(&parts->shape, place).text);
    for (const line_fields *form = step->forms; form < step->forms + step->form_count; form++) {
        tl_text_add(out, form == step->forms ? "" : " | ");
        write_token(form->tag, out);
        for (size_t i = 0; i < form->column_count; i++)
            tl_text_format(out, " %s", form->columns[i]->name);
    }
    tl_text_add(out, "\n");
}

static void begin_tests(const layout_fields *parts, tl_text *out) {
    const layout *shape = &parts->shape;
    if (shape->repeat == REPEAT_COUNTED) {
        write_repeated(parts, "case", shape->tests, "", out);
    } else if (shape->repeat == REPEAT_UNTIL_END) {
        tl_text_add(out, "case until end\n");
    } else {
        tl_text_add(out, "case until ");
        text_add_quoted(out, shape->last_line);
        tl_text_add(out, "\n");
    }
    tl_text_add(out, "\ncase:\n");
}

void layout_write(const layout_fields *parts, tl_text *out) {
    const layout *shape = &parts->shape;
    for (size_t place = 0; place < shape->step_count; place++) {
        if (shape->repeat && place == shape->first_repeated)
            begin_tests(parts, out);
        write_step(parts, place, shape->repeat && place >= shape->first_repeated ? "    " : "",
                   out);
    }
    for (size_t place = 0; place < shape->step_count; place++)
        if (shape->steps[place].form == LINE_OF_CHOICE)
            write_choices(parts, place, out);
}
