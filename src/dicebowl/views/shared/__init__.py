"""What several kinds of page share, so that they need not import one another."""
