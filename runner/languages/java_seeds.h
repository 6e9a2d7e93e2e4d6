#include "runner/source/java.h"
