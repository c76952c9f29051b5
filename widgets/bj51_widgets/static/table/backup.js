// Downloading all of a visitor's play, and restoring it here or elsewhere.

import { packCourse, restoreCourse } from "../kept.js";
import { button, filePicker, h, setText } from "../kit.js";
import { drawer, downloadButton } from "./drawers.js";

const GZIP_FIRST_BYTE = 0x1f;
const SAVED = "Your bank, your open rounds and your practice are saved as you play.";
const COURSE_NOT_KEPT = "Restored, except for your answers in the lessons: this browser would not keep them.";

// A backup that was saved as plain JSON is packed again, since only so much can be sent at once.
async function packed(file) {
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  if (first === GZIP_FIRST_BYTE || !window.CompressionStream) return file;
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

export function backupDrawer(link) {
  const saving = h("p");
  const note = h("p", { role: "status" });
  let backup;
  let refusal = null;
  let course = {}; // of the backup that this view has asked to restore

  async function send(file) {
    const data = file.size > backup.unpacked_limit ? file : await packed(file);
    if (data.size > backup.limit) return `That file is too large to be a backup: the limit is ${backup.limit / 1e6} MB.`;
    link.send("check_backup", {}, [await data.arrayBuffer()]);
    return null;
  }
  async function check(file) {
    question.hidden = true;
    course = {};
    refusal = await send(file).catch(() => "That file could not be read. Choose it again.");
    if (refusal) setText(note, refusal);
  }
  function answer(confirmed) {
    choose.focus({ preventScroll: true });
    if (backup.asking) course = confirmed ? backup.course : {};
    link.send("restore", { confirmed });
  }

  const input = filePicker(check);
  const choose = button("Restore from a file", () => input.click());
  const download = downloadButton(link, "Download my bank", "backup", {
    ...(window.isSecureContext ? {} : { plain: true }),
    get course() {
      return packCourse(); // as it is at the click
    },
  });
  download.addEventListener("click", () => (refusal = null));
  const stop = button("Stop", () => link.send("stop"));
  const question = h(".bj-row", {},
    button("Replace my bank", () => answer(true), ".bj-primary"), button("Keep my bank", () => answer(false)));
  return {
    node: drawer("Take it home", saving,
      h("p.bj-note", {}, "One file holds your bank, your tables with any open round, the coach’s tally and marks, " +
        "your practice, your preferences and your answers in the lessons. Class plays have their own codes."),
      h(".bj-row", {}, download, choose, input), note, stop, question),
    draw(state) {
      backup = state.backup;
      if (backup.restored && Object.keys(course).length) {
        if (!restoreCourse(course)) refusal = COURSE_NOT_KEPT;
        course = {};
      }
      setText(saving, state.saving_warning ?? state.storage_warning ?? SAVED);
      setText(note, refusal ?? state.progress?.text ?? backup.note);
      stop.hidden = !state.progress;
      question.hidden = !backup.asking || Boolean(refusal);
    },
  };
}
