"""Python bots as Shannon runs them."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SSG_SOURCE_DIR"])
CHOOSE = "lambda game, side: print('= 9') or min({1, 2, 3} - set(game.owners))"


class Bots(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def move(self, code, player="bot.py", path=""):
        """Returns what the bot printed, once it has taken the first edge."""
        (self.folder / "bot.py").write_text(code)
        done = subprocess.run(
            [os.environ["SSG_CLI"], "move", "-", "--level", player, "--json", "--time", "30"],
            input="edge s t\nedge s a\nedge a t\n", text=True, capture_output=True,
            cwd=self.folder, env={**os.environ, "PYTHONPATH": path})
        self.assertRegex(done.stdout, r'"edge": 1\b', done.stderr)
        return done.stderr

    def test_prints_before_the_import_go_to_the_log(self):
        for line, call in [("import shannon", "shannon.serve"), ("import shannon as s", "s.serve"),
                           ("from shannon import *", "serve"),
                           ("from shannon import serve as play", "play")]:
            log = self.move(f"print('early')\n{line}\n{call}({CHOOSE})", "cmd:python3 bot.py")
            self.assertIn("early\n= 9\n", log)

    def test_the_users_own_path_and_sitecustomize_are_kept(self):
        (self.folder / "own").mkdir()
        (self.folder / "own/sitecustomize.py").write_text("WORD = 'mine'")
        (self.folder / "own/helper.py").write_text(f"import shannon\nshannon.serve({CHOOSE})")
        code = "import sitecustomize\nassert sitecustomize.WORD == 'mine'\nimport helper"
        self.assertIn("= 9", self.move(code, path=str(self.folder / "own")))

    def test_a_copy_of_the_first_starter_plays_and_may_use_the_module(self):
        code = (SOURCE / "tests/samples/version-1-starter.py").read_text()
        self.move(code)
        asks = "    import shannon\n    return shannon.analyze(game, side)['best_move']\n"
        self.move(code.replace("    queue: list", asks + "    queue: list"))

    def test_the_protocol(self):
        code = ("import shannon, sys\nshannon.serve(many_terminals=False, choose=lambda game, side:"
                " sys.stdin.read() or (len(game.history) + 1 if side == 'cut' else None))")
        talk = [("1 board classic 2 1 2 # comment", "=1"), ("terminal 3", "? unknown command"),
                ("edge 1 2 1", "= 1"), ("genmove cut", "= 1"), ("genmove cut", "= 2"),
                ("undo", "="), ("genmove cut", "= 2"), ("known_command undo", "= true"),
                ("genmove short",
                 '? TypeError("choose() must return an edge\'s number, not None")'),
                ("reply", "? unknown command"), ("7", "?7 unknown command"), ("2 quit", "=2")]
        done = subprocess.run([sys.executable, "-c", code], text=True, capture_output=True,
                              input="".join(sent + "\n" for sent, _ in talk) + "name\n")
        self.assertEqual([answer.strip() for answer in done.stdout.split("\n\n")],
                         [answer for _, answer in talk] + [""])
