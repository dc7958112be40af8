// Wiring only.

import career from "./features/career/index.js";
import daily from "./features/daily/index.js";
import feats from "./features/feats/index.js";
import friends from "./features/friends/index.js";
import gathering from "./features/gathering/index.js";
import guide from "./features/guide/index.js";
import journey from "./features/journey/index.js";
import lesson from "./features/lesson/index.js";
import match from "./features/match/index.js";
import menu from "./features/menu/index.js";
import options from "./features/options/index.js";
import puzzles from "./features/puzzles/index.js";
import records from "./features/records/index.js";
import rivals from "./features/rivals/index.js";
import rules from "./features/rules/index.js";
import study from "./features/study/index.js";
import { install } from "./kit/features.js";
import kit from "./kit/index.js";
import shell from "./shell/index.js";
import { begin } from "./shell/lifecycle.js";
import * as flow from "./table/flow.js";
import table from "./table/index.js";

install([kit, shell, table, match, menu, rules, options, guide, feats]);
install([friends, records, career, daily, study, lesson, puzzles, journey, rivals, gathering]);
begin(flow);
document.documentElement.dataset.started = "true";
