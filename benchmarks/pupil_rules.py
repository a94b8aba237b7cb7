"""The pupil: the lessons, rule for rule, each beside the bad habit that it replaces."""

from pupil_table import Table, parents, twins

from klondike_qt.analysis.habits import Habit

LONGEST_PLAN = 4  # Card moves.
KINGS, CLUBS, ANY = 15 << 48, int("1" * 13, 16), (1 << 52) - 1

Depths = dict[int, int]  # The face-down cards under each waiting card, from the left.


class Pupil:
    """It keeps to every lesson but one, if that is given."""

    def __init__(self, without: Habit | None = None) -> None:
        self.looks_first = without is not Habit.LOOK_FIRST
        self.plans = without is not Habit.MISSED_MOVE
        self.picks_its_plan = without is not Habit.WRONG_COLUMN
        self.builds_for_a_reason = without is not Habit.IDLE_CARD
        self.counts_threes = without is not Habit.STOCK_SHIFT
        self.keeps_spaces = without is not Habit.WRONG_KING
        self.keeps_cards_in_play = without is not Habit.EARLY_HOME
        self.knows_the_tricks = without is not Habit.GAVE_UP

    def choose(self, table: Table, depths: Depths) -> Table | None:
        """A line to play through. None is a draw until it has seen the stock, and then the end."""
        has_looked = table.has_looked()
        if self.looks_first and not has_looked:
            return None
        line = self._low_card(table) or self._plan(table, depths)
        if not line and has_looked:
            line = self._spare_move(table)
        return self._lapse(table, line) or line

    def _low_card(self, table: Table) -> Table | None:
        """Home at once, if at most two above the lowest foundation. Not from a stock in threes."""
        due = table.due_home()
        low = (1 << 4 * (_rank(due & -due) + 1)) - 1
        cards = due & low & (table.tops | table.reach if table.draw == 1 else table.tops)
        return table.send_home(cards & -cards) if cards else None

    def _plan(self, table: Table, depths: Depths) -> Table | None:
        """The best of the shortest ways to move each waiting card."""
        plans: list[Table] = []
        waiting = table.waiting
        for length in range(1, LONGEST_PLAN + 1 if self.plans else 2):
            for plan in table.lines(length, waiting, self.knows_the_tricks) if waiting else ():
                plans.append(plan)
                waiting &= ~plan.card
        if len(plans) < 2:
            return plans[0] if plans else None
        twin_unseen, from_left = twins(table.unseen()), list(depths)

        def merit(plan: Table) -> tuple[int, ...]:
            risks = (plan.built & twin_unseen).bit_count()
            if self.picks_its_plan:
                choice = -risks, depths[plan.card], -plan.length
            else:
                choice = 0, -plan.length, -from_left.index(plan.card)
            return *choice, self._playable_next_pass(plan), -_heights(table, plan.built)

        return max(plans, key=merit)

    def _spare_move(self, table: Table) -> Table | None:
        """With no plan: the shortest way to take a stock card, send one home or empty a column."""
        towards_waiting = self._leading_down_to(table.waiting)

        def gains(line: Table) -> bool:
            more_home = line.home.bit_count() > table.home.bit_count()
            return bool(more_home or line.stock != table.stock or line.spaces > table.spaces)

        def merit(line: Table) -> tuple[int, ...]:
            card, goes_home = line.card, bool(line.card & line.home)
            in_threes = self.counts_threes and table.draw == 3 and card & table.stock
            return (
                self._playable_next_pass(line),
                line.drawn if in_threes else -1,  # The latest in the stock.
                not goes_home and bool(card & towards_waiting),
                goes_home,
                not card & KINGS,
                _rank(card),
            )

        for length in range(1, LONGEST_PLAN + 1):
            if lines := list(filter(gains, table.lines(length, ANY, self.knows_the_tricks))):
                return max(lines, key=merit)
        return None

    def _playable_next_pass(self, after: Table) -> int:
        if after.draw == 1 or not self.counts_threes:
            return 0
        playable: int = after.next_pass() & (after.fitting() | after.due_home())
        return playable.bit_count()

    @staticmethod
    def _leading_down_to(waiting: int) -> int:
        """The cards from which a run could go on down to one of these."""
        cards = 0
        while waiting := parents(waiting):
            cards |= waiting
        return cards

    def _lapse(self, table: Table, line: Table | None) -> Table | None:
        """What a bad habit plays instead: from a column, or on its way through the stock."""
        if self.builds_for_a_reason and self.keeps_spaces and self.keeps_cards_in_play:
            return None
        homes = 0 if self.keeps_cards_in_play else table.due_home()
        kings = 0 if self.keeps_spaces else table.fitting() & KINGS
        idle = 0 if self.builds_for_a_reason else table.fitting() & ~KINGS
        to_empty = 0 if self.keeps_spaces else table.bare & table.fitting() & ~KINGS
        in_columns = homes & table.tops | kings & table.waiting | to_empty
        wanted = [card for card, _ in line.moves() if card & table.stock] if line else []
        passed = table.coming() if wanted or not line else []
        if wanted and wanted[0] in passed:
            passed = passed[: passed.index(wanted[0])]
        for card in (in_columns & -in_columns, *passed):
            if card & (homes | kings | to_empty | idle):
                return table.send_home(card) if card & homes else table.build(card)
        return None


def _rank(card: int) -> int:
    return (card.bit_length() + 3) // 4


def _heights(table: Table, cards: int) -> int:
    """Of their foundations. Of two twins, the one that can go home sooner is best left free."""
    height = 0
    while cards:
        suit = ((cards & -cards).bit_length() - 1) % 4
        height += (table.home & CLUBS << suit).bit_count()
        cards &= cards - 1
    return height
