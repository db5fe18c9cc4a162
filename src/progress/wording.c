#include "progress/wording.h"

#include <glib/gi18n.h>

char *
ssg_level_score_describe (const SsgLevelScore *score)
{
  GString *text = g_string_new (NULL);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (score->n_won[side] + score->n_lost[side] > 0)
      g_string_append_printf (g_string_append_c (text, '\n'), _ ("As %s: %u won, %u lost"),
                              ssg_side_get_name (side), score->n_won[side], score->n_lost[side]);
  if (score->n_helped > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u win was helped", "%u wins were helped", score->n_helped),
                            score->n_helped);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (score->best[side] != NULL)
      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Best cost as %s: %s, at par %s"),
                              ssg_side_get_name (side),
                              ssg_weight_to_local_text (score->best[side]->entry.cost).text,
                              ssg_weight_to_local_text (score->best[side]->par).text);
  return g_strchug (g_string_free (text, FALSE));
}

char *
ssg_past_game_describe (const SsgPastGame *game)
{
  const char *side = ssg_side_get_name (game->entry.side);
  guint n = game->entry.count;
  SsgNumberText cost = ssg_weight_to_local_text (game->entry.cost);

  if (game->entry.is_unfinished)
    return g_strdup_printf (ngettext ("Unfinished after %u move", "Unfinished after %u moves", n),
                            n);
  if (game->entry.kind == SSG_ENTRY_ASIDE)
    return g_strdup_printf (ngettext ("Finished in %u move", "Finished in %u moves", n), n);
  if (!ssg_rules_are_weighted (game->entry.rules) || game->entry.cost == SSG_WEIGHT_INFINITE)
    return g_strdup_printf (ssg_past_game_is_won (game) ? _ ("Won as %s") : _ ("Lost as %s"), side);
  if (!game->has_par || game->par == SSG_WEIGHT_INFINITE)
    return g_strdup_printf (_ ("Cost %s as %s"), cost.text, side);
  return g_strdup_printf (_ ("Cost %s as %s, at par %s"), cost.text, side,
                          ssg_weight_to_local_text (game->par).text);
}

char *
ssg_past_game_describe_occasion (const SsgPastGame *game, const char *opponent)
{
  GDate day = { 0 };
  char date[64] = "";

  g_date_set_julian (&day, game->entry.day);
  g_date_strftime (date, sizeof date, "%x", &day);
  if (opponent == NULL)
    /* Translators: a date. */
    return g_strdup_printf (_ ("Played on %s"), date);
  return g_strdup_printf (game->entry.is_helped ? _ ("Against %s on %s, helped")
                                                : _ ("Against %s on %s"),
                          opponent, date);
}
