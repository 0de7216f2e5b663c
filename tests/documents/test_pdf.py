"""Slides and worksheets, as Poppler reads and paints them."""

import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from program import problems, trace, unchoose, write


def poppler(*words: object) -> str:
    result = subprocess.run(
        list(map(str, words)), capture_output=True, text=True, check=True
    )
    assert result.stderr == ""
    return result.stdout


def pages(file: Path) -> list[str]:
    text = poppler("pdftotext", "-raw", file, "-")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def painted(file: Path, dots_an_inch: int) -> list[Image.Image]:
    poppler("pdftoppm", "-r", dots_an_inch, "-png", file, file.with_suffix(""))
    names = sorted(file.parent.glob(f"{file.stem}-[0-9]*.png"))
    return [Image.open(name).convert("RGB") for name in names]


@pytest.mark.parametrize("line", ["queens 4", "permutations", "color"])
def test_each_step_has_a_page_on_which_nothing_jumps(tmp_path: Path, line: str) -> None:
    words = [*line.split(), "--from", 5, "--to", 30]
    file = write(tmp_path / "a.pdf", "export", *words, "--panes", "board,tree")
    events = trace(*words)
    for page, event in zip(pages(file), events, strict=True):
        assert f"step {event['step']} " in page
        assert event["text"] in page
    layouts = poppler("pdftotext", "-bbox", file, "-").split("<page ")[1:]
    assert len({layout.splitlines()[0] for layout in layouts}) == 1
    # The legend lies under the tree, which lies beside the board, so it moves if anything does.
    assert (
        len({re.findall(r"<word [^>]*>current<", layout)[-1] for layout in layouts})
        == 1
    )


def test_a_pdf_looks_like_the_png(tmp_path: Path) -> None:
    words = ["export", "queens", 5, "--step", 20, "--panes", "board,tree"]
    [page] = painted(write(tmp_path / "a.pdf", *words), 192)
    picture = Image.open(write(tmp_path / "b.png", *words)).convert("RGB")
    assert page.size == picture.size
    assert max(ImageStat.Stat(ImageChops.difference(page, picture)).mean) < 2


def test_users_text_stays_text(tmp_path: Path) -> None:
    items = ["(a\\)", "é)Tj", "東京"]
    [page] = pages(write(tmp_path / "a.pdf", "export", "subsets", *items))
    assert all(item in page for item in items)


@pytest.mark.parametrize("problem", problems())
def test_a_worksheet_is_grey_and_its_answers_are_apart(
    tmp_path: Path, problem: str
) -> None:
    file = write(tmp_path / "sheet.pdf", "worksheet", problem)
    sheet, key = " ".join(pages(file)), " ".join(pages(tmp_path / "sheet-answers.pdf"))
    assert "Fill in the tree" in sheet
    steps = [
        int(step.replace(",", "")) for step in re.findall(r"of step ([\d,]+)\.", key)
    ]
    assert len(steps) == sheet.count("?") > 0
    sentences = {event["text"] for event in trace(problem, "--to", max(steps) + 300)}
    assert any(sentence in key for sentence in sentences)
    assert not any(sentence in sheet for sentence in sentences)
    for page in painted(file, 30):
        assert page.convert("HSV").getchannel("S").getextrema() == (0, 0)


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        (["subset-sum"], "alone or with the next number"),
        (["color", "--first", "Q=green"], "Q starts with green"),
        (["color", "--colors", "blue,black,brown"], "black (L)"),
        (["word-search", "--diagonals"], "then down-left"),
        (["knapsack"], "a fraction"),
        (["knapsack", "--no-bound"], "shows its value"),
        (["subsets"], "or every level."),
    ],
)
def test_a_sheet_states_its_rules(tmp_path: Path, words: list[str], rule: str) -> None:
    sheet = pages(write(tmp_path / "a.pdf", "worksheet", *words))
    assert rule in " ".join(" ".join(sheet).split())


def test_a_seed_settles_the_sheet(tmp_path: Path) -> None:
    def sheet(seed: int) -> list[str]:
        file = write(tmp_path / "a.pdf", "worksheet", "queens", 6, "--seed", seed)
        return [page.replace(f"Sheet {seed}", "") for page in pages(file)]

    assert sheet(7) == sheet(7) != sheet(8)


@pytest.mark.parametrize(
    "words",
    [
        ["queens", 4, "--questions", 40],
        ["queens", "--seed", -1],
        ["queens", 17],
        ["recording"],
        ["queens", "--bug", "skip-undo"],
    ],
)
def test_a_refused_worksheet_writes_nothing(
    tmp_path: Path, words: list[object]
) -> None:
    assert unchoose("worksheet", *words, "-o", tmp_path / "a.pdf").returncode == 2
    assert list(tmp_path.iterdir()) == []


def test_a_sheet_that_cannot_be_written_leaves_the_old_answers(tmp_path: Path) -> None:
    sheet = write(tmp_path / "a.pdf", "worksheet", "queens", 6)
    sheet.chmod(0o444)
    assert unchoose("worksheet", "queens", 6, "--seed", 2, "-o", sheet).returncode == 2
    assert "Answers to sheet 1" in pages(tmp_path / "a-answers.pdf")[0]
    assert len(list(tmp_path.iterdir())) == 2


def test_the_key_numbers_only_the_nodes_that_a_student_draws(tmp_path: Path) -> None:
    for seed in range(5):
        write(tmp_path / "a.pdf", "worksheet", "maze", "--seed", seed, "--questions", 0)
        [key] = pages(tmp_path / "a-answers.pdf")
        # The nodes of a maze are arrows, so the numbers after the legend are those of the visit.
        numbers = [
            int(word) for word in re.findall(r"[↓←→↑] (\d+)", key.split("dead end")[-1])
        ]
        assert len(numbers) > 3
        assert numbers == list(range(numbers[0], numbers[0] + len(numbers)))
