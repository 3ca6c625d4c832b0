"""Trick-taking: following suit, who wins, and the table. A game adds its *contract*."""
