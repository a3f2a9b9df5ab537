"""One module per solver, behind one registry."""
