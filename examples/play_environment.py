"""A solver plays through the Gymnasium environment: python play_environment.py"""

import gymnasium

from mineproof import solver

EPISODES = 20

# Solvers flag the mines that they prove, so this environment has actions for flags too.
env = gymnasium.make("mineproof.env:Mineproof-v0", rules="easy", flags=True, render_mode="ansi")
board = env.unwrapped
player = solver("dp", seed=1)
wins = 0

for seed in range(1, EPISODES + 1):
    observation, info = env.reset(seed=seed)
    terminated = False
    while not terminated:
        action = board.action(player.decide(board.position))
        observation, reward, terminated, truncated, info = env.step(action)
    wins += reward > 0

print(env.render())
print(f"dp won {wins} of {EPISODES} episodes.")
env.close()
