"""The teacher's page on the static site."""

from playwright.sync_api import expect

from bj51.classroom.activity import Activity
from classroom.pupils import blind, file_of, played
from driving import wait_until_usable


def test_a_teacher_makes_a_link_and_pools_the_files(visit, host, tmp_path):
    page = visit(host.page("teacher.ipynb"))
    wait_until_usable(page)
    expect(page.locator(".bj-class-link")).to_have_text(f"{host.url}class.html?scene=challenge")
    expect(page.get_by_text("put the site’s folder on a web host")).to_be_visible()
    page.get_by_label("Address that students use").fill("https://school.test/maths/")
    expect(page.locator(".bj-class-link")).to_have_text(
        "https://school.test/maths/class.html?scene=challenge"
    )
    expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()

    files = [tmp_path / f"{name}.csv" for name in ("Ada", "Bo")]
    for file in files:
        file.write_bytes(file_of(played(Activity("twelve"), blind), file.stem))
    page.get_by_label("Add hand-in files").set_input_files(files)
    expect(page.get_by_text("2 students.", exact=True)).to_be_visible(timeout=90_000)
    page.get_by_label("Hide names").check()
    names = page.locator("svg.marks").first.locator(".mark-text.role-mark text")
    expect(names).to_have_text(["Student 1", "Student 2"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Download scores").click()
    assert "[Ada]" in download.value.path().read_text(encoding="utf-8-sig")
