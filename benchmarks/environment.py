"""Steps a second: mineproof's Gymnasium environment against a plain one in NumPy.

Both give a fresh observation and action mask at every step, on 30x16/99 with an opening. The
actions are chosen beforehand, so only `reset` and `step` are timed. An agent that has learnt
nothing spends its time on deals and floods; a perfect one, on single cells.
"""

import random
from time import perf_counter

import gymnasium
import numpy as np

WIDTH, HEIGHT, MINES, HIDDEN = 30, 16, 99, 9


class PlainEnv(gymnasium.Env):
    """As it is usually written: arrays for the deal and the mask, and a stack for the flood."""

    def __init__(self):
        self.action_space = gymnasium.spaces.Discrete(WIDTH * HEIGHT)
        self.observation_space = gymnasium.spaces.Box(0, HIDDEN, (HEIGHT, WIDTH), np.uint8)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.board = np.full((HEIGHT, WIDTH), HIDDEN, np.uint8)
        self.mines = None
        return self.board.copy(), self.info()

    def step(self, action):
        y, x = divmod(int(action), WIDTH)
        if self.mines is None:
            self.deal(y, x)
        if self.mines[y, x]:
            return self.board.copy(), -1.0, True, False, self.info()
        self.flood(y, x)
        won = bool(np.count_nonzero(self.board == HIDDEN) == MINES)
        return self.board.copy(), float(won), won, False, self.info()

    def info(self):
        return {"action_mask": (self.board == HIDDEN).ravel().astype(np.int8)}

    def deal(self, y, x):
        allowed = np.ones((HEIGHT, WIDTH), bool)
        allowed[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] = False
        self.mines = np.zeros((HEIGHT, WIDTH), np.uint8)
        self.mines.flat[self.np_random.choice(np.flatnonzero(allowed), MINES, replace=False)] = 1
        padded = np.pad(self.mines, 1)
        self.numbers = sum(
            padded[j : j + HEIGHT, i : i + WIDTH] for j in range(3) for i in range(3)
        )

    def flood(self, y, x):
        board, numbers = self.board, self.numbers
        board[y, x] = numbers[y, x]
        stack = [(y, x)]
        while stack:
            y, x = stack.pop()
            if numbers[y, x] == 0:
                for j in range(max(0, y - 1), min(HEIGHT, y + 2)):
                    for i in range(max(0, x - 1), min(WIDTH, x + 2)):
                        if board[j, i] == HIDDEN:
                            board[j, i] = numbers[j, i]
                            stack.append((j, i))


def mines_of(env):
    if isinstance(env, PlainEnv):
        return set(np.flatnonzero(env.mines).tolist())
    return {y * WIDTH + x for x, y in env.game().layout}


def record(env, episodes, perfect):
    """The actions of an agent that clicks at random, and if it is `perfect`, never on a mine."""
    chooser, script = random.Random(1), []
    for episode in range(episodes):
        _, info = env.reset(seed=None if episode else 1)
        actions, avoided, over = [], set(), False
        for action in chooser.sample(range(WIDTH * HEIGHT), WIDTH * HEIGHT):
            if not over and info["action_mask"][action] and action not in avoided:
                _, _, over, _, info = env.step(action)
                actions.append(action)
                if perfect and not avoided:
                    avoided = mines_of(env)
        script.append(actions)
    return script


def steps_a_second(env, script):
    started = perf_counter()
    for episode, actions in enumerate(script):
        env.reset(seed=None if episode else 1)
        for action in actions:
            over = env.step(action)[2]
        assert over
    return sum(map(len, script)) / (perf_counter() - started)


def main():
    # Like ours, it is made with no wrappers.
    gymnasium.register("Plain-v0", PlainEnv, disable_env_checker=True, order_enforce=False)
    made = [gymnasium.make(name) for name in ("mineproof.env:Mineproof-v0", "Plain-v0")]
    for agent, episodes in ("random", 3000), ("perfect", 150):
        scripts = [record(env, episodes, agent == "perfect") for env in made]
        rounds = [list(map(steps_a_second, made, scripts)) for _ in range(3)]
        ours, plain = map(max, zip(*rounds, strict=True))
        figures = f"{ours:9,.0f} steps a second against {plain:7,.0f}"
        print(f"{agent:7} agent: {figures}: {ours / plain:.1f} times (target 5)")


if __name__ == "__main__":
    main()
