"""Vri åtter's own Norwegian."""
