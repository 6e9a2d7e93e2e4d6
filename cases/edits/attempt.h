#include "cases/attempt.h"
