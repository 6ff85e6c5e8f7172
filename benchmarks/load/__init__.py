"""A hall of phones against a real server on loopback. Run `python -m benchmarks.load --help`."""
