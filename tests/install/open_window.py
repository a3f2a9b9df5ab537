"""Runs `mineproof gui`, and closes the window once a picture has been shown in it."""

import sys

import pygame

from mineproof.cli import main


class WatchedWindow(pygame.Window):
    def flip(self):
        super().flip()
        if len(set(pygame.image.tobytes(self.get_surface(), "RGB"))) > 100:
            print("drawn:", self.title)
            pygame.event.post(pygame.event.Event(pygame.QUIT))


if __name__ == "__main__":
    pygame.Window = WatchedWindow
    sys.argv = ["mineproof", "gui", "--level", "easy"]
    main()
