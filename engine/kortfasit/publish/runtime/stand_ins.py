"""Modules that Pyodide imports as it starts, for an event loop, a loader and more we never use.

With what they import in turn they are half the standard library's download. Each stand-in has just
the names that the pinned Pyodide reads; if that changes, the harvest fails to start.
"""

STAND_INS = {
    "asyncio/__init__.py": """
class InvalidStateError(Exception): pass
def ensure_future(*_): raise NotImplementedError
def get_event_loop(): raise NotImplementedError
""",
    "_colorize.py": """
class _NoColours:
    def __getattr__(self, name): return self if name == "traceback" else ""
def can_colorize(**_): return False
def get_theme(**_): return _NoColours()
""",
    # Nearly all that is made at the start stays, so there is no garbage to look for until `Door`.
    "sitecustomize.py": "import gc; gc.disable()",
    # The real one works out a signature for the help text of each method that is written in C.
    "_pyodide/docstring.py": "def get_cmeth_docstring(_): return ''",
    # For typed calls to JavaScript. The real one brings `inspect` and `dis` along.
    "_pyodide/jsbind.py": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default
def func_to_sig(*_): raise NotImplementedError
get_attr_sig = bind_class_sig = func_to_sig
no_default = object()
default_signature = JsFuncSignature(
    func_to_sig, False, 0, (), (), py2js_default, (), (), (), py2js_default,
    js2py_default_call_result,
)
""",
    # `urllib.parse` wants it for hosts in brackets, and we only quote.
    "ipaddress.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/code.py": "from _pyodide._base import eval_code",
    "pyodide/_package_loader.py": """
class _Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = _Folder()
def init_loaded_packages(): pass
""",
}
