"""Inter, cut down to Latin, Greek and Cyrillic, with its tabular digits. See `OFL.txt`."""
