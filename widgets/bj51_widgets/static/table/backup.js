// Downloading the whole bank, and restoring it here or elsewhere.

import { button, h, setText } from "../kit.js";
import { drawer } from "./drawers.js";

export function backupDrawer(link) {
  const note = h("p", { role: "status" });
  let backup;
  let refusal = null;
  async function check() {
    const [file] = input.files;
    if (!file) return;
    refusal = file.size > backup.limit ? `That file is too large to be a backup: the limit is ${backup.limit / 1e6} MB.` : null;
    if (refusal) setText(note, refusal);
    else link.send("check_backup", {}, [await file.arrayBuffer()]);
    input.value = "";
  }
  function answer(confirmed) {
    choose.focus();
    link.send("restore", { confirmed });
  }
  const input = h("input", { type: "file", hidden: true, onchange: check });
  const choose = button("Restore from a file", () => input.click());
  const question = h(".bj-row", {},
    button("Replace my bank", () => answer(true), ".bj-primary"), button("Keep my bank", () => answer(false)));
  return {
    node: drawer("Take it home",
      h("p.bj-note", {}, "One file holds your bank and all your tables, open rounds too. " +
        "Binder keeps nothing after you leave, so download it before you go."),
      h(".bj-row", {}, button("Download my bank", () => link.send("backup")), choose, input), note, question),
    draw(state) {
      backup = state.backup;
      setText(note, refusal ?? backup.note);
      question.hidden = !backup.asking || Boolean(refusal);
    },
  };
}
