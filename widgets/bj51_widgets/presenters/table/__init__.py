"""The parts that every table is composed from. Each has its share of the state and the requests."""
