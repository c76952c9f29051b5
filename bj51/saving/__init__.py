"""Everything that is stored: the bank's database, exports and backups."""
