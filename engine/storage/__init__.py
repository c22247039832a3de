"""Campaign and roster files: the only part of the engine that touches the disk."""
