"""The two terminal games."""
