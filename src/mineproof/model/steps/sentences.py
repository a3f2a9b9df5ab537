"""Sentences about mines, and the steps by which a knowledge base comes to hold them."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from mineproof.model.grid import Cell
from mineproof.model.steps.base import (
    Namer,
    Step,
    coordinates,
    counted,
    in_order,
    listed,
    verdict,
)


class Sentence(NamedTuple):
    """Exactly `count` of these `cells` are mines."""

    cells: frozenset[Cell]
    count: int  # type: ignore[assignment]  # It hides tuple.count, which nothing needs.

    def known_safes(self) -> frozenset[Cell]:
        return self.cells if self.count == 0 else frozenset()

    def known_mines(self) -> frozenset[Cell]:
        return self.cells if self.count == len(self.cells) else frozenset()

    def mark_safe(self, cell: Cell) -> "Sentence":
        """What is left to say, once the cell is known to be safe."""
        return Sentence(self.cells - {cell}, self.count)

    def mark_mine(self, cell: Cell) -> "Sentence":
        """What is left to say, once the cell is known to be a mine."""
        return Sentence(self.cells - {cell}, self.count - (cell in self.cells))

    def minus(self, part: "Sentence") -> "Sentence":
        """Subset inference: what this sentence says of the cells outside a part of it."""
        return Sentence(self.cells - part.cells, self.count - part.count)

    def say(self, name: Namer) -> str:
        return f"{{{', '.join(map(name, in_order(self.cells)))}}} = {self.count}"

    def __str__(self) -> str:
        return self.say(coordinates)


@dataclass(frozen=True, kw_only=True)
class Learnt(Step):
    """A step that adds `sentence` to the knowledge base, from those of the steps `premises`."""

    sentence: Sentence
    premises: tuple["Learnt", ...] = ()

    @abstractmethod
    def source(self, name: Namer) -> str:
        """The words that lead up to the sentence."""

    def say(self, name: Namer) -> str:
        result = verdict(name, self.safe, self.mined)
        return f"{self.source(name)} {self.sentence.say(name)}{result and f', so {result}'}."


@dataclass(frozen=True, kw_only=True)
class Told(Learnt):
    """The sentence of one open number, less the cells that are already known."""

    number: int

    def source(self, name: Namer) -> str:
        known = verdict(name, self.given_safe, self.given_mined)
        the_number = f"{self.number} at {name(self.clues[0])}"
        return f"As {known}, the {the_number} says" if known else f"The {the_number} says"


@dataclass(frozen=True, kw_only=True)
class Narrowed(Learnt):
    """An earlier sentence, less a cell that has since been proved."""

    def source(self, name: Namer) -> str:
        before = self.premises[0].sentence
        gone = in_order(before.cells - self.sentence.cells)
        same = before.count == self.sentence.count
        known = verdict(name, safe=gone) if same else verdict(name, mined=gone)
        return f"As {known}, {before.say(name)} becomes"


@dataclass(frozen=True, kw_only=True)
class Subset(Learnt):
    """The first premise's cells are among the second's, and this is the difference."""

    def source(self, name: Namer) -> str:
        part, whole = (premise.sentence.say(name) for premise in self.premises)
        return f"Taking {part} from {whole} leaves"


@dataclass(frozen=True, kw_only=True)
class KnowledgeBase(Step):
    """The sentences that are left when nothing more follows from them."""

    sentences: tuple[Sentence, ...]

    def say(self, name: Namer) -> str:
        if not self.sentences:
            return "No sentence is left open in the knowledge base."
        sentences = listed((sentence.say(name) for sentence in self.sentences), most=4)
        return f"The knowledge base holds {counted(len(self.sentences), 'sentence')}: {sentences}."
