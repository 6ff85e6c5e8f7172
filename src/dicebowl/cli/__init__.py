"""The command line: read input, call the host, draw."""

from dicebowl.cli.app import main

__all__ = ["main"]
