"""The MkDocs plugin. It stays thin: rules and examples belong to the Markdown extension."""

import logging
import shutil
from pathlib import Path
from typing import Literal

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file
from mkdocs.utils.templates import TemplateContext

from kortfasit.core.text.errors import CaseError
from kortfasit.publish import wording
from kortfasit.publish.addresses import forward_moved
from kortfasit.publish.assets import Scripts, bundle_scripts, bundle_styles, bundle_worker
from kortfasit.publish.checks import exercise_problems, remedy_problems, rule_problems
from kortfasit.publish.form_files import add_form_files
from kortfasit.publish.game_folders import dispute_address, games_in
from kortfasit.publish.markdown.names import slug
from kortfasit.publish.markdown.notes import PageNotes, Problem
from kortfasit.publish.menu import add_games
from kortfasit.publish.offline import write_service_worker
from kortfasit.publish.page_meta import describe_pages
from kortfasit.publish.page_notes import prepare_page
from kortfasit.publish.places import BUILD_MARK
from kortfasit.publish.policy import with_policy
from kortfasit.publish.previews import preview_image
from kortfasit.publish.runtime.node import ToolError, digest
from kortfasit.publish.runtime.packer import Runtime, pack_runtime
from kortfasit.publish.search import index as search
from kortfasit.publish.search import words as search_words
from kortfasit.publish.theme.assumptions import check_files, check_page
from kortfasit.publish.theme.patches import patch_files
from kortfasit.publish.tool_pages import add_tool_pages

log = logging.getLogger("mkdocs.plugins.kortfasit")


def _check_encoding(files: Files, config: MkDocsConfig) -> None:
    for file in files.documentation_pages():
        try:
            file.content_bytes.decode()
        except UnicodeDecodeError as error:
            line = file.content_bytes.count(b"\n", 0, error.start) + 1
            name = f"{Path(config.docs_dir).name}/{file.src_uri}"
            raise PluginError(wording.at(name, line, wording.NOT_UTF_8)) from None


def _gather_disputes(files: Files) -> None:
    sources: dict[str, str] = {}
    for file in files.documentation_pages():
        if address := dispute_address(file.src_uri):
            if sources.setdefault(address, file.src_uri) != file.src_uri:
                raise PluginError(wording.same_address(sources[address], file.src_uri))
            file.dest_uri = f"{address}index.html"
            # MkDocs keeps these once it has worked them out.
            for derived in ("url", "abs_dest_path"):
                vars(file).pop(derived, None)


class KortfasitPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    _previewing = False
    _pages: dict[str, PageNotes]
    _runtime: Runtime
    _release: str
    _scripts: Scripts
    _games: dict[str, str]

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._previewing = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self._pages = {}
        config.mdx_configs.setdefault("toc", {})["slugify"] = slug
        if config.nav:
            add_games(config.nav, games_in(Path(config.docs_dir)))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        _check_encoding(files, config)
        check_files(files)
        patch_files(files)
        try:
            self._add_assets(files, config)
        except ToolError as error:
            raise PluginError(str(error)) from None
        _gather_disputes(files)
        add_tool_pages(files, config)
        add_form_files(files, config)
        Path(config.site_dir).mkdir(parents=True, exist_ok=True)
        Path(config.site_dir, BUILD_MARK).touch()

    def _add_assets(self, files: Files, config: MkDocsConfig) -> None:
        previewing = self._previewing
        self._runtime = pack_runtime()
        for address, source in self._runtime.files.items():
            files.append(File.generated(config, address, abs_src_path=str(source)))
        self._scripts = bundle_scripts(files, config, previewing=previewing)
        config.extra_css = [bundle_styles(files, config, previewing=previewing), *config.extra_css]
        sources = sorted(Path(config.docs_dir, "assets").rglob("*.*"))
        release = digest(self._scripts.main.encode(), *(path.read_bytes() for path in sources))
        # A preview names none, and so has no service worker, which would hide each edit.
        self._release = "" if previewing else release
        bundle_worker(files, config, self._runtime, release=self._release, previewing=previewing)

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        markdown, notes = prepare_page(markdown, page, config)
        self._pages[page.url] = notes
        config.mdx_configs["kortfasit"] = {"notes": notes}
        return markdown

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.globals["scripts"] = self._scripts
        pages = {file.page.url: file.page for file in files.documentation_pages() if file.page}
        problems = [
            *rule_problems(self._pages),
            *remedy_problems(self._pages),
            *exercise_problems(self._pages),
            *forward_moved(pages, self._pages, Path(config.docs_dir)),
            *self._write_search_index(pages, config),
        ]
        by_file = {notes.file: pages[url] for url, notes in self._pages.items()}
        for problem in problems:
            log.warning("%s", problem)
            if page := by_file.get(problem.file) or pages.get(""):
                page.content = problem.draw() + (page.content or "")
        count = len(problems) + sum(len(notes.problems) for notes in self._pages.values())
        # A preview shows each mistake where it is, and keeps running.
        if count and not self._previewing:
            raise PluginError(wording.problems_found(count))
        describe_pages(pages, self._pages, Path(config.docs_dir))
        self._games = {url: page.meta["game"] for url, page in pages.items() if "game" in page.meta}

    def _write_search_index(self, pages: dict[str, Page], config: MkDocsConfig) -> list[Problem]:
        docs = Path(config.docs_dir)
        try:
            index = search.write_index(((pages[url], self._pages[url]) for url in pages), docs)
        except CaseError as error:
            return [Problem(f"{docs.name}/{search_words.FILE}", None, error.message)]
        write_file(index.encode(), str(Path(config.site_dir, search.ADDRESS)))
        return []

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        notes = self._pages[page.url]
        title = config.site_name if page.is_homepage else page.meta["title"]
        target = Path(config.site_dir, page.file.dest_uri).with_name("kort.png")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(preview_image(title, notes), target)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._finish(output)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self._finish(output) if template_name.endswith(".html") else output

    def _finish(self, html: str) -> str:
        check_page(html)
        release = f'<meta name="kortfasit-release" content="{self._release}">'
        return with_policy(html, release if self._release else "", previewing=self._previewing)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._previewing:
            return
        docs = Path(config.docs_dir)
        site = Path(config.site_dir)
        try:
            write_service_worker(
                docs, site, self._runtime, release=self._release, games=self._games
            )
        except ToolError as error:
            raise PluginError(str(error)) from None
