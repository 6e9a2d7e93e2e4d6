// All of libtiltlab. When memory runs out, its functions end the process with status 3.
#ifndef TILTLAB_TILTLAB_H
#define TILTLAB_TILTLAB_H

#include "tiltlab/marble.h"

#endif
