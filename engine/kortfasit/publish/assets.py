"""Scripts and styles as the reader gets them."""

import re
from pathlib import Path

from mkdocs.structure.files import Files

from kortfasit.publish.runtime.node import (
    cached,
    digest,
    find_node,
    forget_others,
    node_modules,
    run,
)

_ESBUILD = """const [, esbuild, outdir, ...entryPoints] = process.argv;
const options = { entryNames: "[name]", minify: true, charset: "utf8" };
require(esbuild).buildSync({ entryPoints, outdir, ...options });"""
_OWN = re.compile(r"assets/(js|css)/[^/]+\.\1")
# A file of the pinned theme, a fault in it, and the mend.
_THEME_FAULTS = (
    # A rule against fading between colour schemes restyles the whole page twice as it starts.
    (r"assets/stylesheets/palette\..*\.css", rb"\[data-md-color-switching\][^}]*}", b""),
    # A media listener that is never removed keeps every page of a visit in memory.
    (
        r"assets/javascripts/bundle\..*\.js",
        rb"(\w+)=>(\w+)\.addListener\(\(\)=>\1\(\2\.matches\)\)",
        rb"\1=>{let $=()=>\1(\2.matches);return \2.addListener($),$},(_,$)=>\2.removeListener($)",
    ),
)


def minify(files: Files) -> None:
    """File by file, so that a script has the same address here as in a preview."""
    own = [file for file in files if _OWN.fullmatch(file.src_uri) and not file.generated_by]
    if not own:
        return
    esbuild = node_modules() / "esbuild"

    def make(out: Path) -> None:
        sources = [str(file.abs_src_path) for file in own]
        run([find_node(), "-e", _ESBUILD, esbuild, out, *sources])

    contents = (file.src_uri.encode() + file.content_bytes for file in own)
    folder = cached(f"assets-{digest((esbuild / 'package.json').read_bytes(), *contents)}", make)
    forget_others(folder)
    for file in own:
        file.content_bytes = (folder / Path(file.src_uri).name).read_bytes()


def mend_theme(files: Files) -> None:
    for file in files:
        for address, fault, mend in _THEME_FAULTS:
            if re.fullmatch(address, file.src_uri):
                file.content_bytes = re.sub(fault, mend, file.content_bytes)
