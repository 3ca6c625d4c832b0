"""Poker's named rules."""

from kortfasit.core.rules.rulings import Rule, rules_among

RANKING = Rule("poker.rangering", "hva som slår hva")
ACE = Rule("poker.ess", "esset i en straight")
FIVE_CARDS = Rule("poker.fem-kort", "de fem beste kortene")
EQUAL = Rule("poker.lik-hand", "like hender")
SHOWDOWN = Rule("poker.showdown", "hvem som vinner")
SIDE_POT = Rule("poker.sidepott", "sidepotter")
CALLING = Rule("poker.syne", "å syne mot dealeren")
QUALIFYING = Rule("poker.kvalifisering", "når dealeren er med")
SETTLEMENT = Rule("poker.oppgjor", "oppgjøret")

ALL = rules_among(globals())
