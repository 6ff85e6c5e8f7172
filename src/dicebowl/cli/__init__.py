"""The command line: read input, run a command, print."""

from dicebowl.cli.app import main

__all__ = ["main"]
