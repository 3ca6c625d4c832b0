"""Cribbage's named rules."""

from kortfasit.core.rules.rulings import Rule, rules_among

CRIB = Rule("cribbage.krybbe", "krybben")
STARTER = Rule("cribbage.startkort", "startkortet")
PLAY = Rule("cribbage.utlegg", "utlegget")
GO = Rule("cribbage.go", "go")
THIRTY_ONE = Rule("cribbage.trettien", "31")
PEG_FIFTEEN = Rule("cribbage.utlegg-femten", "15 i utlegget")
PEG_PAIR = Rule("cribbage.utlegg-par", "par i utlegget")
PEG_RUN = Rule("cribbage.utlegg-rekke", "rekker i utlegget")
SHOW = Rule("cribbage.telling", "tellingen")
FIFTEEN = Rule("cribbage.femten", "15 i tellingen")
PAIR = Rule("cribbage.par", "par i tellingen")
RUN = Rule("cribbage.rekke", "rekker i tellingen")
FLUSH = Rule("cribbage.farge", "kort i samme farge")
NOBS = Rule("cribbage.knekt", "knekten")
ORDER = Rule("cribbage.rekkefolge", "hvem som teller først")
MUGGINS = Rule("cribbage.muggins", "poeng du overser")
TARGET = Rule("cribbage.mal", "hvem som vinner")

ALL = rules_among(globals())
