#include "ui/panel/review-box.h"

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

struct _SsgReviewBox
{
  GtkBox parent_instance;

  GtkWidget *graph, *tallies, *progress;
  GtkStack *outcome;
  GtkLabel *short_tally, *cut_tally;

  SsgGame *game; /* these two are the window's */
  const SsgReviewer *reviewer;
  SsgBox span; /* of the moves, as last drawn */
};

G_DEFINE_FINAL_TYPE (SsgReviewBox, ssg_review_box, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SsgReviewBox *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->graph, NULL);

  self->span = ssg_review_plot_draw (cr, (SsgBox){ 0, 0, width, height }, ssg_look_get_palette (),
                                     layout, self->reviewer, self->game->record);
}

double
ssg_review_box_locate (SsgReviewBox *self, guint n_moves)
{
  double width = self->span.right - self->span.left;

  return self->span.left + width * n_moves / MAX (self->game->record->moves->len, 1);
}

/* The number of moves before the position that is nearest to @x. */
static guint
find_position (SsgReviewBox *self, double x)
{
  double share = (x - self->span.left) / fmax (self->span.right - self->span.left, 1);

  return (guint) round (CLAMP (share, 0, 1) * self->game->record->moves->len);
}

static void
pressed (SsgReviewBox *self, double x, double y, GtkGesture *gesture)
{
  guint target = find_position (self, x);
  double reach = MARK_REACH;

  for (guint i = 0; i < self->game->record->moves->len; i++)
    if (ssg_reviewer_is_mistake (self->reviewer, i)
        && fabs (ssg_review_box_locate (self, i + 1) - x) < reach)
      {
        target = i + 1;
        reach = fabs (ssg_review_box_locate (self, target) - x);
      }

  /* Or else a drag would swipe the side panel away. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (self->graph);
  ssg_game_go_to (self->game, target);
}

static void
dragged (SsgReviewBox *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  SsgPoint point = ssg_gesture_get_drag_point (gesture, offset_x, offset_y);

  if (offset_x != 0)
    ssg_game_go_to (self->game, find_position (self, point.x));
}

/* The position after the next mistake in the direction @step, or else the present one. */
static guint
find_mistake (SsgReviewBox *self, int step)
{
  const SsgRecord *record = self->game->record;

  for (int n = (int) record->cursor + step; n >= 1 && n <= (int) record->moves->len; n += step)
    if (ssg_reviewer_is_mistake (self->reviewer, n - 1))
      return n;
  return record->cursor;
}

static gboolean
key_pressed (SsgReviewBox *self, guint key, guint code, GdkModifierType modifiers)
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
describe_place (SsgReviewBox *self)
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
show_tally (GtkLabel *label, const SsgReviewer *reviewer, SsgSide side)
{
  guint count = ssg_reviewer_count_mistakes_by (reviewer, side);
  const char *name = ssg_side_get_name (side);
  g_autofree char *text = NULL;

  if (count == 0)
    /* Translators: a side, in whose moves the review has found no mistake. */
    text = g_strdup_printf (_ ("%s: No Mistakes"), name);
  else
    text = g_strdup_printf (ngettext ("%s: %u Mistake", "%s: %u Mistakes", count), name, count);
  gtk_label_set_text (label, text);
}

static void
update (SsgReviewBox *self, SsgNews news)
{
  const SsgRecord *record = self->game->record;
  g_autoptr (GPtrArray) hints = NULL;
  g_autofree char *place = NULL;
  g_autofree char *verdict = NULL;
  g_autofree char *text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), ssg_reviewer_is_on (self->reviewer));
  if (!(news & (SSG_NEWS_REVIEW | SSG_NEWS_PROGRESS)) || !ssg_reviewer_is_on (self->reviewer))
    return;

  gtk_widget_queue_draw (self->graph);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 ssg_reviewer_get_progress (self->reviewer));
  if (!(news & SSG_NEWS_REVIEW))
    return;

  gtk_stack_set_visible_child (
      self->outcome, ssg_reviewer_is_working (self->reviewer) ? self->progress : self->tallies);
  show_tally (self->short_tally, self->reviewer, SSG_SIDE_SHORT);
  show_tally (self->cut_tally, self->reviewer, SSG_SIDE_CUT);

  hints = ssg_reviewer_list_hints (self->reviewer);
  place = describe_place (self);
  verdict = describe_verdict (hints->pdata[record->cursor], record->board->rules);
  text = g_strjoin (". ", place, verdict, NULL);
  ssg_widget_set_label (self->graph, text);
}

GtkWidget *
ssg_review_box_new (SsgActivity *activity)
{
  SsgReviewBox *self = g_object_new (SSG_TYPE_REVIEW_BOX, NULL);

  self->game = activity->game;
  self->reviewer = activity->review;
  ssg_listen (activity, "changed", update, self);
  update (self, SSG_NEWS_REVIEW);
  return GTK_WIDGET (self);
}

#define CHILD(field) SSG_CHILD (SsgReviewBox, field)

static void
ssg_review_box_class_init (SsgReviewBoxClass *klass)
{
  ssg_template_set (klass, "review-box.ui", CHILD (graph), CHILD (outcome), CHILD (tallies),
                    CHILD (short_tally), CHILD (cut_tally), CHILD (progress));
}

static void
ssg_review_box_init (SsgReviewBox *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  ssg_gesture_add (self->graph, drag);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->graph), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("Left and Right go through the moves, and Up and Down through the mistakes"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->graph), draw, self, NULL);
  ssg_look_follow (self->graph);
  ssg_listen (drag, "drag-begin", pressed, self);
  ssg_listen (drag, "drag-update", dragged, self);
  ssg_listen (ssg_gesture_add (self->graph, gtk_event_controller_key_new ()), "key-pressed",
              key_pressed, self);
}
