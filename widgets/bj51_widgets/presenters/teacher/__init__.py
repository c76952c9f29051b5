"""The presenters of the teacher's page."""
