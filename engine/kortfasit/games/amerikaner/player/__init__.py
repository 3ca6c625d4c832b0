"""Amerikaner's computer player."""

from kortfasit.core.match.player import Player
from kortfasit.games.amerikaner.player import choices, hints, review

PLAYER = Player(choices.easy, choices.strong, hints.advice, hints.reason, review.compare)
