// Going.
#include "runner/build/precompiled.h"
