#include "cases/spec/generate/limits.h"

#include "base/translation.h"
#include "cases/spec/text/write.h"
#include "system/strings.h"

#include <string.h>

static void write_name(const quantity *asked, tl_text *out) {
    const char *name = asked->variable ? asked->variable->name : asked->measured->name;
    if (asked->measured && asked->measured->kind == LIST_BLOCK) {
        tl_text_format(out, _("the number of \"%s\" blocks"), name);
        return;
    }
    int subscripts = 0;
    for (const spec_list *list = asked->list; list; list = list->parent)
        subscripts += list->kind == LIST_PLAIN;
    const char *bar = asked->is_count && asked->measured ? "|" : "";
    tl_text_format(out, "%s%s%s", bar, name, subscripts > 1 ? "_{" : "");
    for (int i = 0; i < subscripts; i++)
        tl_text_format(out, "%s%c", subscripts == 1 ? "_" : (i ? "," : ""), 'i' + i);
    tl_text_format(out, "%s%s", subscripts > 1 ? "}" : "", bar);
}

static void write_set(const quantity *asked, range limit, tl_text *out) {
    bool are_letters = is_of_type(asked, TYPE_CHARACTER);
    write_name(asked, out);
    tl_text_add(out, are_letters ? " in \"" : " in {");
    for (spec_number value = limit.low; value <= limit.high;
         value = member_from(asked, value + 1, 1)) {
        tl_text_add(out, are_letters || value == limit.low ? "" : ", ");
        spec_write_value(asked->variable, (int64_t)value, out);
    }
    tl_text_add(out, are_letters ? "\"" : "}");
}

static void write_bounds(const quantity *asked, range limit, range box, tl_text *out) {
    int decimals = is_of_type(asked, TYPE_REAL) ? asked->variable->decimals : 0;
    bool is_one = range_is_point(limit);
    if (!is_one && limit.low > box.low) {
        spec_text_number(out, limit.low, decimals);
        tl_text_add(out, " ≤ ");
    }
    write_name(asked, out);
    tl_text_add(out, is_one ? " = " : " ≤ ");
    spec_text_number(out, limit.high, decimals);
}

static string_list clauses_of(const spec_plan *plan, const range *limits) {
    string_list clauses = {0};
    for (size_t i = 0; i < plan->chosen.count; i++) {
        const quantity *asked = &plan->quantities[plan->chosen.items[i]];
        range limit = limits[asked->number], box = plan->box[asked->number];
        if (limit.low == box.low && limit.high == box.high && !asked->members_are_assumed)
            continue;
        g_auto(tl_text) clause = {0};
        if (is_of_type(asked, TYPE_CHARACTER) || is_of_type(asked, TYPE_TOKEN))
            write_set(asked, limit, &clause);
        else
            write_bounds(asked, limit, box, &clause);
        list_add_once(&clauses, tl_text_string(&clause));
    }
    return clauses;
}

bool write_limits(const spec_plan *plan, const range *limits, tl_text *out) {
    g_auto(string_list) clauses = clauses_of(plan, limits);
    g_auto(tl_text) first = {0};
    for (size_t i = 0; i + 1 < clauses.count; i++)
        tl_text_format(&first, "%s%s", i ? ", " : "", clauses.items[i]);
    if (clauses.count > 1)
        tl_text_format(out, _("every input with %s and %s"), tl_text_string(&first),
                       clauses.items[clauses.count - 1]);
    else if (clauses.count)
        tl_text_format(out, _("every input with %s"), clauses.items[0]);
    else
        tl_text_add(out, _("every input that the description allows"));
    return !clauses.count;
}
