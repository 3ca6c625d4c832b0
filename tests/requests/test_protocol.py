from typing import get_args, get_type_hints

import protocol_types
from kortfasit.requests.dispatch import HANDLERS, handler_of


def test_the_scripts_types_are_those_of_the_engine():
    written = protocol_types.TARGET.read_text(encoding="utf-8")
    assert written == protocol_types.declarations(), "Run scripts/protocol_types.py"


def test_each_action_goes_to_the_handler_whose_request_names_it():
    for action in HANDLERS:
        request = get_type_hints(handler_of(action))["request"]
        assert action in get_args(get_type_hints(request)["action"])
