"""Baccarat's named rules."""

from kortfasit.core.rules.rulings import Rule, rules_among

DEAL = Rule("baccarat.giv", "utdelingen")
NATURAL = Rule("baccarat.naturlig", "8 eller 9 på to kort")
PUNTO = Rule("baccarat.punto", "når punto trekker")
BANCO_ALONE = Rule("baccarat.banco-uten", "banco når punto står")
BANCO_TABLE = Rule("baccarat.banco-tabell", "banco når punto har trukket")
WINNER = Rule("baccarat.vinner", "hvem som vinner")
SETTLEMENT = Rule("baccarat.oppgjor", "oppgjøret")
TIE = Rule("baccarat.uavgjort", "uavgjort")
PAIR = Rule("baccarat.par", "innsats på par")

ALL = rules_among(globals())
