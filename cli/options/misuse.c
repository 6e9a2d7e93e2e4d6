#include "cli/options/misuse.h"

#include "base/translation.h"
#include "cli/commands/commands.h"
#include "system/spelling.h"

#include <stdlib.h>
#include <string.h>

static void refuse_unknown(const char *typed, const struct argp_option *known, tl_error *error) {
    g_auto(tl_text) owners = {0};
    for (const command *const *other = COMMANDS; *other; other++)
        if (typed[1] == '-' && takes_option(*other, typed + strlen("--")))
            tl_text_format(&owners, "%s%s", owners.length ? ", " : "", (*other)->name);
    g_auto(string_list) names = {0};
    for (const struct argp_option *option = known; option->name; option++)
        list_adopt(&names, string_format("--%s", option->name));
    if (owners.length)
        tl_error_set(error, TL_BAD_INPUT, "no option '%s' here; it belongs to %s", typed,
                     owners.data);
    else
        spelling_fail(N_("option"), typed, &names, error);
}

// By its whole name, or by a start that only one has.
static const struct argp_option *option_named(const char *typed, const struct argp_option *known,
                                              tl_error *error) {
    const struct argp_option *found = NULL;
    g_auto(tl_text) fitting = {0};
    size_t count = 0;
    for (const struct argp_option *option = known; option->name && typed[1] == '-'; option++) {
        if (!string_starts_with(option->name, typed + strlen("--")))
            continue;
        found = option;
        tl_text_format(&fitting, "%s--%s", count++ ? ", " : "", option->name);
        if (strcmp(option->name, typed + strlen("--")) == 0) {
            count = 1;
            break;
        }
    }
    if (count == 0)
        refuse_unknown(typed, known, error);
    else if (count > 1)
        tl_error_set(error, TL_BAD_INPUT, "'%s' could be any of %s", typed, fitting.data);
    return count == 1 ? found : NULL;
}

static bool is_option(const char *word) {
    return word[0] == '-' && word[1] && strcmp(word, "-?") != 0 && strcmp(word, "-h") != 0;
}

bool options_are_well_used(const struct argp_option *known, int count, char *const *arguments,
                           tl_error *error) {
    for (int i = 1; i < count && strcmp(arguments[i], "--") != 0; i++) {
        if (!is_option(arguments[i]))
            continue;
        bool has_value = strchr(arguments[i], '=');
        g_autofree char *typed =
            string_format("%.*s", (int)strcspn(arguments[i], "="), arguments[i]);
        const struct argp_option *option = option_named(typed, known, error);
        if (!option)
            return false;
        if (!option->arg && has_value)
            return TL_FAIL(error, TL_BAD_INPUT, "--%s takes no value", option->name);
        if (option->arg && !has_value && ++i == count)
            return TL_FAIL(error, TL_BAD_INPUT, "--%s needs a value: %s", option->name,
                           option->arg);
    }
    return true;
}
