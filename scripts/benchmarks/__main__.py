import sys
from importlib import import_module

PARTS = (
    "weight",
    "lighthouse",
    "start",
    "taps",
    "crowds",
    "memory",
    "build",
    "gin",
    "kasino",
    "deadwood",
    "tricks",
    "bridge",
    "poker",
    "cribbage",
    "players",
    "thinking",
)

for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"No part named {part}. There are: {', '.join(PARTS)}")
    print(f"== {part}", flush=True)
    import_module(f"benchmarks.{part}").main()
