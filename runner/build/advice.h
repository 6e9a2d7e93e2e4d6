// Going.
#include "runner/languages/traces.h"
