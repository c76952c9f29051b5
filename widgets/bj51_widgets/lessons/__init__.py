"""The parts that the lessons are made of. Import each from its own module."""
