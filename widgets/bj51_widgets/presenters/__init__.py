"""What each widget shows and does, as plain objects: request in, state out. Nothing here imports Jupyter."""
