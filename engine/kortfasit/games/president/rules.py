"""President's named rules."""

from kortfasit.core.rules.rulings import Rule, rules_among

TURN = Rule("president.tur", "hvem som har turen")
LEAD = Rule("president.utspill", "å spille ut")
COUNT = Rule("president.samme-antall", "like mange kort")
HIGHER = Rule("president.likt-eller-hoyere", "hvor høyt du må legge")
PASS = Rule("president.pass", "pass")
NEW_PILE = Rule("president.ny-bunke", "ny bunke")
CLUB_THREE = Rule("president.klover-tre", "kløver 3")
FOUR = Rule("president.fire-like", "fire like")
WILD = Rule("president.ville", "ville kort")
TWO = Rule("president.toer", "toeren")
TEN = Rule("president.tier", "tieren")
PLACES = Rule("president.plassering", "plassene")
EXCHANGE = Rule("president.bytte", "å bytte kort")

ALL = rules_among(globals())
