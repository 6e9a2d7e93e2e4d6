"""Makes a confined Python start its processes by fork, as every one before 3.14 does.

The later default, forkserver, needs a socket.
"""

import os
import sys

if sys.version_info >= (3, 14):
    from multiprocessing import context

    # Unlike set_start_method, this leaves the program free to call that.
    getattr(context, "_default_context")._default_context = context.ForkContext()

# The installation may have a module of this name too.
sys.path.remove(os.path.dirname(__file__))
this = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = this
