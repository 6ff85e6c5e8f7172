"""Where faces come from: the operating system, a seed, a file, or a sealed secret."""
