"""When to give up. Several searches in turn may draw on one budget."""

from klondike_qt.solver.exact.kernel.native import Bool, Count, Flag, Seconds, native, now


@native
class Budget:
    states: Count
    spent: Count
    deadline: Seconds
    memory: Count
    cancelled: Flag
    owner: bytearray

    def __init__(self, states: int, seconds: float, memory: int, cancelled: bytearray) -> None:
        self.states = states
        self.spent = 0
        self.deadline = now() + seconds
        self.memory = memory
        self.cancelled = cancelled
        self.owner = cancelled  # Compiled, the flag is a bare pointer into this.

    def states_spent(self) -> int:
        return self.spent

    @native
    def must_stop(self) -> Bool:
        return self.cancelled[0] != 0 or now() >= self.deadline
