"""Boards and reasoning as pixels. Nothing here needs a display."""

import os

# pygame greets on standard output as it is imported, and results go there.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
