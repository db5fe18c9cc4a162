"""The one `shannon-cli engine` of this process, started when it is first needed."""
from __future__ import annotations

import atexit
import os
import subprocess
import threading

# So many commands fit into the smallest pipe, of 4096 bytes. The next ones are sent once these are
# answered, so a write never blocks, and the two sides never wait for each other.
BATCH = 64


class EngineError(RuntimeError):
    """The solver could not be started, or ended without an answer."""


class _Engine:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.program = ""
        self.owes_answers = False
        self.turn = threading.Lock()
        # Held across a fork, so that the child knows of every pipe that it inherits.
        self.starting = threading.RLock()

    def start(self, program: str) -> None:
        if os.environ.get("SHANNON_CONFINED"):
            raise EngineError("a bot in a contest is confined, and cannot reach Shannon's solver")
        self.stop()
        try:
            # Its own session keeps the terminal's Ctrl+C from it. It ends when its pipes close.
            with self.starting:
                self.process = subprocess.Popen([program, "engine"], bufsize=0,
                                                stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                                start_new_session=True)
        except OSError as error:
            raise EngineError(f"cannot run {program!r}: {error.strerror}; install Shannon, or set "
                              "SHANNON_CLI to the path of shannon-cli") from None
        self.program = program

    def stop(self, patience: float = 0) -> int:
        """Kills the engine, unless it ends within patience seconds. Returns its exit status."""
        process, self.process = self.process, None
        if process is None:
            return 0
        with process:
            try:
                process.wait(patience)
            except subprocess.TimeoutExpired:
                pass
            finally:
                process.kill()
        return process.returncode

    def leave_to_parent(self) -> None:
        """In a forked child, where another thread may have been in the middle of a question."""
        self.turn = threading.Lock()
        self.starting = threading.RLock()
        if self.process is not None:
            self.process.returncode = 0  # so that stop() only closes the pipes
            self.stop()

    def exchange(self, commands: list[str]) -> list[str]:
        """Each of our commands has an answer of one line, and an empty one."""
        assert self.process and self.process.stdin and self.process.stdout
        source = self.process.stdout
        self.process.stdin.write("\n".join(commands + [""]).encode())
        pieces = []
        n_lines = 2 * len(commands)
        while n_lines > 0:
            pieces.append(source.read(65536))
            if not pieces[-1]:
                raise EOFError
            n_lines -= pieces[-1].count(b"\n")
        return b"".join(pieces).decode(errors="replace").split("\n\n")[:len(commands)]

    def converse(self, commands: list[str]) -> str:
        for first in range(0, len(commands), BATCH):
            for number, answer in enumerate(self.exchange(commands[first:first + BATCH]), first):
                if answer.startswith("?"):
                    raise ValueError(f"the solver refuses {commands[number]!r}: {answer[2:]}")
                if not answer.startswith("="):
                    raise EngineError(f"{self.program!r} is not shannon-cli: it wrote "
                                      f"{answer[:40]!r}")
        return answer[2:]

    def ask(self, commands: list[str]) -> str:
        """Returns the answer to the last command. An engine that dies gets one successor."""
        program = os.environ.get("SHANNON_CLI") or "shannon-cli"
        with self.turn:
            for _ in range(2):
                if (self.process is None or self.process.poll() is not None
                        or self.owes_answers or program != self.program):
                    self.start(program)
                try:
                    self.owes_answers = True
                    answer = self.converse(commands)
                    self.owes_answers = False
                    return answer
                except (EOFError, BrokenPipeError):
                    status = self.stop(patience=1)
                finally:
                    # After Ctrl+C it would search on, and answer the next question with this one.
                    if self.owes_answers:
                        self.stop()
        cause = f"signal {-status}" if status < 0 else f"status {status}"
        raise EngineError(f"{program!r} ended with {cause} before it answered")


_engine = _Engine()
ask = _engine.ask
atexit.register(_engine.stop)
os.register_at_fork(before=lambda: _engine.starting.acquire(),
                    after_in_parent=lambda: _engine.starting.release(),
                    after_in_child=_engine.leave_to_parent)
