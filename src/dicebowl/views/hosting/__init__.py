"""The host's pages for running an evening."""
