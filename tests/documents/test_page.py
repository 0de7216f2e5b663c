"""The page that steps, in Chromium, against `trace`."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Frame, Page, expect, sync_playwright

from program import problems, trace, unchoose, write

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
QUEEN = 'path[d^="M-27 38"]:not([fill="none"])'


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """No test may see an error, or a request for anything but a file."""
    page = browser.new_page(has_touch=True)
    faults: list[str] = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: faults.append(message.text))
    page.on(
        "request", lambda asked: faults.extend(re.findall(r"^(?!file:).+", asked.url))
    )
    yield page
    page.close()
    assert faults == []


@pytest.fixture(scope="module")
def eight_queens(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return write(tmp_path_factory.mktemp("page") / "8.html", "export", "queens", 8)


def is_at(page: Page | Frame, step: int) -> None:
    expect(page.locator("body")).to_have_attribute("data-step", str(step))


def assert_shows(page: Page, events: list[dict], step: int) -> None:
    is_at(page, step)
    event = next(event for event in events if event["step"] == step)
    assert page.text_content("#event") == event["event"]
    assert (page.text_content("#sentence") or "").startswith(event["text"])


def test_eight_queens_is_small_and_agrees_with_the_trace(
    page: Page, eight_queens: Path
) -> None:
    events = trace("queens", 8)
    assert len(events) == 17_868
    assert eight_queens.stat().st_size < 3_000_000
    for step in [32, 1, 17_868, *range(5, 17_868, 499)]:
        page.goto(f"{eight_queens.as_uri()}#step={step}")
        assert_shows(page, events, step)
        kinds = [event["event"] for event in events[:step]]
        placed, backtracks = kinds.count("place"), kinds.count("backtrack")
        assert (
            f"placed {placed:,} · pruned {kinds.count('prune'):,}"
            in page.inner_text("#counters")
        )
        assert page.locator(QUEEN).count() == placed - backtracks
        role = {"place": "choose", "backtrack": "unchoose", "solution": "record"}.get(
            kinds[-1]
        )
        assert page.locator("#listing [aria-current] i").first.text_content() == (
            role or "prune"
        )


def test_the_tree_shows_the_current_path(page: Page, eight_queens: Path) -> None:
    page.goto(f"{eight_queens.as_uri()}#step=981")
    is_at(page, 981)
    filled = page.locator('[aria-label="search tree"] text[fill="#ffffff"]')
    assert filled.all_text_contents() == list("04752613")


def test_keys_and_a_clicker(page: Page, eight_queens: Path) -> None:
    events = trace("queens", 8)
    solutions = [event["step"] for event in events if event["event"] == "solution"]
    page.goto(eight_queens.as_uri())
    is_at(page, 0)
    for keys, step in [
        ("ArrowLeft ArrowRight PageDown l", 3),
        ("PageUp h", 1),
        ("d", 24),
        ("O", 15),
        ("o", 24),
        ("n n", solutions[1]),
        ("N", solutions[0]),
        ("End . b Escape", 17_868),
        ("Home z ArrowRight ArrowRight", 4),
        ("g 1 2 3 4 Enter", 1_234),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        is_at(page, step)


def test_it_plays_up_to_a_solution_and_backwards(
    page: Page, eight_queens: Path
) -> None:
    page.goto(f"{eight_queens.as_uri()}#step=900")
    is_at(page, 900)
    for key in [*"++++++", "F5"]:
        page.keyboard.press(key)
    is_at(page, 982)
    expect(page.locator("#play")).to_have_text("Play")
    expect(page.locator("#told")).to_have_attribute("aria-live", "polite")
    page.keyboard.press("R")
    is_at(page, 0)


def test_buttons_the_timeline_and_a_swipe(page: Page, eight_queens: Path) -> None:
    page.goto(eight_queens.as_uri())
    is_at(page, 0)
    for name, step in [
        ("next solution", 982),
        ("step back", 981),
        ("end", 17_868),
        ("start", 0),
    ]:
        page.get_by_role("button", name=name, exact=True).tap()
        is_at(page, step)
    page.locator("#scrub").fill("5000")
    is_at(page, 5_000)
    touch = page.context.new_cdp_session(page)
    for kind, places in [
        ("Start", [400]),
        ("Move", [350]),
        ("Move", [200]),
        ("End", []),
    ]:
        points = [{"x": x, "y": 300} for x in places]
        touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )
    is_at(page, 5_001)


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1024, 768), (1920, 1080)])
def test_it_fits(page: Page, eight_queens: Path, size: tuple[int, int]) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"{eight_queens.as_uri()}#step=32")
    is_at(page, 32)
    root = "document.documentElement"
    assert page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]") == list(size)
    for part in ['[aria-label="board"]', "#sentence", "#scrub", "nav"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_new_address_outweighs_the_pages_own(page: Page, eight_queens: Path) -> None:
    page.goto(f"{eight_queens.as_uri()}#step=32")
    is_at(page, 32)
    # The page writes its address after a delay, so perhaps before it hears of a change.
    page.evaluate(
        "location.hash = 'step=1'; history.replaceState(null, '', '#step=32')"
    )
    is_at(page, 1)


def test_it_works_in_a_slide(page: Page, eight_queens: Path) -> None:
    slide = eight_queens.with_name("slide.html")
    slide.write_text('<iframe src="8.html#step=32" width="900" height="500"></iframe>')
    page.goto(slide.as_uri())
    is_at(page.frames[1], 32)
    page.frames[1].get_by_role("button", name="step forward").click()
    page.keyboard.press("ArrowRight")
    is_at(page.frames[1], 34)


@pytest.mark.parametrize(
    "line",
    [
        *problems(),
        "queens 6 --strategy forward --pick mrv --order lcv --notation chess",
        "queens 4 --bug shared-solution",
        "queens 6 --placed 0,1",
        "word-break --memo",
    ],
)
def test_every_problem_agrees_with_the_trace(
    page: Page, tmp_path: Path, line: str
) -> None:
    events = trace(*line.split(), "--to", 40)
    page.goto(write(tmp_path / "a.html", "export", *line.split(), "--to", 40).as_uri())
    for event in events:
        page.keyboard.press("ArrowRight")
        assert_shows(page, events, event["step"])
    assert events
    for part in [
        '[aria-label="board"] path',
        '[aria-label="search tree"] path',
        "#listing div",
    ]:
        assert page.locator(part).count() > 2


def test_a_recording_opens_at_its_bug(page: Page, tmp_path: Path) -> None:
    saved = tmp_path / "run.jsonl"
    unchoose("run", "examples/programs/faulty_queens.py", "--save", saved)
    page.goto(write(tmp_path / "a.html", "export", "recording", saved).as_uri())
    expect(page.locator("#listing .faulty i").first).to_contain_text("BUG")
    step = int(page.get_attribute("body", "data-step") or 0)
    assert_shows(page, trace("recording", saved), step)


def test_users_text_stays_text(page: Page, tmp_path: Path) -> None:
    items = ["</script>", "<!--<script>", "<b>&amp;", "'\"`${1}\\"]
    graph = tmp_path / "<img src=x>&lt;.txt"
    graph.write_text("a </title>\n</title> </script>\n</script> <b>\n")
    for words, texts in [
        (["subsets", *items], items),
        (["color", graph], ["</title>", "<b>"]),
    ]:
        page.goto(write(tmp_path / f"{words[0]}.html", "export", *words).as_uri())
        events = trace(*words)
        for event in events:
            page.keyboard.press("ArrowRight")
            assert_shows(page, events, event["step"])
        assert set(texts) <= set(
            page.locator('[aria-label="board"] text').all_text_contents()
        )
        assert page.locator("img, b:not(#event), main script").count() == 0
    assert graph.name in page.title()


def test_a_search_too_long_is_refused_with_an_option_that_fits(tmp_path: Path) -> None:
    refusal = unchoose("export", "queens", 10, "-o", tmp_path / "a.html")
    assert refusal.returncode == 2
    assert "--to 49999, or --grain solution" in refusal.stderr
    assert list(tmp_path.iterdir()) == []
    write(tmp_path / "a.html", "export", "queens", 10, "--grain", "solution")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.html", "queens 9 --step 60000 --panes code"),
        ("a.html", "queens 8 --tree --grain move"),
        ("a.pdf", "queens 8 --tree --from 2250"),
        ("a.pdf", "queens 11 --from 0 --bare"),
    ],
)
def test_the_last_advice_of_a_refusal_works(
    tmp_path: Path, name: str, line: str
) -> None:
    words = ["export", *line.split()]
    for _ in range(2):
        refusal = unchoose(*words, "-o", tmp_path / name).stderr
        advice = re.findall(r"--(?:from \d+ --to|\w+) \w+", refusal)[-1:]
        words += " ".join(advice).split()
    assert len(words) > 1 + len(line.split())
    write(tmp_path / name, *words)


@pytest.mark.parametrize(
    "name", [row.split()[0] for row in unchoose("lesson").stdout.splitlines()]
)
def test_a_clicker_alone_goes_through_a_lesson(
    page: Page, tmp_path: Path, name: str
) -> None:
    notes = unchoose("lesson", name).stdout.split("\n\n")[1:]
    page.goto(write(tmp_path / "a.html", "lesson", name).as_uri())
    for number, note in enumerate(notes, 1):
        heading, *rest, caption = [line.strip() for line in note.strip().splitlines()]
        expect(page.locator("#caption")).to_contain_text(f"{number}/{len(notes)} ·")
        if rest:
            assert page.text_content("#prompt") == rest[0]
            assert caption not in page.inner_text("body")
            expect(page.locator("#sentence")).to_be_hidden()
            page.keyboard.press("PageDown")
        expect(page.locator("#caption")).to_contain_text(caption)
        if ". compare " in heading:
            expect(page.locator("#figures")).to_contain_text("tried")
        else:
            page.keyboard.press("End")
            is_at(page, int(heading.split()[-1].rstrip(")").replace(",", "")))
        page.keyboard.press("PageDown")


def test_a_lesson_marks_an_answer(page: Page, tmp_path: Path) -> None:
    lesson = tmp_path / "lesson.txt"
    lesson.write_text(
        "unchoose lesson 1\nshow: 4\nask: </script>?\nwrong: <b>\nright: yes\nsay: <i>So.</i>\n"
    )
    page.goto(write(tmp_path / "a.html", "lesson", lesson).as_uri())
    page.get_by_role("button", name="1. <b>").click()
    expect(page.locator("#caption")).to_have_text(
        "1/1 · No. The answer is “yes”. <i>So.</i>"
    )
    page.keyboard.press("PageUp")
    page.keyboard.press("2")
    expect(page.locator("#caption")).to_contain_text("Right.")
