#include "runner/functions/finding.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"

enum { MOST_CANDIDATES = 64, SHOWN_BYTES = 80 };

typedef struct {
    const source_outline *outline;
    const function_form *form;
    const program_kind *kind;
    const definition *items[MOST_CANDIDATES];
    size_t count;
} candidates;

static function_signature signature_of_definition(const candidates *all, const definition *each) {
    function_signature signature = {each->name, each->is_method};
    all->form->read_signature(all->outline, each, &signature);
    return signature;
}

// Not translated: code.
static const char NEVER_CALLED[] = "main constructor __init__",
                  OWN_OBJECT[] = "self this cls " USUAL_CLASS;

// By name, or else all that are, or are not, methods. One with no parameter takes no case.
static bool gather(candidates *all, const char *name, bool methods) {
    for (size_t i = 0; i < all->outline->definitions->len && all->count < MOST_CANDIDATES; i++) {
        const definition *each = outline_at(all->outline, i);
        bool matches = name ? tl_span_equal(each->name, string_span(name))
                            : each->is_method == methods && !words_hold(NEVER_CALLED, each->name);
        if (matches && !each->is_hidden && signature_of_definition(all, each).most_values)
            all->items[all->count++] = each;
    }
    return all->count > 0;
}

static bool body_names(const source_outline *outline, const definition *user, tl_span name,
                       bool as_call) {
    token_reader reader = tokens_of(user->body, outline->syntax);
    source_token owner = {0}, previous = {0};
    for (source_token token; (token = token_next(&reader)).kind; owner = previous, previous = token)
        if (tl_span_equal(token.text, name) && (!as_call || token_is(token_peek(reader), "(")) &&
            (!token_is(previous, ".") || token_is_among(owner, OWN_OBJECT)))
            return true;
    return false;
}

static bool another_names(const candidates *all, const definition *each, bool as_call) {
    for (size_t i = 0; i < all->outline->definitions->len; i++) {
        const definition *other = outline_at(all->outline, i);
        if (other->body.length && other->is_method == each->is_method &&
            !tl_span_equal(other->name, each->name) && !words_hold("main", other->name) &&
            body_names(all->outline, other, each->name, as_call))
            return true;
    }
    return false;
}

static bool is_no_helper(const candidates *all, const definition *each) {
    return *each->name.data != '_' && !another_names(all, each, true);
}

// Such as a comparison for a sort. This says less, since a variable may have the same name.
static bool is_not_passed_on(const candidates *all, const definition *each) {
    return !another_names(all, each, false);
}

static bool has_the_count(const program_kind *kind, const function_signature *signature) {
    return !kind->parameter_count || (signature->least_values <= kind->parameter_count &&
                                      kind->parameter_count <= signature->most_values);
}

static bool takes_the_values(const candidates *all, const definition *each) {
    function_signature signature = signature_of_definition(all, each);
    return has_the_count(all->kind, &signature);
}

static bool returns_json(const candidates *all, const definition *each) {
    function_signature signature = signature_of_definition(all, each);
    return !signature.returns_nothing && !signature_unsupported(&signature);
}

// Unless that would leave none.
static void keep(candidates *all, bool (*suits)(const candidates *all, const definition *each)) {
    size_t kept = 0;
    for (size_t i = 0; i < all->count && all->count > 1; i++)
        if (suits(all, all->items[i]))
            all->items[kept++] = all->items[i];
    all->count = kept ? kept : all->count;
}

// A name that only the reference has given may be that of a helper here.
static bool gather_by_name(candidates *all) {
    const program_kind *kind = all->kind;
    return (kind->function_is_given && gather(all, kind->function, false)) ||
           gather(all, USUAL_FUNCTION, false) ||
           (kind->function && gather(all, kind->function, false));
}

found_function function_find(const language *row, tl_span source, const program_kind *kind) {
    found_function found = {outline_start(source, row->syntax)};
    row->as_function->outline(&found.outline);
    candidates all = {&found.outline, row->as_function, kind};
    if (!gather_by_name(&all) && !gather(&all, NULL, true)) {
        function_naming naming = row->as_function->naming;
        if (found.outline.has_class || (naming == NAMED_BY_SITE && !kind->is_reference) ||
            !gather(&all, NULL, false))
            return found;
        found.is_guess = naming != NAMED_FREELY;
    }
    keep(&all, is_no_helper);
    keep(&all, takes_the_values);
    keep(&all, returns_json);
    keep(&all, is_not_passed_on);
    // Of several with one name, the last replaces the others.
    found.signature = signature_of_definition(&all, all.items[all.count - 1]);
    if (!tl_span_equal(all.items[0]->name, found.signature.name))
        found.rival = all.items[0]->name;
    return found;
}

void found_function_free(found_function *self) {
    outline_free(&self->outline);
}

bool function_is_called(const found_function *found, const program_kind *kind) {
    const source_outline *outline = &found->outline;
    if (!found->signature.name.length || !outline->runs || !outline->reads)
        return found->signature.name.length > 0;
    return !outline->runs_on_load && !found->is_guess && !found->rival.length &&
           has_the_count(kind, &found->signature) && !signature_unsupported(&found->signature);
}

bool function_is_usable(const found_function *found, const char *path, tl_error_kind kind,
                        tl_error *error) {
    const value_type *type = signature_unsupported(&found->signature);
    g_auto(tl_text) name = {0}, other = {0};
    tl_text_escape(&name, found->signature.name, SHOWN_BYTES);
    if (found->rival.length || type)
        tl_text_escape(&other, found->rival.length ? found->rival : type->spelled, SHOWN_BYTES);
    if (found->rival.length)
        return TL_FAIL(error, kind,
                       "%s: either %s or %s could be the solution; choose with --function NAME",
                       path, tl_text_string(&other), tl_text_string(&name));
    return !type || TL_FAIL(error, kind,
                            "%s: %s has the type `%s`, which is not supported. A function may take "
                            "and return integers, reals, booleans, strings and lists of them",
                            path, tl_text_string(&name), tl_text_string(&other));
}
