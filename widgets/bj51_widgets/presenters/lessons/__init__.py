"""The presenters of the lessons' widgets."""
