"""Skill, and the habit to work on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.rules import Rules
from klondike_qt.game.skill import FEWEST_CHOICES, trend_of
from klondike_qt.game.standing import Standing
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.figures import named
from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.dialogs.statistics.skill_chart import MOST_POINTS, SkillChart
from klondike_qt.ui.dialogs.statistics.stops import stop
from klondike_qt.ui.theme import Role, set_role
from klondike_qt.ui.wording import advice, joined, names, translate
from klondike_qt.ui.wording.explanations import habit_advice, habit_name


class SkillPanel(Panel):
    def __init__(self) -> None:
        super().__init__(translate("SkillPanel", "Skill"))
        self._figure, self._basis = stop(line_label("", Role.FIGURE)), text_label("", Role.QUIET)
        self.chart, self._note = stop(SkillChart()), stop(text_label("", Role.QUIET))
        row = QHBoxLayout()
        row.setSpacing(self.fontMetrics().height() // 2)
        row.addWidget(self._figure, 0, Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self._basis, 1)
        self.column.addLayout(row)
        self.column.addWidget(self.chart, 1)
        self.column.addWidget(self._note)
        self.column.addStretch()

    def show_standing(self, standing: Standing, has_coach: bool) -> None:
        skill, note = standing.skill, ""
        if skill:
            figure, low, high = (names.number(round(each)) for each in skill)
            margin = self.tr("Between {low} and {high}, where the coach is 100.")
            basis = self.tr("From %Ln choice(s) in {rounds}.", "", standing.choices)
            rounds = self.tr("%Ln recent round(s)", "From 80 choices in…", standing.rounds)
            lines = margin.format(low=low, high=high) * (low != high), basis.format(rounds=rounds)
            self._figure.setText(figure)
            self._basis.setText("\n".join(filter(None, lines)))
            self._figure.setAccessibleName(named(self.accessibleName(), figure))
            self._figure.setAccessibleDescription(joined(*lines))
        else:
            note = self._why_none(standing.choices)
        if standing.due:
            due = self.tr("Reviewing %Ln more round(s)…", "", standing.due)
            note = "\n".join(filter(None, (note, due if has_coach else advice.no_coach())))
        for label in (self._figure, self._basis):
            label.setVisible(bool(skill))
        self.chart.plot(trend_of(standing.graded, MOST_POINTS) if skill else ())
        self._note.setText(note)
        self._note.setAccessibleName(named(self.accessibleName(), note))
        self._note.setVisible(bool(note))

    def _why_none(self, choices: int) -> str:
        count = self.tr("Too few choices to tell yet: {count} of the {least} that it takes.")
        return joined(
            count.format(count=names.number(choices), least=names.number(FEWEST_CHOICES)),
            self.tr(
                "Each round is compared with the coach’s play when it ends. Moves that you had "
                "help with don’t count, nor do rounds from earlier releases."
            ),
        )


class HabitPanel(Panel):
    def __init__(self) -> None:
        self._name, self._advice = stop(text_label(bold=True)), text_label()
        self._cost = text_label("", Role.QUIET)
        title = translate("HabitPanel", "A habit to work on")
        super().__init__(title, self._name, self._advice, self._cost)
        self.lesson = set_role(push_button(translate("habits", "Take its lesson")), Role.LINK)
        self.column.addWidget(self.lesson, 0, Qt.AlignmentFlag.AlignLeft)
        self.column.addStretch()

    def show_standing(self, standing: Standing, rules: Rules) -> None:
        costliest = next(iter(standing.to_work_on), None)
        self.lesson.setVisible(costliest is not None)
        self.setVisible(standing.skill is not None)
        name, tip, cost = self.tr("No habit stands out."), "", ""
        if costliest:
            name, tip = habit_name(Habit(costliest.habit)), habit_advice(Habit(costliest.habit))
            times = self.tr("It came up %Ln time(s) in {choices}.", "", costliest.times)
            choices = self.tr("%Ln choice(s)", "It came up 9 times in…", standing.choices)
            cost = joined(self._price(costliest.cost, rules), times.format(choices=choices))
        self._name.setText(name)
        self._name.setAccessibleName(named(self.accessibleName(), name))
        self._name.setAccessibleDescription(joined(tip, cost))
        self._advice.setText(tip)
        self._cost.setText(cost)

    def _price(self, cost: float, rules: Rules) -> str:
        if rules.for_money:
            return self.tr("It costs you about {money} a round.").format(money=names.money(cost))
        return self.tr("It costs you about %Ln win(s) in 100 rounds.", "", round(cost))
