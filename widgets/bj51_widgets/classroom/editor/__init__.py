"""The page on which a teacher sets their own deals."""
