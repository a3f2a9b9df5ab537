"""What goes beside a board."""
