"""A game in play: who moves and who advises, and how it is drawn."""
