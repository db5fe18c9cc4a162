#include "activity/speech.h"

#include "activity/commentary.h"

#include <glib/gi18n.h>

/* The most moves of a line that are read out. */
#define MAX_SPOKEN 8

static char *
speak_position (const SsgPresentation *shown, const SsgRecord *record, gboolean played)
{
  g_autofree char *move =
      played ? ssg_commentary_move (record, record->cursor - 1) : g_strdup (_ ("Board"));

  return g_strjoin (". ", move, shown->status != NULL ? shown->status : shown->text,
                    shown->enter_goes_on ? shown->text : shown->note, NULL);
}

static char *
speak_hint (const SsgHint *hint, const SsgBoard *board)
{
  g_autofree char *edge = ssg_board_describe_edge (board, hint->edge);
  g_autofree char *sentence = ssg_commentary_hint (hint);

  return g_strdup_printf (_ ("Hint: %s. %s"), edge, sentence);
}

static char *
speak_diagram (const SsgDiagram *diagram, const char *sentence, const SsgBoard *board)
{
  GString *text = g_string_new (sentence);

  for (guint i = 0; i < MIN (diagram->moves->len, MAX_SPOKEN); i++)
    {
      g_autofree char *ends = ssg_board_describe_edge (board, ssg_edges_get (diagram->moves, i));

      g_string_append_printf (text, " %u: %s.", i + 1, ends);
    }
  for (guint i = 0; i < diagram->pairs->len; i++)
    {
      g_autofree char *ends = ssg_board_describe_edge (board, ssg_edges_get (diagram->pairs, i));

      g_string_append_printf (text, " %c: %s.", ssg_diagram_get_letter (diagram->pairs, i), ends);
    }
  return g_string_free (text, FALSE);
}

/* The weightiest of the @news, or NULL. A task is spoken while no move is on the board. */
static char *
speak (const SsgPresentation *shown, SsgParts *parts, SsgNews news)
{
  const SsgRecord *record = ssg_game_get_shown (parts->game);
  g_autofree char *sentence = NULL;

  if (news & SSG_NEWS_TASK && shown->heading != NULL && record->cursor == 0)
    return g_strdup (shown->text);
  if (news & SSG_NEWS_POSITION)
    return speak_position (shown, record, (news & SSG_NEWS_MOVE) != 0);

  /* A result that had to wait for the par, or for the journal. */
  if (shown->moment >= SSG_MOMENT_LOST)
    return g_strjoin (". ", shown->status, shown->detail, NULL);
  if (news & SSG_NEWS_CHECK && shown->check != NULL)
    return ssg_tree_check_describe (shown->check, record->board);

  if (news & SSG_NEWS_DIAGRAM)
    sentence = ssg_illustrator_describe (&parts->illustrator, &parts->analyst);
  if (sentence != NULL)
    return speak_diagram (shown->diagram, sentence, record->board);
  return news & SSG_NEWS_HINT ? speak_hint (shown->hint, record->board) : NULL;
}

gboolean
ssg_speech_update (SsgPresentation *shown, SsgParts *parts, SsgNews news)
{
  char *speech = speak (shown, parts, news);

  if (speech == NULL)
    return FALSE;

  g_free (shown->speech);
  shown->speech = speech;
  return TRUE;
}
