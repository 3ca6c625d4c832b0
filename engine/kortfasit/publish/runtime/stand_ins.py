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
    # Python then prints an error's traceback from C.
    "traceback.py": """
from sys import __excepthook__ as print_exception
def format_exception(error): return [repr(error)]
""",
    # The second is for `pkgutil`, which the harvest walks the engine with.
    "inspect.py": """
def iscoroutinefunction(_): return False
def getmodulename(path): return path.removesuffix(".py") if path.endswith(".py") else None
""",
    # Enough for one line of statements that ends in a value. The real one works on syntax trees.
    "_pyodide/_base.py": """
from importlib import import_module as pyimport_impl
def eval_code(source, globals=None):
    *statements, value = source.split("; ")
    exec("; ".join(statements), globals)
    return eval(value, globals)
""",
    # For importing JavaScript's objects.
    "_pyodide/_importhook.py": """
def register_js_finder(*_): pass
register_js_module = unregister_js_module = register_js_finder
register_windows_finder = register_module_not_found_hook = register_js_finder
""",
    "pyodide/_state.py": "",
    "sitecustomize.py": """
import gc, zipimport
# Nearly all that is made at the start stays, so there is no garbage to look for until `Door`.
gc.disable()
# The real one loads a module's code to learn its file's name, and the import then loads it again.
def get_filename(self, name):
    stem = zipimport._get_module_path(self, name)
    paths = (stem + suffix for suffix, _, _ in zipimport._zip_searchorder)
    return next(f"{self.archive}/{path}" for path in paths if path in self._get_files())
zipimport.zipimporter.get_filename = get_filename
""",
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
