import pytest

from klondike_qt.game.events import Events


def test_every_listener_hears_a_cause_before_its_effect():
    events, heard = Events(), []
    events.listen(lambda event: event == "cause" and events.tell("effect"))
    events.listen(heard.append)
    events.tell("cause")
    assert heard == ["cause", "effect"]


def test_a_listener_that_fails_costs_the_others_nothing_and_is_not_hushed():
    events, heard = Events(), []
    events.listen(lambda number: 1 / number)
    events.listen(heard.append)
    with pytest.raises(ZeroDivisionError):
        events.tell(0, 1)
    events.tell(2)
    assert heard == [0, 1, 2]
