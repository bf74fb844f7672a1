"""A round as one player knows it, and what each turn does to it. That player is seat 0, and the rivals follow."""

from typing import NamedTuple

from jeux.triominos.computer.layout import Layout, Spot, Tiles, tiles_of, total_of
from jeux.triominos.computer.rivals import Rival, read_rival, replayed
from regles.rules import credited
from regles.triominos.model import View
from regles.triominos.options import BlockedAward, Scoring
from regles.triominos.turn import unseen

Scores = tuple[float, ...]


class Table(NamedTuple):
    layout: Layout
    hand: Tiles
    rivals: tuple[Rival, ...]  # seat 1 first
    unseen: Tiles
    pile: int
    scores: Scores

    @classmethod
    def of(cls, view: View) -> "Table":
        seats = [(view.mover() + step) % view.players for step in range(view.players)]
        layouts = replayed(view)
        return cls(
            layouts[-1],
            tiles_of(view.hands[seats[0]] or ()),
            tuple(read_rival(view, seat, layouts) for seat in seats[1:]),
            tiles_of(unseen(view)),
            view.pile_size,
            tuple(view.scores[seat] for seat in seats),
        )

    @property
    def scoring(self) -> Scoring:
        return self.layout.prices.scoring

    def after_lay(self, points: int, tile: Tiles, cell: Spot) -> "Table":
        layout, hand, rivals, unseen, pile, scores = self
        return Table(layout.with_tile(tile, cell), hand ^ tile, rivals, unseen, pile, (scores[0] + points, *scores[1:]))

    def after_draws(self, tiles: Tiles) -> "Table":
        rivals, draws = tuple(rival.lacking(tiles) for rival in self.rivals), tiles.bit_count()
        scores = credited(self.scores, 0, draws * self.scoring.draw)
        return Table(self.layout, self.hand | tiles, rivals, self.unseen ^ tiles, self.pile - draws, scores)

    def after_pass(self, seat: int, draws: int) -> "Table":
        return self._replace(scores=credited(self.scores, seat, self.scoring.passing_after(draws)))

    def after_rival_misses(self, seat: int, misses: int) -> "Table":
        """The rival has nothing that fits, and draws so many tiles that do not fit either."""
        wanted, rivals = self.layout.wanted(), list(self.rivals)
        rivals[seat - 1] = rivals[seat - 1].lacking(wanted).having_drawn(misses, self.unseen & ~wanted)
        scores = credited(self.scores, seat, misses * self.scoring.draw)
        return Table(self.layout, self.hand, tuple(rivals), self.unseen, self.pile - misses, scores)

    def after_rival_lay(self, seat: int, points: int, tile: Tiles, cell: Spot, *, drawn: bool) -> "Table":
        """The rival lays the tile just drawn, or else the best of their hand."""
        rivals = list(self.rivals)
        if not drawn:
            rivals[seat - 1] = rivals[seat - 1].having_laid(tile).lacking(self.layout.worth_more(points))
        return Table(
            self.layout.with_tile(tile, cell),
            self.hand,
            tuple([rival.lacking(tile) for rival in rivals]),
            self.unseen & ~tile,
            self.pile - drawn,
            credited(self.scores, seat, points + drawn * self.scoring.draw),
        )

    def final_scores(self) -> Scores | None:
        """The scores with the awards, if the round is over. A hidden hand counts for its average worth."""
        sizes = [self.hand.bit_count(), *[rival.size for rival in self.rivals]]
        if all(sizes) and self.layout.wanted():
            return None
        scoring = self.scoring
        totals = [total_of(self.hand), *(rival.total() for rival in self.rivals)]
        if not all(sizes):
            return credited(self.scores, sizes.index(0), scoring.going_out + sum(totals) * scoring.collects_hands)
        if scoring.blocked is BlockedAward.NOTHING:
            return self.scores
        lowest = min(totals)
        others = sum(totals) - lowest
        award = others - lowest * (len(self.rivals) if scoring.blocked is BlockedAward.DIFFERENCES else 1)
        return tuple(score + award * (total == lowest) for score, total in zip(self.scores, totals, strict=True))
