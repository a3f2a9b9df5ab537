"""Inter, cut down to Latin, Greek and Cyrillic. Its licence is `OFL.txt`."""
