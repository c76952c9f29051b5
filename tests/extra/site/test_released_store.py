"""A browser that the last release left with play and answers comes back to this build."""

import gzip
import json

from playwright.sync_api import expect

from classroom.studying import code_of
from classroom.teaching import assert_roster
from compat.promised import LATEST
from driving import button, open_question, press, prompt, score, wait_until_drawn

WRITE_STORES = """async ({ name, head, blocks, local }) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("head").put(head, 0);
    const store = opening.result.createObjectStore("blocks", { keyPath: ["path", "block"] });
    store.createIndex("revision", "revision");
    for (const block of blocks) store.put({ ...block, bytes: Uint8Array.fromBase64(block.bytes) });
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


def test_its_round_class_pool_and_answers_are_all_there(host, visit):
    stored = json.loads(gzip.decompress((LATEST / "files/browser.json.gz").read_bytes()))
    shown, page = stored["shown"], visit(f"{host.origin}/blank.html", newcomer=True)
    page.evaluate(WRITE_STORES, stored)

    page.goto(host.url)
    expect(prompt(page)).to_have_text(shown["prompt"], timeout=120_000)
    expect(score(page, "Bank")).to_have_text(shown["bank"])
    press(page, "Stand")
    expect(prompt(page)).not_to_have_text(shown["prompt"])

    page.goto(host.page("teacher.ipynb"))
    wait_until_drawn(page)
    assert_roster(page, ("Ada", "4 of 4"))

    page.goto(host.page("class.ipynb") + "?scene=twelve")
    wait_until_drawn(page)
    page.get_by_role("button", name="Ada").click()
    expect(button(page, "Keep this PIN")).to_be_visible()  # a newcomer's form has the same box
    page.get_by_label("Make up a PIN").fill("5151")  # that release had none
    press(page, "Keep this PIN")
    assert code_of(page) == shown["code"]

    page.goto(host.page("05-luck-and-edge.ipynb"))
    wait_until_drawn(page)
    expect(open_question(page)).to_have_count(0)
    expect(page.get_by_role("row", name="Chart A")).to_have_text(shown["run"], use_inner_text=True)
