#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

START_TEST (games_end_when_the_rules_say)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint i = 0; i < 2000; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 20, _i);
      g_autoptr (SsgRecord) record = ssg_record_new (position->board);
      g_autoptr (SsgPosition) replayed = NULL;
      SsgWeight value = 0;

      while (!ssg_brute_is_over (position->board, position->owners, &value))
        {
          ssg_require (position->to_move == ssg_record_get_mover (record, record->cursor),
                       "ended early:\n%s", ssg_sample_write (record));
          ssg_record_push (record, ssg_sample_random_move (random, position));
          ssg_position_play (position, ssg_edges_get (record->moves, record->cursor - 1), NULL);
        }

      replayed = ssg_record_get_position (record, record->cursor);
      ssg_require (position->winner
                       == (value == SSG_WEIGHT_INFINITE ? SSG_SIDE_CUT : SSG_SIDE_SHORT),
                   "winner of\n%s", ssg_sample_write (record));
      ssg_require (position->cost == (_i == SSG_RULES_CLASSIC ? SSG_WEIGHT_INFINITE : value),
                   "cost of\n%s", ssg_sample_write (record));
      ssg_require (replayed->winner == position->winner && replayed->cost == position->cost,
                   "replay of\n%s", ssg_sample_write (record));
    }
}
END_TEST

START_TEST (a_replay_finds_the_first_illegal_move)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 30, _i);
      g_autoptr (GArray) moves = ssg_position_list_moves (position);
      g_autoptr (GError) expected = NULL;
      g_autoptr (GError) error = NULL;
      guint n_legal = 0, illegal = G_MAXUINT;

      g_array_insert_vals (moves, g_rand_int_range (random, 0, (gint32) moves->len + 1),
                           &(SsgEdge){ g_rand_int_range (random, 0, 40) }, 1);
      while (ssg_position_play (position, ssg_edges_get (moves, n_legal), &expected))
        n_legal++;

      ssg_require (ssg_position_new_after (position->board, &g_array_index (moves, SsgEdge, 0),
                                           moves->len, &illegal, &error)
                       == NULL,
                   "accepted");
      ssg_require (illegal == n_legal && g_str_equal (error->message, expected->message), "%u: %s",
                   illegal, error->message);
    }
}
END_TEST

START_TEST (weights_are_exact)
{
  static const struct
  {
    const char *text;
    SsgWeight weight;
    gboolean rounded;
    const char *written;
  } cases[] = {
    { "0", 0, FALSE, "0" },
    { "-0.0", 0, FALSE, "0" },
    { "2,5", 2500000, FALSE, "2.5" },
    { ".05", 50000, FALSE, "0.05" },
    { "+3.", 3000000, FALSE, "3" },
    { "0,125", 125000, FALSE, "0.125" },
    { "1000,125", 1000125000, FALSE, "1000.125" },
    { "1.000", 1000000, FALSE, "1" },
    { "12E-1", 1200000, FALSE, "1.2" },
    { "0.0000014", 1, TRUE, "0.000001" },
    { "0.9999995", 1000000, TRUE, "1" },
    { "1e-999", 0, TRUE, "0" },
    { "0e99999999999999999999", 0, FALSE, "0" },
    { "1e12", SSG_WEIGHT_MAX_TOTAL, FALSE, "1000000000000" },
    { "999999999999.999999", SSG_WEIGHT_MAX_TOTAL - 1, FALSE, "999999999999.999999" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SsgWeight weight = -1;
      gboolean rounded = FALSE;
      SsgNumberText written;

      ck_assert_msg (ssg_weight_parse (cases[i].text, &weight, &rounded, NULL), "%s",
                     cases[i].text);
      written = ssg_weight_to_text (weight);
      ck_assert_int_eq (weight, cases[i].weight);
      ck_assert_int_eq (rounded, cases[i].rounded);
      ck_assert_str_eq (written.text, cases[i].written);
    }
}
END_TEST

START_TEST (no_two_edges_share_a_name)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);

  for (guint round = 0; round < 100; round++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 10, SSG_RULES_CLASSIC);
      const SsgBoard *board = position->board;

      for (SsgEdge e = 0; e < board->n_edges; e++)
        {
          SsgEnds a = board->ends[e];
          g_autofree char *name = ssg_board_describe_edge (board, e);
          g_autofree char *ends = ssg_board_describe_ends (board, e);
          g_autofree char *numbered = g_strdup_printf ("%s #%u", ends, e + 1);
          gboolean needs_number = a.u == a.v;

          for (SsgEdge f = 0; f < board->n_edges; f++)
            {
              SsgEnds b = board->ends[f];

              if (f != e && ((a.u == b.u && a.v == b.v) || (a.u == b.v && a.v == b.u)))
                needs_number = TRUE;
            }
          ck_assert_str_eq (name, needs_number ? numbered : ends);
        }
    }
}
END_TEST

START_TEST (a_seat_is_read_from_its_word)
{
  g_autofree char *name = g_strdup ("mine");
  g_autoptr (GError) error = NULL;
  SsgSeat seat = SSG_SEAT_PERSON;

  for (SsgLevel level = SSG_LEVEL_BEGINNER; level <= SSG_LEVEL_MASTER; level++)
    {
      g_autofree char *by_number = g_strdup_printf ("Level-%u", level);

      ck_assert (ssg_seat_parse (&seat, by_number, name, NULL));
      ck_assert (seat.who == SSG_WHO_COMPUTER && seat.level == level && seat.engine == NULL);
    }
  ck_assert_str_eq (ssg_seat_get_keyword (seat), "master");

  ck_assert (ssg_seat_parse (&seat, "engine", name, NULL));
  ck_assert (!ssg_seat_parse (&seat, "level-9", NULL, &error));
  ssg_assert_contains (error->message, "human, beginner, level-2");
  ck_assert (ssg_seat_equal (seat, ssg_seat_for_engine ("mine")) && seat.level == SSG_LEVEL_NONE);
  ck_assert (!ssg_seat_equal (seat, ssg_seat_for_engine ("yours")));

  ck_assert (ssg_seat_parse (&seat, "human", name, NULL) && ssg_seat_equal (seat, SSG_SEAT_PERSON));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, games_end_when_the_rules_say, 0, SSG_N_RULES);
  tcase_add_loop_test (tests, a_replay_finds_the_first_illegal_move, 0, SSG_N_RULES);
  tcase_add_test (tests, no_two_edges_share_a_name);
  tcase_add_test (tests, weights_are_exact);
  tcase_add_test (tests, a_seat_is_read_from_its_word);
}
