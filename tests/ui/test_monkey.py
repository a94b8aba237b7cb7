import os

import pytest

from support.monkey import Monkey

EVENTS = int(os.environ.get("MONKEY_EVENTS", "3000"))
SEEDS = 2


@pytest.mark.timeout(0 if "MONKEY_EVENTS" in os.environ else 240)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_after_wild_input_every_card_is_where_the_position_says(sit, data_dir, seed):
    player = sit(stored=True)
    monkey = Monkey(player, seed)
    monkey.run(EVENTS // SEEDS)
    monkey.check_saved(data_dir)
    print(f"{EVENTS // SEEDS} events, {monkey.wins} wins")
