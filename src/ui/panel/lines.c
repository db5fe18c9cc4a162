#include "ui/panel/lines.h"

#include "base/signals.h"

#include <glib/gi18n.h>

static GtkWidget *
button_new (const SsgRecord *record, const GArray *line, guint index)
{
  guint fork = MIN (ssg_edges_count_common (line, record->moves), line->len - 1);
  g_autofree char *edge = ssg_board_describe_edge (record->board, ssg_edges_get (line, fork));
  /* Translators: a button. The old line's first other move: its number, and its edge. */
  g_autofree char *text = g_strdup_printf (_ ("Back to the Line with %u. %s"), fork + 1, edge);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child",
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
      "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.line");
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

/* The lines that are kept are in the list of moves. */
static void
update (GtkFlowBox *box, SsgGame *game)
{
  const SsgMoveTree *tree = game->tree;
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_flow_box_remove (box, child);
  for (guint i = 0; i < tree->replaced->len; i++)
    {
      guint32 end = ssg_edges_get (tree->replaced, i);
      g_autoptr (GArray) line = ssg_study_get_moves (tree->moves, end);

      if (ssg_study_get (tree->moves, end)->is_loose)
        gtk_flow_box_append (box, button_new (game->record, line, i));
    }
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}

static void
changed (GtkFlowBox *box, SsgNews news, SsgActivity *activity)
{
  if (news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY))
    update (box, activity->game);
}

void
ssg_lines_fill (GtkFlowBox *box, SsgActivity *activity)
{
  gtk_flow_box_set_selection_mode (box, GTK_SELECTION_NONE);
  ssg_listen (activity, "changed", changed, box);
  update (box, activity->game);
}
