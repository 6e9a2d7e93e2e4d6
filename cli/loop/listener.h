// An HTTP server on loopback that takes JSON from a browser extension, and from no web page.
#ifndef CLI_LOOP_LISTENER_H
#define CLI_LOOP_LISTENER_H

#include "tiltlab/text.h"

typedef struct {
    int port;
    // Called for one request at a time. An error becomes the response.
    void (*take)(void *own, tl_span body, tl_error *error);
    void (*on_refusal)(void *own, const char *reason);
    void *own;
} listener;

// It serves on a thread of its own until the process ends, and `self` has to last as long.
bool listener_start(listener *self, tl_error *error);

#endif
