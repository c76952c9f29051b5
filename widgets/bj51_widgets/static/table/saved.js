// The exhibit's table, with its settings, chart and backups.

import { backupDrawer } from "./backup.js";
import { chartDrawer } from "./chart.js";
import { DRAWERS } from "./drawers.js";
import { embedDrawer } from "./embed_line.js";
import { ownCardDrawer } from "./own_card.js";
import { dropTakenRules } from "./rules_link.js";
import { settingsDrawer } from "./settings.js";
import { buildTable } from "./table.js";

const address = () => ({ draw: dropTakenRules });
// These lie under the game even where the others lie beside it.
const under = (section) => (link) => ({ ...section(link), under: true });

export const build = (link) =>
  buildTable(link, [settingsDrawer, ...DRAWERS, backupDrawer, embedDrawer, under(chartDrawer), under(ownCardDrawer), address]);
