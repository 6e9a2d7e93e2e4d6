#include "bench/ratio.h"

#include "base/translation.h"

#include <math.h>
#include <stdio.h>

bool ratio_has_interval(time_ratio compared) {
    return compared.low > 0 && compared.high >= compared.low && isfinite(compared.high);
}

void ratio_put(json_object *parent, const char *key, time_ratio compared, const char *against) {
    json_object *object = json_put_object(parent, key);
    json_put_real(object, KEY_RATIO, compared.ratio);
    json_put_real(object, KEY_LOW, compared.low);
    json_put_real(object, KEY_HIGH, compared.high);
    json_put_bool(object, KEY_WITHIN_NOISE, compared.within_noise);
    if (against)
        json_put_string(object, KEY_AGAINST, against);
}

bool ratio_read(const json_object *object, time_ratio *compared) {
    *compared = (time_ratio){.ratio = json_number(object, KEY_RATIO),
                             .low = json_number(object, KEY_LOW),
                             .high = json_member(object, KEY_HIGH) ? json_number(object, KEY_HIGH)
                                                                   : (double)INFINITY,
                             .within_noise = json_is_true(object, KEY_WITHIN_NOISE)};
    return compared->ratio > 0;
}

typedef struct {
    char digits[32];
} factor;

// The ratio or its inverse, whichever is at least 1, to three digits or else as a whole number.
static factor factor_of(double ratio) {
    double size = ratio < 1 ? 1 / ratio : ratio;
    factor written;
    snprintf(written.digits, sizeof written.digits, "%.*f", (size < 99.95) + (size < 9.995), size);
    return written;
}

void text_add_factor(tl_text *out, double ratio) {
    if (ratio < 1)
        tl_text_format(out, _("%sx faster"), factor_of(ratio).digits);
    else
        tl_text_format(out, _("%sx slower"), factor_of(ratio).digits);
}

static void add_noise(tl_text *out, time_ratio compared) {
    factor low = factor_of(compared.low), high = factor_of(compared.high);
    if (compared.high < 1)
        tl_text_format(out, _("within the noise (%sx to %sx faster)"), high.digits, low.digits);
    else if (compared.low >= 1)
        tl_text_format(out, _("within the noise (%sx to %sx slower)"), low.digits, high.digits);
    else
        tl_text_format(out, _("within the noise (%sx faster to %sx slower)"), low.digits,
                       high.digits);
}

void text_add_ratio(tl_text *out, time_ratio compared) {
    factor middle = factor_of(compared.ratio);
    if (!ratio_has_interval(compared) && compared.ratio < 1)
        tl_text_format(out, _("%sx faster (no interval)"), middle.digits);
    else if (!ratio_has_interval(compared))
        tl_text_format(out, _("%sx slower (no interval)"), middle.digits);
    else if (compared.within_noise)
        add_noise(out, compared);
    else if (compared.ratio < 1)
        tl_text_format(out, _("%sx faster (%s to %s)"), middle.digits,
                       factor_of(compared.high).digits, factor_of(compared.low).digits);
    else
        tl_text_format(out, _("%sx slower (%s to %s)"), middle.digits,
                       factor_of(compared.low).digits, factor_of(compared.high).digits);
}
