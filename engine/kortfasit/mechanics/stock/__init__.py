"""A stock to draw from, and a pile of open cards beside it."""
