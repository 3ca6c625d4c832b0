import { leaveIfOutdated } from "./offline/releases.js";
import { watchReleases } from "./offline/watch.js";
import { RuleSetChooser } from "./rules/chooser.js";
import { watchNotes } from "./rules/notes.js";
import { SetUp } from "./rules/set-up.js";
import { SheetLinks, watchSheetLinks } from "./rules/sheet-links.js";
import { watchAskBox } from "./search/ask-box.js";
import { QuickSearch } from "./search/quick-search.js";
import { noteShownPage } from "./shared/address.js";
import { watchShareButtons } from "./shared/share.js";
import { expectElement } from "./shared/unloaded.js";
import { CardTable } from "./table/card-table.js";
import { watchDoubleTaps } from "./table/double-taps.js";
import { watchAnchors } from "./theme/anchors.js";
import { watchDropDowns } from "./theme/drop-downs.js";
import { watchFolds } from "./theme/folds.js";
import { watchLinks } from "./theme/links.js";
import { onPageShown } from "./theme/page.js";
import { watchSideContents } from "./theme/side-contents.js";

// The tools are fetched only by the pages that show them.
const TOOLS = {
  "kort-dommer": () => import("./judge/judge.js"),
  "kort-poeng": () => import("./pad/pad.js"),
  "kort-spill": () => import("./play/play.js"),
  "kort-oppgaver": () => import("./tools/exercises.js"),
  "kort-framgang": () => import("./tools/progress.js"),
  "kort-mine": () => import("./mine/mine.js"),
  "kort-spilliste": () => import("./tools/game-list.js"),
  "kort-husregler": () => import("./tools/house-rules.js"),
  "kort-sammenlign": () => import("./tools/compare.js"),
  "kort-svar": () => import("./tools/own-answers.js"),
  "kort-sok": () => import("./search/search-page.js"),
  "kort-hytta": () => import("./offline/take-along.js"),
  "kort-utennett": () => import("./offline/unsaved-page.js"),
};

function loadTools() {
  for (const [name, load] of Object.entries(TOOLS)) {
    if (!document.querySelector(`${name}:not(:defined)`)) continue;
    const tellOfFailure = expectElement(name);
    load().catch(() => {
      tellOfFailure();
      leaveIfOutdated().catch(() => {});
    });
  }
}

customElements.define("kort-bord", CardTable);
customElements.define("kort-hurtigsok", QuickSearch);
customElements.define("kort-oppsett", SetUp);
customElements.define("kort-regler", RuleSetChooser);
customElements.define("kort-ark", SheetLinks);

onPageShown(noteShownPage);

// A page is unfolded as it was left before an anchor in it is looked for.
watchFolds();

// A click goes to these in turn, and each leaves alone what an earlier one has taken.
watchDoubleTaps();
watchNotes();
watchSheetLinks();
watchLinks();

watchAnchors();
watchAskBox();
watchDropDowns();
watchSideContents();
watchShareButtons();
watchReleases();
onPageShown(loadTools);
