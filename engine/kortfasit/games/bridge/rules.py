"""Bridge's named rules."""

from kortfasit.core.rules.rulings import Rule, rules_among

TURN = Rule("bridge.tur", "hvem som har turen")
BID = Rule("bridge.bud", "å melde")
PASS = Rule("bridge.pass", "å passe")
DOUBLE = Rule("bridge.dobling", "dobling og redobling")
CONTRACT = Rule("bridge.kontrakt", "når meldingene er over")
PASSED_OUT = Rule("bridge.rundpass", "rundpass")
DECLARER = Rule("bridge.spilleforer", "hvem som blir spillefører")
LEAD = Rule("bridge.utspill", "utspillet og blindemann")
TRICK = Rule("bridge.stikk", "stikkene")
TRICK_POINTS = Rule("bridge.trekkpoeng", "trekkpoeng")
GAME = Rule("bridge.utgang", "utgang")
SLAM = Rule("bridge.slem", "slem")
DOWN = Rule("bridge.bet", "bet")
HONOURS = Rule("bridge.honnorer", "honnører")
RUBBER = Rule("bridge.robber", "robberen")
UNFINISHED = Rule("bridge.uferdig", "en uferdig robber")

ALL = rules_among(globals())
