"""An Intermediate game that is the same on every run, played as far as a picture needs."""

import random

from harness import save_text

Cell = tuple[int, int]
SIDE, MINES, START = 16, 40, (5, 6)
CELLS = [(row, column) for row in range(1, SIDE + 1) for column in range(1, SIDE + 1)]


def around(cell: Cell) -> list[Cell]:
    return [near for near in CELLS if max(abs(near[0] - cell[0]), abs(near[1] - cell[1])) == 1]


class Played:
    def __init__(self, moves: int, seed: int = 7) -> None:
        """Works outward from the start, for this many moves or until the game is won."""
        free = [cell for cell in CELLS if cell != START and cell not in around(START)]
        self.mines = set(random.Random(seed).sample(free, MINES))
        self.shown: dict[Cell, str] = {}
        self.moves: list[str] = []
        self._play("o", START)
        while len(self.moves) < moves and self.safe_cells():
            cell = (self.frontier() or self.safe_cells())[0]
            self._play("f" if cell in self.mines else "o", cell)

    def frontier(self) -> list[Cell]:
        """The plain covered cells beside an open one, nearest to the start first."""
        cells = [
            cell for cell in CELLS
            if cell not in self.shown and any(self.shown.get(n, "F") != "F" for n in around(cell))
        ]
        return sorted(cells, key=lambda cell: (cell[0] - START[0]) ** 2 + (cell[1] - START[1]) ** 2)

    def safe_cells(self) -> list[Cell]:
        return [cell for cell in CELLS if cell not in self.shown and cell not in self.mines]

    def play_the_obvious(self) -> None:
        """Goes on for as long as one number alone settles its covered neighbours."""
        def is_settled_by(number: Cell) -> bool:
            covered = [near for near in around(number) if near not in self.shown]
            is_open = self.shown.get(number, "F") != "F"
            return is_open and len({near in self.mines for near in covered}) == 1

        while cells := [c for c in self.frontier() if any(map(is_settled_by, around(c)))]:
            self._play("f" if cells[0] in self.mines else "o", cells[0])

    def flag_wrongly(self) -> None:
        self._play("f", next(cell for cell in self.frontier() if cell not in self.mines))

    def save(self) -> str:
        rows = [CELLS[start:start + SIDE] for start in range(0, len(CELLS), SIDE)]
        layout = ["".join("*" if cell in self.mines else "." for cell in row) for row in rows]
        cells = ["".join(self.shown.get(cell, ".") for cell in row) for row in rows]
        text = save_text(layout, cells, elapsed_ms=self._now_ms())
        return f'{text}moves = "{" ".join(self.moves)}"\n'

    def _now_ms(self) -> int:
        return len(self.moves) * 640

    def _play(self, action: str, cell: Cell) -> None:
        self.moves.append(f"{self._now_ms()}{action}{cell[0]},{cell[1]}")
        if action == "f":
            self.shown[cell] = "F"
        else:
            self._open(cell)

    def _open(self, cell: Cell) -> None:
        if cell not in self.shown:
            self.shown[cell] = str(len(self.mines.intersection(around(cell))))
            if self.shown[cell] == "0":
                for near in around(cell):
                    self._open(near)
