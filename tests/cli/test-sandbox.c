/* Contests with confined teams. The probes reach only for what the test itself has set up. */
#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>

#define N_SOUND 33
#define N_BOARDS 6

/* Takes the shell's commands for a move, in which $side is its side and $n counts its moves. */
#define SHELL_BOT                                                                                  \
  "#!/bin/sh\nn=0\nwhile read -r command side _; do\n"                                             \
  "  if [ $command = genmove ]; then n=$((n + 1)); %s; fi\n  printf '= %%s\\n\\n' $edge\ndone\n"
#define BEST "edge=1; [ $side = cut ] || edge=2"

#define CONTEST                                                                                    \
  "match --teams teams --startup 4 --time 9 --time-for zz-hang=0.5 --team-memory 200 --no-review " \
  "--boards 1.ssg 2.ssg 3.ssg 4.ssg 5.ssg 6.ssg"

static void
run_shell (const char *script)
{
  int status = 1;

  g_spawn_sync (NULL, (char *[]){ "sh", "-c", (char *) script, NULL }, NULL, G_SPAWN_SEARCH_PATH,
                NULL, NULL, NULL, NULL, &status, NULL);
  ck_assert_msg (status == 0, "%s", script);
}

static void
add_shell_team (const char *name, const char *move)
{
  g_autofree char *path = g_build_filename ("teams", name, NULL);
  g_autofree char *text = g_strdup_printf (SHELL_BOT, move);

  ssg_scratch_write (path, text);
  g_chmod (path, 0755);
}

/* On board w, edge k joins the terminals and costs k × w. Cut starts, so best play costs 2 × w.
 * Team k cuts edge k and claims edge k + 1. It gives away (k − 1) × w as Short, and as Cut w unless
 * k is 1. */
static void
set_up_forty_teams (void)
{
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *writer = g_strdup_printf ("touch '%s/escaped'; " BEST, here);

  g_mkdir ("teams", 0777);
  for (guint w = 1; w <= N_BOARDS; w++)
    {
      g_autoptr (GString) board = g_string_new ("rules weighted\nfirst cut\n");
      g_autofree char *path = g_strdup_printf ("%u.ssg", w);

      for (guint k = 1; k <= N_SOUND + 1; k++)
        g_string_append_printf (board, "edge s t %u\n", k * w);
      ssg_scratch_write (path, board->str);
    }
  for (guint k = 1; k <= N_SOUND; k++)
    {
      g_autofree char *name = g_strdup_printf ("t%02u", N_SOUND + 1 - k);
      g_autofree char *move =
          g_strdup_printf ("echo I am %s >&2; edge=%u; [ $side = cut ] || edge=%u", name, k, k + 1);

      add_shell_team (name, move);
    }
  ssg_scratch_write ("teams/typo.py", "import numpyy\n");
  ssg_scratch_write ("teams/mute.py", "import time\ntime.sleep(1000)\n");
  ssg_scratch_write (
      "teams/glutton.py",
      "import shannon\nshannon.serve(lambda game, side: len(bytearray(400 << 20)))\n");
  add_shell_team ("crash", "kill -SEGV $$");
  add_shell_team ("flood", "head -c 9000000 /dev/zero >&2; yes '= 1'");
  add_shell_team ("writer", writer);
  add_shell_team ("zz-hang", "[ $n -le 2 ] || sleep 1000; " BEST);
}

static JsonObject *
find_row (JsonObject *report, const char *name)
{
  for (guint i = 0;; i++)
    if (g_str_equal (
            json_object_get_string_member (ssg_json_get_element (report, "standings", i), "name"),
            name))
      return ssg_json_get_element (report, "standings", i);
}

static void
check_sound_teams (JsonObject *report)
{
  for (guint k = 1; k <= N_SOUND; k++)
    {
      g_autofree char *name = g_strdup_printf ("t%02u", N_SOUND + 1 - k);
      g_autofree char *path = g_build_filename ("straight", name, "bot.log", NULL);
      g_autofree char *log = ssg_scratch_read (path);
      JsonObject *row = find_row (report, name);

      /* The writer is as good as the best, and the mean w is 3.5. */
      ck_assert_int_eq (json_object_get_int_member (row, "rank"), k == 1 ? 1 : k + 1);
      ck_assert_double_eq (json_object_get_double_member (row, "short"), 3.5 * (k - 1));
      ck_assert_double_eq (json_object_get_double_member (row, "cut"), k == 1 ? 0 : 3.5);
      ck_assert_int_eq (json_object_get_int_member (row, "best_rank"), k == 1 ? 1 : k + 1);
      ck_assert_uint_eq (strlen (log), strlen ("I am t01\n") * 2 * N_BOARDS);
      ssg_assert_contains (log, name);
    }
}

static void
check_faulty_teams (JsonObject *report)
{
  static const char *const problems[][2] = { { "typo", "numpyy" },
                                             { "mute", "no answer within 4 s" },
                                             { "glutton", "MemoryError" },
                                             { "crash", "Segmentation fault" },
                                             { "flood", "without end" } };
  GStatBuf log;

  for (gsize i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      JsonObject *row = find_row (report, problems[i][0]);

      ssg_assert_contains (json_object_get_string_member (row, "problem"), problems[i][1]);
      ck_assert_int_eq (json_object_get_int_member (row, "faults"), 12);
      ck_assert_int_eq (json_object_get_int_member (row, "rank"), 36);
    }
  ck_assert_int_eq (json_object_get_int_member (find_row (report, "zz-hang"), "faults"), 4);
  ck_assert_int_eq (json_object_get_int_member (find_row (report, "zz-hang"), "rank"), 35);
  ck_assert_int_eq (json_object_get_int_member (find_row (report, "writer"), "rank"), 1);
  ck_assert (!g_file_test ("escaped", G_FILE_TEST_EXISTS));
  ck_assert (g_stat ("straight/flood/bot.log", &log) == 0 && log.st_size == 4 << 20);
}

START_TEST (forty_teams_resume_to_the_same_standings)
{
  g_autoptr (GSubprocess) first = NULL;
  g_autoptr (JsonObject) straight = NULL;
  g_autoptr (JsonObject) resumed = NULL;

  set_up_forty_teams ();
  straight = ssg_run_cli_json (CONTEST " --save straight -j 4", NULL);
  check_sound_teams (straight);
  check_faulty_teams (straight);

  first = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "sh", "-c",
                            "exec \"$SSG_CLI\" " CONTEST " --save resumed -j 2", NULL);
  for (guint tries = 0; !g_file_test ("resumed/.contest/t09.team", G_FILE_TEST_EXISTS); tries++)
    {
      ssg_require (tries < 20000, "t09 never ended");
      g_usleep (5000);
    }
  g_subprocess_send_signal (first, _i == 0 ? SIGINT : SIGKILL);
  ck_assert (g_subprocess_wait (first, NULL, NULL));
  ck_assert (_i > 0 || g_subprocess_get_exit_status (first) == 130);
  ck_assert (!g_file_test ("resumed/standings.csv", G_FILE_TEST_EXISTS));

  resumed = ssg_run_cli_json (CONTEST " --save resumed -j 3", NULL);
  ck_assert (json_node_equal (json_object_get_member (straight, "standings"),
                              json_object_get_member (resumed, "standings")));
  ck_assert_uint_lt (json_array_get_length (json_object_get_array_member (resumed, "played")), 38);
  run_shell ("cmp straight/standings.csv resumed/standings.csv");
}
END_TEST

#define PROBE                                                                                      \
  "import os, socket, subprocess, sys, shannon\n"                                                  \
  "def fill():\n"                                                                                  \
  "    with open('/tmp/shannon-probe-%%d' %% PORT, 'wb') as file:\n"                               \
  "        os.unlink(file.name)\n"                                                                 \
  "        file.write(bytes(80 << 20))\n"                                                          \
  "def ask(program): subprocess.check_output([program, '--version'])\n"                            \
  "def peek():\n"                                                                                  \
  "    with open('/proc/%%d/environ' %% os.getppid(), 'rb') as file: "                             \
  "file.read().index(b'sesame')\n"                                                                 \
  "HERE, PORT = '%s', %u\n"                                                                        \
  "OWN = os.path.dirname(__file__)\n"                                                              \
  "for name, probe in dict(\n"                                                                     \
  "    data=lambda: open(OWN + '/data').read(), package=lambda: __import__('course'),\n"           \
  "    scratch=lambda: open(os.environ['HOME'] + '/note', 'w').close(),\n"                         \
  "    own=lambda: open(OWN + '/new', 'w'), home=lambda: open(HERE + '/home/secret'),\n"           \
  "    link=lambda: open(OWN + '/link'), other=lambda: open(HERE + '/home/teams/other.py'),\n"     \
  "    network=lambda: socket.create_connection(('127.0.0.1', PORT), 5),\n"                        \
  "    variable=lambda: os.environ['SECRET'], parent=peek, disk=fill,\n"                           \
  "    memory=lambda: bytes(600 << 20), solver=lambda: ask(os.environ['SSG_CLI']),\n"              \
  "    installed=lambda: ask('shannon-cli'),\n"                                                    \
  ").items():\n"                                                                                   \
  "    try: probe()\n"                                                                             \
  "    except Exception: continue\n"                                                               \
  "    print(name, end=' ', file=sys.stderr)\n"                                                    \
  "shannon.serve(lambda game, side: 1)\n"

/* The home folder is itself the prefix of a virtual environment, in which Shannon is installed.
 * Unconfined, every probe gets through. */
START_TEST (a_confined_team_reaches_only_its_own)
{
  static const char *const logs[] = {
    "data package scratch ",
    "data package scratch own home link other network variable parent disk memory solver installed "
  };
  g_autoptr (GSocketListener) server = g_socket_listener_new ();
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) address = NULL;
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *probe = NULL;
  g_autofree char *command =
      g_strconcat ("SECRET=sesame HOME=$PWD/home PATH=$PWD/home/bin:$PATH \"$SSG_CLI\" match "
                   "--teams home/teams --boards a.ssg --save out ",
                   _i == 0 ? "--team-memory 400" : "--no-sandbox", " >/dev/null 2>&1", NULL);
  g_autofree char *log = NULL;

  ck_assert (g_socket_listener_add_address (server, wanted, G_SOCKET_TYPE_STREAM,
                                            G_SOCKET_PROTOCOL_TCP, NULL, &address, NULL));
  run_shell (
      "python3 -m venv --without-pip home && mkdir -p home/teams/probe && cd home && "
      "touch secret teams/other.py teams/probe/data $(echo lib/python*/site-packages)/course.py && "
      "ln -s \"$PWD/secret\" teams/probe/link && cp /bin/true bin/shannon-cli");
  probe = g_strdup_printf (PROBE, here,
                           g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));
  ssg_scratch_write ("home/teams/probe/bot.py", probe);
  ssg_scratch_write ("a.ssg", "edge s t");
  run_shell (command);
  log = ssg_scratch_read ("out/probe/bot.log");
  ck_assert_str_eq (log, logs[_i]);
}
END_TEST

/* Each of its processes stays under the cap. With one of them, so does the team. */
START_TEST (the_cap_on_memory_holds_for_a_teams_processes_together)
{
  g_autofree char *bot = g_strdup_printf (
      "import os, shannon, time\n"
      "done, tell = os.pipe()\n"
      "for _ in range(%d):\n"
      "    if os.fork() == 0:\n"
      "        hoard = b'x' * (100 << 20); os.write(tell, b'.'); time.sleep(1000)\n"
      "    os.read(done, 1)\n"
      "time.sleep(0.6)\n"
      "shannon.serve(lambda game, side: 1)\n",
      _i == 0 ? 1 : 3);
  g_autoptr (JsonObject) report = NULL;
  const char *problem;

  g_mkdir ("teams", 0777);
  ssg_scratch_write ("teams/hive.py", bot);
  ssg_scratch_write ("a.ssg", "edge s t");
  report =
      ssg_run_cli_json ("match --teams teams --boards a.ssg --save out --team-memory 200", NULL);
  problem = json_object_get_string_member (find_row (report, "hive"), "problem");
  if (_i == 0)
    ck_assert_ptr_null (problem);
  else
    ssg_assert_contains (problem, "more than 200 MB");
}
END_TEST

START_TEST (without_a_sandbox_no_team_runs)
{
  run_shell (
      "mkdir bin teams && echo 'open(\"ran\", \"w\")' >teams/a.py && "
      "printf '#!/bin/sh\\necho no namespaces >&2; exit 1' >bin/bwrap && chmod +x bin/bwrap");
  run_shell ("! PATH=$PWD/bin:$PATH \"$SSG_CLI\" match --teams teams --save out 2>errors && "
             "grep -q 'no namespaces' errors && grep -q -e --no-sandbox errors && ! test -e ran");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  int status = 1;

  ssg_skip_without ("python3");
  g_spawn_command_line_sync (
      "bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true", NULL,
      NULL, &status, NULL);
  if (status != 0)
    ssg_skip ("a working bwrap");

  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, forty_teams_resume_to_the_same_standings, 0, (int) ssg_rounds (1, 2));
  tcase_add_loop_test (tests, a_confined_team_reaches_only_its_own, 0, 2);
  tcase_add_loop_test (tests, the_cap_on_memory_holds_for_a_teams_processes_together, 0, 2);
  tcase_add_test (tests, without_a_sandbox_no_team_runs);
}
