"""Draws the manual's charts, and fills in the READMEs' figures, from the tables in docs/results.

Run it after changing those pages. With --check it writes nothing, and fails if a file is stale.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path

IMAGES = Path(__file__).resolve().parent
ROOT = IMAGES.parents[1]
SHARE = re.compile(r"([\d.]+)% \(([\d.]+) to ([\d.]+)\)")
LEVELS = [str(level) for level in range(2, 11)]
WIDTH, LINE = 760, 22
STYLE = """text { font: 13px sans-serif; fill: #222 } .title { font-weight: bold }
.end { text-anchor: end } .middle { text-anchor: middle } .bar { fill: #6aa5dc }
line { stroke: #222 } .even { stroke: #888; stroke-dasharray: 3 }"""


@dataclass
class Table:
    """A Markdown table without its markup, and the heading that it stands under."""

    heading: str
    header: list[str]
    rows: list[list[str]]


@dataclass
class Share:
    """A percentage of games, with its interval."""

    label: str
    value: float
    low: float
    high: float


def plain(cell: str) -> str:
    """The cell without links, code marks and emphasis."""
    return re.sub(r"[`*]", "", re.sub(r"\[(.*?)\]\(.*?\)", r"\1", cell)).strip()


def read_tables(page: str) -> list[Table]:
    """Every table of a results page."""
    tables, heading = [], ""
    for block in (ROOT / "docs/results" / page).read_text(encoding="utf-8").split("\n\n"):
        if block.startswith("#"):
            heading = plain(block.lstrip("#"))
        elif block.startswith("|"):
            header, _, *rows = (
                [plain(cell) for cell in line.split("|")[1:-1]] for line in block.splitlines()
            )
            tables.append(Table(heading, header, rows))
    return tables


def shares(table: Table) -> Iterator[Share]:
    """The first share of each row that has one, named by the row's first cell."""
    for row in table.rows:
        if match := SHARE.search("|".join(row)):
            yield Share(row[0], *map(float, match.groups()))


def under(tables: list[Table], heading: str) -> list[Table]:
    """The tables of shares under a heading. There must be one."""
    found = [table for table in tables if table.heading == heading and any(shares(table))]
    if not found:
        sys.exit(f"the results have no table of shares under '{heading}'")
    return found


def text(x: float, y: float, words: str, style: str = "") -> str:
    """One label."""
    return f'<text x="{x:.0f}" y="{y:.0f}" class="{style}">{escape(words)}</text>'


def line(x1: float, y1: float, x2: float, y2: float, style: str = "") -> str:
    """One straight line."""
    return f'<line x1="{x1:.0f}" y1="{y1:.0f}" x2="{x2:.0f}" y2="{y2:.0f}" class="{style}"/>'


def bar(x: float, y: float, width: float, height: float) -> str:
    """One filled rectangle."""
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" class="bar"/>'


def svg(height: int, parts: list[str]) -> str:
    """A whole picture. Its white ground keeps it legible on a dark page."""
    size = f'width="{WIDTH}" height="{height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {WIDTH} {height}">'
    ground = f'<rect {size} fill="#fff"/>'
    return "\n".join([head, f"<style>{STYLE}</style>", ground, *parts, "</svg>\n"])


def strength_chart(groups: dict[str, list[Table]]) -> str:
    """A bar for each opponent or host, under its group's title."""
    left, scale = 410, 3
    parts, y = [], 0
    for title, tables in groups.items():
        y += LINE + 6
        parts.append(text(10, y, title, "title"))
        for share in (share for table in tables for share in shares(table)):
            y += LINE
            parts += [
                text(left - 8, y, share.label, "end"),
                bar(left, y - 12, scale * share.value, 15),
                line(left + scale * share.low, y - 4, left + scale * share.high, y - 4),
                text(WIDTH - 8, y, f"{int(share.value)}%", "end"),
            ]
    even = left + scale * 50
    parts += [line(even, LINE + 10, even, y + 8, "even"), text(even, y + LINE, "even", "middle")]
    return svg(y + LINE + 10, parts)


def levels_chart(ladders: dict[str, list[float]]) -> str:
    """A panel for each ladder, in which each level's bar rises from an even match."""
    panel_width, panel_height, step = WIDTH // 2, 160, 34
    parts = []
    for index, (title, wins) in enumerate(ladders.items()):
        left, top = index % 2 * panel_width + 10, index // 2 * panel_height
        even = top + 130
        parts += [text(left, top + 20, title, "title"), text(left, even, "50%")]
        parts += [text(left, even + 18, "Level"), line(left + 36, even, left + 350, even, "even")]
        for at, (level, won) in enumerate(zip(LEVELS, wins, strict=True)):
            x, rise = left + 56 + at * step, 1.8 * (won - 50)
            peak = even - max(rise, 0)
            parts += [bar(x - 12, peak, 24, abs(rise)), text(x, peak - 4, f"{won:.0f}", "middle")]
            parts.append(text(x, even + 18, level, "middle"))
    return svg((len(ladders) + 1) // 2 * panel_height, parts)


def ladders(ai: str, tables: list[Table]) -> dict[str, list[float]]:
    """Each row of the tables whose columns are the levels 2 to 10."""
    rows = [row for table in tables if table.header[1:] == LEVELS for row in table.rows]
    if not rows or any(float(cell.rstrip("%")) > 100 for row in rows for cell in row[1:]):
        sys.exit(f"the results have no table of levels in per cent for {ai}")
    return {
        f"{ai}: {row[0]}" if len(rows) > 1 else ai: [float(it.rstrip("%")) for it in row[1:]]
        for row in rows
    }


def span(tables: list[Table]) -> str:
    """The least and the greatest share, rounded down."""
    values = [int(share.value) for table in tables for share in shares(table)]
    low, high = min(values), max(values)
    return f"{low}%" if low == high else f"{low}-{high}%"


def worst(tables: list[Table]) -> str:
    """The least share, rounded down."""
    return f"{min(int(share.value) for table in tables for share in shares(table))}%"


def headlines(puyo: list[Table], tetromino: list[Table]) -> list[str]:
    """The figures of the READMEs' first table, in the order of its rows."""
    solo = under(puyo, "Solo")[0]
    default = Table("", solo.header, [row for row in solo.rows if row[0] == "beam"])
    time = next(cell for cell in default.rows[0] if cell.endswith(" ms"))
    return [
        span(under(puyo, "Against other programs")),
        worst(under(puyo, "Puyo matches")),
        worst(under(puyo, "When the host tells it less")),
        span([default]),
        time,
        span(under(tetromino, "Against other bots")),
    ]


def filled_in(readme: Path, figures: list[str]) -> str:
    """The README with the figures in the last column of its first table."""
    lines = readme.read_text(encoding="utf-8").split("\n")
    for at, figure in enumerate(figures, lines.index("|---|---|") + 1):
        lines[at] = re.sub(r"[^|]*\|$", f" {figure} |", lines[at])
    return "\n".join(lines)


def files() -> dict[Path, str]:
    """What each file should hold."""
    puyo, tetromino = read_tables("puyo.md"), read_tables("tetromino.md")
    tetrix = [table for table in tetromino if table.heading == "Tetrix"]
    guideline = [table for table in tetromino if table.heading != "Tetrix"]
    beam = {
        "beam against other programs": under(puyo, "Against other programs"),
        "beam against a plain player, in each host": under(puyo, "Puyo matches"),
        "beam, told less, against a beam that is told everything": under(
            puyo, "When the host tells it less"
        ),
    }
    spinner = {"spinner against other bots": under(tetromino, "Against other bots")}
    levels = ladders("beam", puyo) | ladders("spinner", guideline) | ladders("stacker", tetrix)
    figures = headlines(puyo, tetromino)
    return {
        IMAGES / "strength-puyo.svg": strength_chart(beam),
        IMAGES / "strength-tetromino.svg": strength_chart(spinner),
        IMAGES / "levels.svg": levels_chart(levels),
        **{readme: filled_in(readme, figures) for readme in ROOT.glob("README*.md")},
    }


if __name__ == "__main__":
    for path, content in files().items():
        if "--check" not in sys.argv:
            path.write_text(content, encoding="utf-8", newline="\n")
        elif path.read_text(encoding="utf-8") != content:
            sys.exit(f"{path.name} is stale: run python3 docs/images/draw.py")
