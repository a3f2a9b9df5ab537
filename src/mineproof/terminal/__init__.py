"""What runs in a terminal: the two games, and the reports of the other commands."""
