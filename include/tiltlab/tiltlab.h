// All of libtiltlab. When memory runs out, its functions end the process with status 3.
#ifndef TILTLAB_TILTLAB_H
#define TILTLAB_TILTLAB_H

#include "tiltlab/fire.h"
#include "tiltlab/hide_and_seek.h"
#include "tiltlab/marble.h"
#include "tiltlab/monkey.h"
#include "tiltlab/taxi.h"

#endif
