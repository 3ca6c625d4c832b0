"""Blackjack's named rules."""

from kortfasit.core.rules.rulings import Rule, rules_among

BLACKJACK = Rule("blackjack.blackjack", "blackjack")
INSURANCE = Rule("blackjack.forsikring", "forsikring")
PEEK = Rule("blackjack.kikk", "når dealeren har blackjack")
HIT = Rule("blackjack.trekk", "å trekke og stå")
BUST = Rule("blackjack.sprekk", "å sprekke")
DOUBLE = Rule("blackjack.doble", "å doble")
SPLIT = Rule("blackjack.splitte", "å splitte")
SURRENDER = Rule("blackjack.gi-opp", "å gi opp")
DEALER = Rule("blackjack.dealer", "dealerens tur")
SETTLEMENT = Rule("blackjack.oppgjor", "oppgjøret")

ALL = rules_among(globals())
