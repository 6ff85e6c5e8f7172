"""What several kinds of page draw with. They share it here, and never import one another."""
