#include "ui/panel/review-graph.h"

#include "analysis/wording.h"
#include "base/signals.h"
#include "ui/board/navigation.h"
#include "ui/board/picture.h"
#include "ui/panel/review-plot.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A click this near to a mistake means that, though a long game has many moves in each pixel. */
#define MARK_REACH 5

struct _SsgReviewGraph
{
  GtkDrawingArea parent_instance;

  SsgGame *game; /* these two are the window's */
  const SsgReviewer *reviewer;
  SsgBox span; /* of the moves, as last drawn */
};

G_DEFINE_FINAL_TYPE (SsgReviewGraph, ssg_review_graph, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SsgReviewGraph *self = SSG_REVIEW_GRAPH (area);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);

  self->span = ssg_review_plot_draw (cr, (SsgBox){ 0, 0, width, height }, ssg_look_get_palette (),
                                     layout, self->reviewer, self->game->record);
}

double
ssg_review_graph_locate (SsgReviewGraph *self, guint n_moves)
{
  double width = self->span.right - self->span.left;

  return self->span.left + width * n_moves / MAX (self->game->record->moves->len, 1);
}

/* The number of moves before the position that is nearest to @x. */
static guint
find_position (SsgReviewGraph *self, double x)
{
  double share = (x - self->span.left) / fmax (self->span.right - self->span.left, 1);

  return (guint) round (CLAMP (share, 0, 1) * self->game->record->moves->len);
}

static void
pressed (SsgReviewGraph *self, double x, double y, GtkGesture *gesture)
{
  guint target = find_position (self, x);
  double reach = MARK_REACH;

  for (guint i = 0; i < self->game->record->moves->len; i++)
    if (ssg_reviewer_is_mistake (self->reviewer, i)
        && fabs (ssg_review_graph_locate (self, i + 1) - x) < reach)
      {
        target = i + 1;
        reach = fabs (ssg_review_graph_locate (self, target) - x);
      }

  /* Or else a drag would swipe the side panel away. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ssg_game_go_to (self->game, target);
}

static void
dragged (SsgReviewGraph *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  SsgPoint point = ssg_gesture_get_drag_point (gesture, offset_x, offset_y);

  if (offset_x != 0)
    ssg_game_go_to (self->game, find_position (self, point.x));
}

/* The position after the next mistake in the direction @step, or else the present one. */
static guint
find_mistake (SsgReviewGraph *self, int step)
{
  const SsgRecord *record = self->game->record;

  for (int n = (int) record->cursor + step; n >= 1 && n <= (int) record->moves->len; n += step)
    if (ssg_reviewer_is_mistake (self->reviewer, n - 1))
      return n;
  return record->cursor;
}

static gboolean
key_pressed (SsgReviewGraph *self, guint key, guint code, GdkModifierType modifiers)
{
  const SsgRecord *record = self->game->record;
  SsgPoint direction = ssg_key_get_direction (key);
  guint target;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;

  if (key == GDK_KEY_Home || key == GDK_KEY_KP_Home)
    target = 0;
  else if (key == GDK_KEY_End || key == GDK_KEY_KP_End)
    target = record->moves->len;
  else if (direction.x != 0)
    target = MAX ((int) record->cursor + (int) direction.x, 0);
  else if (direction.y != 0)
    target = find_mistake (self, (int) direction.y);
  else
    return FALSE;
  ssg_game_go_to (self->game, target);
  return TRUE;
}

static char *
describe_verdict (const SsgHint *hint, SsgRules rules)
{
  g_autofree char *cost = NULL;

  if (hint == NULL)
    return g_strdup (_ ("Reviewing…"));
  if (!ssg_rules_are_weighted (rules) || hint->winner == SSG_SIDE_CUT)
    return g_strdup_printf (_ ("%s wins with best play"), ssg_side_get_name (hint->winner));

  cost = ssg_cost_describe (hint->lower, hint->upper, hint->estimate);
  return g_strdup_printf (_ ("Best play costs %s"), cost);
}

static char *
describe_place (SsgReviewGraph *self)
{
  const SsgRecord *record = self->game->record;

  if (record->cursor == 0)
    return g_strdup (_ ("Review graph, at the start"));
  if (!ssg_reviewer_is_mistake (self->reviewer, record->cursor - 1))
    return g_strdup_printf (_ ("Review graph, move %u of %u"), record->cursor, record->moves->len);
  return g_strdup_printf (_ ("Review graph, move %u of %u, a mistake by %s"), record->cursor,
                          record->moves->len,
                          ssg_side_get_name (ssg_record_get_mover (record, record->cursor - 1)));
}

static void
update (SsgReviewGraph *self, SsgNews news)
{
  const SsgRecord *record = self->game->record;
  g_autoptr (GPtrArray) hints = NULL;
  g_autofree char *place = NULL;
  g_autofree char *verdict = NULL;
  g_autofree char *text = NULL;

  if (news & SSG_NEWS_PROGRESS)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!(news & SSG_NEWS_REVIEW) || !ssg_reviewer_is_on (self->reviewer))
    return;

  hints = ssg_reviewer_list_hints (self->reviewer);
  place = describe_place (self);
  verdict = describe_verdict (hints->pdata[record->cursor], record->board->rules);
  text = g_strjoin (". ", place, verdict, NULL);
  ssg_widget_set_label (self, text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ssg_review_graph_set_activity (SsgReviewGraph *self, SsgActivity *activity)
{
  self->game = activity->game;
  self->reviewer = activity->review;
  ssg_listen (activity, "changed", update, self);
  update (self, SSG_NEWS_REVIEW);
}

static void
ssg_review_graph_class_init (SsgReviewGraphClass *klass)
{
  /* A screen reader speaks a group's label whenever it changes. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ssg_review_graph_init (SsgReviewGraph *self)
{
  gpointer drag = ssg_gesture_add (self, gtk_gesture_drag_new ());

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("Left and Right go through the moves, and Up and Down through the mistakes"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ssg_look_follow (GTK_WIDGET (self));
  ssg_listen (drag, "drag-begin", pressed, self);
  ssg_listen (drag, "drag-update", dragged, self);
  ssg_listen (ssg_gesture_add (self, gtk_event_controller_key_new ()), "key-pressed", key_pressed,
              self);
}
