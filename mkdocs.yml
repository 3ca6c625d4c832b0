site_name: Kortfasit
site_description: Kortspillregler du kan prøve. Les regelen, gjør trekket og få svar.
# With the right address here, one engine serves a whole visit. `kortfasit build --url` sets it too.
site_url: !ENV [KORTFASIT_URL, ""]

# A game that is not named here goes last in the section of its `type`, or under «Flere spill».
nav:
  - Forside: index.md
  - Kasinospill:
      - kasino/index.md
      - krypkasino/index.md
      - mulle/index.md
  - Stikkspill:
      - amerikaner/index.md
      - whist/index.md
      - norsk-whist/index.md
      - spardame/index.md
      - bondebridge/index.md
      - gurka/index.md
      - bridge/index.md
  - Rummyspill:
      - gin-rummy/index.md
      - rummy/index.md
      - femhundre/index.md
      - canasta/index.md
  - Bli kvitt kortene:
      - vri-atter/index.md
      - president/index.md
      - idiot/index.md
      - mattis/index.md
      - ljuger/index.md
      - svarteper/index.md
  - Flere barnespill:
      - hopp-i-havet/index.md
      - gris/index.md
      - krig/index.md
  - Poker og bankspill:
      - poker/index.md
      - blackjack/index.md
      - baccarat/index.md
  - Flere spill:
      - cribbage/index.md
  - Ved bordet:
      - Dommeren: dommer/index.md
      - Feil ved bordet: feil-ved-bordet.md
      - Poengblokk: poeng/index.md
      - Mine: mine/index.md
      - Vanlige spørsmål: uenige/index.md
      - Ordliste: ordliste.md
      - Husregler: husregler/index.md
      - Sammenlign regler: husregler/sammenlign.md
  - Lær ved å spille:
      - Oppgaver: oppgaver/index.md
      - Spill mot datamaskinen: spill/index.md
  - Om Kortfasit:
      - Kilder og personvern: kilder.md
      - Skriv for Kortfasit: skriv/index.md

# A folder's first page leads to the rest of it, and every page leads to the search.
not_in_nav: |
  /*/**/*.md
  !/*/index.md
  /sok/index.md
  /uten-nett/index.md

exclude_docs: |
  /dev/
  /theme/
  /sok/ord.yml

theme:
  name: material
  custom_dir: docs/theme
  language: nb
  font: false
  favicon: assets/img/logo.svg
  features:
    - navigation.instant
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-auto, name: Bytt til lyst tema }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Bytt til mørkt tema }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Følg systemets tema }

extra:
  # An e-mail or web address, shown on the page about sources.
  report_errors_to: !ENV [KORTFASIT_REPORT_TO, ""]

plugins:
  - kortfasit

markdown_extensions:
  - kortfasit
  - toc:
      permalink: "#"
      permalink_title: Kopier lenke hit
      toc_depth: 3

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
