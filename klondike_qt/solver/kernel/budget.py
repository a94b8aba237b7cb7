"""When to give up."""

from klondike_qt.solver.kernel.native import Bool, Count, Flag, Seconds, native, now


@native
class Budget:
    states: Count
    deadline: Seconds
    memory: Count
    cancelled: Flag
    owner: bytearray

    def __init__(self, states: int, seconds: float, memory: int, cancelled: bytearray) -> None:
        self.states = states
        self.deadline = now() + seconds
        self.memory = memory
        self.cancelled = cancelled
        self.owner = cancelled  # Compiled, the flag is a bare pointer into this.

    @native
    def must_stop(self) -> Bool:
        return self.cancelled[0] != 0 or now() >= self.deadline
