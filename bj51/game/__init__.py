"""The rules of a round and the shoe. Nothing here does input or output."""
