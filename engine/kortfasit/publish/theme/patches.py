"""Mends to the pinned theme. One that no longer matches it fails the build."""

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from mkdocs.structure.files import Files

from kortfasit.publish.theme.parts import BUNDLE, PALETTE, STYLES, UNUSED, ThemeError, find_file
from kortfasit.publish.theme.unused_styles import without_unused

_HERE = "publish/theme/patches.py"


class Patch(NamedTuple):
    """`fault` is a regular expression that must match the theme's `part` just once."""

    part: str
    fault: str
    mend: str

    def apply(self, text: str) -> str:
        mended, count = re.subn(self.fault, self.mend, text)
        if count != 1:
            raise ThemeError(self.part, self.fault, needed_by=_HERE)
        return mended


PATCHES = (
    # A rule against fading between colour schemes restyles the whole page twice as it starts.
    Patch(PALETTE, r"\[data-md-color-switching\][^}]*}", ""),
    # So do two <meta>s with the header's colours. `main.html` and `site.css` say the same.
    Patch(BUNDLE, r'({name:"theme-color"}\);)document\.head\.appendChild\(\w+\);', r"\1"),
    Patch(BUNDLE, r'({name:"color-scheme"}\);)document\.head\.appendChild\(\w+\);', r"\1"),
    Patch(BUNDLE, r'\w+\.pipe\(\w+\(\(\)=>{let \w+=\w+\("header"\),.*?\.content=`#[^`]*`\),', ""),
    # And so does making the style sheets' addresses absolute. All pages have the same sheets.
    Patch(BUNDLE, r'(\(\w+\){for\(let \w+ of \w+\("\[href\])', r"\1:not([rel=stylesheet])"),
    Patch(BUNDLE, r'":scope > \*"(,\w+\.head\))', r'":scope > :not([rel=stylesheet])"\1'),
    Patch(BUNDLE, r"//# sourceMappingURL=[\w.]+", ""),
    # While a page is on its way, the last one's scroll position is noted as its own. See links.js.
    Patch(
        BUNDLE,
        r'(\({offset:\w+}\)=>{)(history\.replaceState\(\w+,""\))',
        r'\1dispatchEvent(new Event("before-theme-place",{cancelable:true}))&&\2',
    ),
    # An anchor is remembered after the address has lost it, and is gone to on later pages too.
    Patch(
        BUNDLE,
        r'("hashchange"\),\w+\)\.pipe\(\w+\(\w+\),\w+\(\w+\(\)\),)\w+\(\w+=>\w+\.length>0\),',
        r"\1",
    ),
    # The sitemap's addresses get the host that the site is served from, but not its port.
    Patch(BUNDLE, r"(\w+)\.hostname=(\w+)\.hostname,", r"\1.hostname=\2.hostname,\1.port=\2.port,"),
    # A media listener that is never removed keeps every page of a visit in memory.
    Patch(
        BUNDLE,
        r"(\w+)=>(\w+)\.addListener\(\(\)=>\1\(\2\.matches\)\)",
        r"\1=>{let $=()=>\1(\2.matches);return \2.addListener($),$},(_,$)=>\2.removeListener($)",
    ),
)


def patch_files(files: Files) -> None:
    for patch in PATCHES:
        file = find_file(files, patch.part, needed_by=_HERE)
        file.content_string = patch.apply(file.content_string)
    styles = find_file(files, STYLES, needed_by=_HERE)
    styles.content_string = without_unused(styles.content_string)
    for file in list(files):
        if any(fnmatchcase(file.src_uri, part) for part in UNUSED):
            files.remove(file)
