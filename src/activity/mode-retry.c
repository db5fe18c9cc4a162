/* A second try at a mistake that the review has found. Only a move that is no mistake is made in
 * its place, and then play goes on. */
#include "activity/mode.h"

#include <glib/gi18n.h>

static gboolean
is_open (SsgParts *parts)
{
  return parts->game->record->cursor == parts->retried;
}

static void
click (SsgParts *parts, SsgEdge edge)
{
  if (is_open (parts))
    ssg_refuter_check (&parts->refuter, edge);
  else
    ssg_game_play (parts->game, edge);
}

/* The praise stays through the reply to the better move. */
static void
follow (SsgParts *parts, gboolean played)
{
  if (!is_open (parts) && (!played || parts->game->record->cursor > parts->retried + 2))
    parts->mode = SSG_MODE_PLAY;
}

static char *
describe_task (SsgParts *parts, const SsgHint *hint)
{
  const SsgRecord *record = parts->game->record;
  const char *side = ssg_side_get_name (ssg_record_get_mover (record, parts->retried));
  g_autofree char *better = NULL;

  if (hint == NULL)
    return g_strdup_printf (_ ("Find a better move for %s"), side);

  better = ssg_board_describe_edge (record->board, hint->edge);
  return g_strdup_printf (_ ("A better move for %s is %s"), side, better);
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  ssg_play_mode.present (parts, shown);
  if (ssg_position_is_over (parts->game->scene->position))
    return;

  g_free (shown->status);
  shown->status = is_open (parts) ? describe_task (parts, shown->hint)
                                  : g_strdup (_ ("That is a good move. Play on from here"));
  shown->tone = is_open (parts) ? SSG_TONE_PLAIN : SSG_TONE_RIGHT;
}

const SsgModeClass ssg_retry_mode = { .click = click, .follow = follow, .present = present };
