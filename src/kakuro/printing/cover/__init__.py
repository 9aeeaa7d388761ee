"""A paperback's cover."""
