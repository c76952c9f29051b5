"""The student's table and the teacher's tools."""
