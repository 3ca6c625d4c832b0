"""Canasta's named rules."""

from kortfasit.core.rules.rulings import Rule, rules_among

RED_THREE = Rule("canasta.rod-treer", "røde treere")
TURN = Rule("canasta.tur", "en tur")
MELD = Rule("canasta.kombinasjon", "kombinasjoner")
CANASTA = Rule("canasta.canasta", "canasta")
OPENING = Rule("canasta.apning", "å åpne")
TAKING = Rule("canasta.ta-haugen", "å ta haugen")
FROZEN = Rule("canasta.sperret", "sperret haug")
OPENING_WITH_PILE = Rule("canasta.apne-med-haugen", "å åpne med haugen")
BLACK_THREE = Rule("canasta.svart-treer", "svarte treere")
GOING_OUT = Rule("canasta.ga-ut", "å gå ut")
ASKING = Rule("canasta.sporre", "å spørre makker")
CONCEALED = Rule("canasta.skjult", "å gå ut skjult")
EMPTY_STOCK = Rule("canasta.tom-bunke", "tom trekkbunke")
POINTS = Rule("canasta.poeng", "poengene")
TARGET = Rule("canasta.mal", "hvem som vinner")

ALL = rules_among(globals())
