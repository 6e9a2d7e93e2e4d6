// Freeing by scope, with GLib: `g_autofree char *path`, `g_auto(tl_text) text = {0}`. Other types
// are made known to it beside their own declarations. Such a variable needs an initialiser.
#ifndef SYSTEM_CLEANUP_H
#define SYSTEM_CLEANUP_H

#include "tiltlab/story.h"
#include "tiltlab/text.h"

#include <glib.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tl_text, tl_text_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tl_story, tl_story_free)

#endif
