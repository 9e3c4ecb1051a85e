"""The importer, for any station."""
