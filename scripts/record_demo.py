"""Record the README's moving picture from the real program.

    cargo build --release
    pip install --requirement scripts/requirements.txt
    python3 scripts/record_demo.py target/release/unchoose assets/readme/demo.gif

It needs the DejaVu Sans Mono fonts (Debian: fonts-dejavu-core).
"""

import argparse
import os
import select
import subprocess
import termios
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont
from pyte.screens import Char

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT = 10, 20
RIGHT, LEFT, END = "\x1b[C", "\x1b[D", "\x1b[F"

# The keys to press, each with how long its frame stays, in milliseconds.
SCRIPT = [
    ("", 1200),
    (RIGHT, 800),
    (RIGHT, 2200),
    *[(RIGHT, 600)] * 6,
    *[(RIGHT, 250)] * 15,
    (RIGHT, 2200),
    ("\t", 1800),
    *[(LEFT, 150)] * 4,
    ("5", 1500),
    ("n", 1500),
    *[("n" * 5, 200)] * 18,
    (END + "123", 3500),
]

# A font's own blocks leave seams, so these are drawn as rectangles. Each bit of a
# block's position here is one quarter of its cell, in reading order.
BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def read_until_quiet(terminal: int, stream: pyte.ByteStream) -> None:
    while select.select([terminal], [], [], 0.3)[0]:
        stream.feed(os.read(terminal, 1 << 16))


def colours(cell: Char) -> tuple[str, str]:
    ink = "#ececec" if cell.fg == "default" else f"#{cell.fg}"
    ground = "#15161b" if cell.bg == "default" else f"#{cell.bg}"
    return ink, ground


def draw_block(pen: ImageDraw.ImageDraw, x: int, y: int, bits: int, ink: str) -> None:
    width, height = CELL_WIDTH // 2, CELL_HEIGHT // 2
    for quarter in range(4):
        if bits >> quarter & 1:
            left, top = x + quarter % 2 * width, y + quarter // 2 * height
            pen.rectangle((left, top, left + width - 1, top + height - 1), ink)


def photograph(screen: pyte.Screen) -> Image.Image:
    regular = ImageFont.truetype("DejaVuSansMono.ttf", 16)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 16)
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    cells = [
        (column * CELL_WIDTH, row * CELL_HEIGHT, screen.buffer[row][column])
        for row in range(ROWS)
        for column in range(COLUMNS)
    ]
    for x, y, cell in cells:
        pen.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT), colours(cell)[1])
    for x, y, cell in cells:
        ink = colours(cell)[0]
        if cell.data and cell.data in BLOCKS:
            draw_block(pen, x, y, BLOCKS.index(cell.data), ink)
        elif cell.data.strip():
            pen.text((x, y), cell.data, ink, bold if cell.bold else regular)
    return image


def record(binary: Path) -> list[Image.Image]:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    terminal, programs_end = os.openpty()
    termios.tcsetwinsize(terminal, (ROWS, COLUMNS))
    program = subprocess.Popen(
        [binary, "--theme", "dark"],
        stdin=programs_end,
        stdout=programs_end,
        env={"TERM": "xterm-256color", "COLORTERM": "truecolor"},
        start_new_session=True,
    )
    frames = []
    try:
        for keys, _ in SCRIPT:
            os.write(terminal, keys.encode())
            read_until_quiet(terminal, stream)
            frames.append(photograph(screen))
    finally:
        program.terminate()
        program.wait()
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description="Record the README's moving picture.")
    parser.add_argument("binary", type=Path)
    parser.add_argument("gif", type=Path)
    arguments = parser.parse_args()
    first, *rest = record(arguments.binary.resolve())
    durations = [duration for _, duration in SCRIPT]
    first.save(
        arguments.gif, save_all=True, append_images=rest, duration=durations, loop=0
    )


if __name__ == "__main__":
    main()
