// Shrinks numbers beyond 64 bits, digit by digit.
#ifndef CASES_SPEC_EDIT_SHRINKING_DIGITS_H
#define CASES_SPEC_EDIT_SHRINKING_DIGITS_H

#include "cases/spec/edit/shrinking/descent.h"

void shrink_digits(value_descent *descent);

#endif
