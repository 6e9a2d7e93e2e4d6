#include "fuzz/ways.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/strings.h"

// The directions that are left when those in the low bits of a way are spared; NULL for all or
// none.
static const char *directions_of(int way) {
    const char *const sets[DIRECTION_WAYS + 1] = {NULL,
                                                  _("right, up or down"),
                                                  _("left, up or down"),
                                                  _("up or down"),
                                                  _("left, right or down"),
                                                  _("right or down"),
                                                  _("left or down"),
                                                  C_("towards", "down"),
                                                  _("left, right or up"),
                                                  _("right or up"),
                                                  _("left or up"),
                                                  C_("towards", "up"),
                                                  _("left or right"),
                                                  C_("towards", "right"),
                                                  C_("towards", "left")};
    return sets[(size_t)way % COUNT_OF(sets)];
}

char *way_describe(const known_fault *fault, int way) {
    const char *directions = fault->towards ? directions_of(way) : NULL;
    if (directions)
        return string_format(_(fault->towards), directions);
    return fault->way_words && fault->way_words[way] ? tl_duplicate(_(fault->way_words[way]))
                                                     : NULL;
}
