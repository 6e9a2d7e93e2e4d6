#include "cases/ladder.h"
