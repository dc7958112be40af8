// Wiring only.

import { Firsts } from "./app/firsts.js";
import { Flow } from "./app/flow.js";
import { Lifecycle } from "./app/lifecycle.js";
import { prepareOffline } from "./app/offline.js";
import { Settings } from "./app/settings.js";
import { askForPersistence, Storage } from "./app/storage.js";
import { openCalendar } from "./dialogs/calendar.js";
import { lessonCaption, offerLesson } from "./dialogs/lesson.js";
import { followLink } from "./dialogs/links.js";
import { openMenu } from "./dialogs/menu.js";
import { wirePractice } from "./dialogs/practice.js";
import { openLevels, startDailyMatch, startNewMatch } from "./dialogs/restart.js";
import { retryCaption } from "./dialogs/retry.js";
import { openRules, openRulesInForce } from "./dialogs/rules.js";
import { openShare } from "./dialogs/share.js";
import { puzzleCaption } from "./dialogs/solving.js";
import { openStudy } from "./dialogs/study.js";
import { Session } from "./engine/session.js";
import { confirm } from "./ui/dialog.js";
import { wireGuide } from "./ui/guide.js";
import { setLanguage } from "./ui/i18n.js";
import { reportOffline, reportStorage, reportUpdate } from "./ui/notices.js";
import { Screen } from "./ui/screen.js";
import { paragraphs } from "./ui/sentences.js";
import { explainRules } from "./ui/tips.js";
import { Turn } from "./ui/turn.js";

/** @typedef {typeof app} App What a dialog may use. */

const storage = new Storage(reportStorage);
const session = new Session(storage, {
  onProgress: (fraction) => lifecycle.progress(fraction),
  onStall: () => lifecycle.stall(),
  onFailure: (code, detail) => lifecycle.fail(code, detail),
  onSettings: () => settings.load(),
  answer: ({ name, lines }) => confirm(name, ...paragraphs(lines)),
});
/** @type {Settings} */
const settings = new Settings(storage, () => {
  setLanguage(settings.values.language);
  screen.refresh();
  lifecycle.refresh();
});
const flow = new Flow(session, settings, (frame, arrival) => screen.show(frame, arrival));
const app = { ask: session.ask, storage, settings, flow, firsts: new Firsts(storage) };

/** @type {Screen} */
const screen = new Screen(settings, new Turn(app), {
  openMenu: () => openMenu(app),
  openLevels: () => openLevels(app),
  openRules: () => openRules(app),
  openRulesInForce,
  fastForward: () => flow.fastForward(),
  nextRound: () => flow.nextRound(),
  newMatch: () => startNewMatch(app),
  review: () => openStudy(app, {}, { mode: "review", atEnd: true }),
  share: () => openShare(app),
  daily: () => startDailyMatch(app),
  calendar: (day) => openCalendar(app, day),
  takeUp: (id) => flow.takeUp(id),
});

/** @type {Lifecycle} */
const lifecycle = new Lifecycle({ session, storage, settings, flow, screen });
lifecycle.addEventListener("open", () => followLink(app));
lifecycle.addEventListener(
  "open",
  () => prepareOffline({ onReady: reportOffline, onUpdate: reportUpdate }),
  { once: true },
);
lifecycle.addEventListener("open", askForPersistence, { once: true });
addEventListener("hashchange", () => followLink(app));
explainRules(app);
offerLesson(app);
wirePractice(app, screen, { lesson: lessonCaption, retry: retryCaption, puzzle: puzzleCaption });
wireGuide();

lifecycle.begin();
document.documentElement.dataset.started = "true";
