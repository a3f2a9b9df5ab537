"""Outside solvers that misbehave, for the window's worker to load."""

import os
import time


class Slow:
    def __init__(self, seed):
        pass

    def decide(self, position):
        time.sleep(600)


class Broken(Slow):
    def decide(self, position):
        return 1 / 0


class Fatal(Slow):
    def decide(self, position):
        os._exit(1)
