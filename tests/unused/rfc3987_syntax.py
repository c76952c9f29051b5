"""Hides an optional parser, which jsonschema would spend a second building in each process."""

raise ImportError("no schema of ours has an IRI")
