#include "ui/board/speech.h"

#include "base/signals.h"
#include "game/commentary.h"

#include <glib/gi18n.h>

#define DOCUMENT_KEY "ssg-document"

/* The most moves of a line that are read out. */
#define MAX_SPOKEN 8

void
ssg_speech_say (GtkWidget *board, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (board), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
ssg_speech_name_edge (GtkWidget *board, const SsgBoard *of, SsgEdge edge)
{
  g_autofree char *ends = ssg_board_describe_ends (of, edge);
  g_autofree char *text = ssg_rules_are_weighted (of->rules)
                              ? g_strdup_printf (_ ("Edge %u, %s, weight %s"), edge + 1, ends,
                                                 ssg_weight_to_local_text (of->weights[edge]).text)
                              : g_strdup_printf (_ ("Edge %u, %s"), edge + 1, ends);

  ssg_speech_say (board, text);
}

static void
position_changed (GtkWidget *board, gboolean played)
{
  SsgDocument *document = g_object_get_data (G_OBJECT (board), DOCUMENT_KEY);
  const SsgRecord *record = ssg_game_get_shown (document->game);
  g_autofree char *move =
      played ? ssg_commentary_move (record, record->cursor - 1) : g_strdup (_ ("Board"));
  g_autofree char *status = ssg_commentary_status (document->game);
  g_autofree char *moral =
      ssg_coach_is_solved (document->coach) ? ssg_coach_describe_task (document->coach) : NULL;
  const char *note = !ssg_game_is_refuting (document->game) ? ssg_record_get_note (record) : NULL;
  g_autofree char *text = g_strjoin (". ", move, status, moral != NULL ? moral : note, NULL);

  ssg_speech_say (board, text);
}

static void
hinted (GtkWidget *board)
{
  SsgDocument *document = g_object_get_data (G_OBJECT (board), DOCUMENT_KEY);
  const SsgHint *hint = ssg_analyst_get_hint (document->analyst);
  g_autofree char *edge = ssg_board_describe_edge (document->game->record->board, hint->edge);
  g_autofree char *sentence = ssg_commentary_hint (hint);
  g_autofree char *text = g_strdup_printf (_ ("Hint: %s. %s"), edge, sentence);

  ssg_speech_say (board, text);
}

static void
coach_changed (GtkWidget *board, SsgCoach *coach)
{
  SsgDocument *document = g_object_get_data (G_OBJECT (board), DOCUMENT_KEY);
  g_autofree char *text = NULL;

  if (!ssg_coach_is_active (coach) || ssg_game_get_shown (document->game)->cursor > 0)
    return;

  text = ssg_coach_describe_task (coach);
  ssg_speech_say (board, text);
}

static void
list_edges (GString *text, const SsgBoard *board, const GArray *edges, gboolean are_pairs)
{
  for (guint i = 0; i < edges->len && (are_pairs || i < MAX_SPOKEN); i++)
    {
      g_autofree char *ends = ssg_board_describe_edge (board, ssg_edges_get (edges, i));

      if (are_pairs)
        g_string_append_printf (text, " %c: %s.", ssg_diagram_get_letter (edges, i), ends);
      else
        g_string_append_printf (text, " %u: %s.", i + 1, ends);
    }
}

static void
illustrated (GtkWidget *board, SsgIllustrator *illustrator)
{
  SsgDocument *document = g_object_get_data (G_OBJECT (board), DOCUMENT_KEY);
  const SsgDiagram *diagram = ssg_illustrator_get_diagram (illustrator);
  g_autofree char *sentence = ssg_illustrator_describe (illustrator);
  g_autoptr (GString) text = g_string_new (sentence);

  if (diagram == NULL || sentence == NULL)
    return;

  list_edges (text, document->game->record->board, diagram->moves, FALSE);
  list_edges (text, document->game->record->board, diagram->pairs, TRUE);
  ssg_speech_say (board, text->str);
}

void
ssg_speech_follow (GtkWidget *board, SsgDocument *document)
{
  g_object_set_data (G_OBJECT (board), DOCUMENT_KEY, document);
  ssg_listen (document->game, "position-changed", position_changed, board);
  ssg_listen (document->analyst, "hinted", hinted, board);
  ssg_listen (document->coach, "changed", coach_changed, board);
  ssg_listen (document->illustrator, "changed", illustrated, board);
  position_changed (board, FALSE);
}
