// 戦績: the career and the figures, 手柄, past matches and the calendar, as tabs of one sheet.

import { segmented } from "../../kit/controls.js";
import { Dialog } from "../../kit/dialog.js";
import { byId, el, fill } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { showCalendar } from "../daily/index.js";
import { showFeats } from "../feats/index.js";
import { showFigures } from "./figures.js";
import { showHistory } from "./history.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { rankAfter } from "./rank.js";

/** @type {Record<string, (page: HTMLElement, day?: string) => Promise<void>>} */
const TABS = {
  figures: showFigures,
  feats: showFeats,
  history: showHistory,
  calendar: showCalendar,
};

/** @type {(first?: string, day?: string) => Promise<void>} */
function openRecords(first = "figures", day = undefined) {
  const [title, holder] = [t("menu.records.name"), el("div.records-page")];
  // Each tab gets a new page, so that a late reply draws on one that is gone.
  const show = (/** @type {string} */ tab) => {
    const page = el(`div#${tab}-page`);
    fill(holder, page);
    return TABS[tab](page, day);
  };
  const tabs = segmented(title, Object.keys(TABS), (tab) => t(`records.tabs.${tab}`), show, first);
  new Dialog("records", title, [tabs.root, holder]);
  byId("records-dialog").classList.add("lacquer");
  return show(first);
}

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  sheetParts: { rank: rankAfter },
  actions: {
    records: () => openRecords(),
    calendar: (/** @type {string} */ day) => openRecords("calendar", day),
  },
};
