#include "cli/match/progress.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
describe_duration (double seconds)
{
  if (seconds < 90)
    return g_strdup_printf (_ ("%.0f s"), ceil (seconds));
  if (seconds < 90 * 60)
    return g_strdup_printf (_ ("%.0f min"), seconds / 60);
  return g_strdup_printf (_ ("%.1f h"), seconds / 3600);
}

/* The ratio of a sequential test moves toward a bound at a roughly even pace. */
static double
guess_share_done (const SsgMatch *match, const SsgMatchResult *so_far)
{
  double share = so_far->games->len / (double) ssg_match_count_games (match);

  if (match->sprt == NULL)
    return share;
  return CLAMP (fabs (ssg_sprt_get_llr (match->sprt, so_far->tested)) / SSG_SPRT_BOUND, share, 1);
}

char *
ssg_match_describe_progress (const SsgMatch *match, const SsgMatchResult *so_far)
{
  GString *line = g_string_new (NULL);
  SsgTally tally = so_far->tally;
  g_autofree char *left = NULL;

  g_string_printf (line, _ ("%u/%u games"), so_far->games->len,
                   (guint) ssg_match_count_games (match));
  if (ssg_tally_count (tally) > 0)
    g_string_append_printf (line, "  %.1f%% (+%u =%u -%u)", 100 * ssg_tally_get_share (tally).value,
                            tally.wins, tally.draws, tally.losses);
  if (match->sprt != NULL)
    g_string_append_printf (line, "  LLR %.2f", ssg_sprt_get_llr (match->sprt, so_far->tested));
  if (so_far->games->len > 0)
    {
      left = describe_duration (so_far->seconds * (1 / guess_share_done (match, so_far) - 1));
      g_string_append (line, "  ");
      g_string_append_printf (line, _ ("about %s left"), left);
    }
  return g_string_free (line, FALSE);
}
