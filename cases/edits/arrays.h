#include "cases/arrays.h"
