#include "ui/panel/side-panel.h"

#include "analysis/analysis.h"
#include "base/signals.h"
#include "ui/panel/legend.h"
#include "ui/panel/review-box.h"
#include "ui/player-row.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _SsgSidePanel
{
  GtkBox parent_instance;

  AdwComboRow *short_row, *cut_row;
  SsgMoveList *move_list;
  SsgNoteField *note_field;
  GtkStack *stack;
  GtkLabel *moves_heading;
  GtkWidget *review_button, *leave_button;
  AdwBin *review_place, *analysis_place; /* filled when they first show, for a quick start */
  AdwBin *bottom_slot;
  GtkFlowBox *lines;

  SsgActivity *activity; /* the window's */
};

G_DEFINE_FINAL_TYPE (SsgSidePanel, ssg_side_panel, GTK_TYPE_BOX)

static void
show_players (SsgSidePanel *self)
{
  const SsgRecord *record = self->activity->game->record;

  ssg_player_row_name (self->short_row, record->seats[0]);
  ssg_player_row_name (self->cut_row, record->seats[1]);
}

static void
player_selected (SsgSidePanel *self, GParamSpec *pspec, AdwComboRow *row)
{
  SsgSeat seat;

  /* A row also loses its choice when the window goes. */
  if (gtk_widget_get_root (GTK_WIDGET (row)) != NULL && ssg_player_row_get (row, &seat))
    ssg_game_set_seat (self->activity->game, row == self->short_row ? SSG_SIDE_SHORT : SSG_SIDE_CUT,
                       seat);
}

static const char *
name_moves (SsgSidePanel *self, const SsgReviewer *reviewer)
{
  if (!ssg_reviewer_is_on (reviewer))
    return _ ("Moves");
  if (ssg_reviewer_is_working (reviewer))
    return _ ("Reviewing…");
  if (ssg_rules_are_weighted (self->activity->game->record->board->rules))
    return _ ("Best-Play Cost");
  return _ ("Who Can Win");
}

/* At the end of a game, the bar under the board has the button for a review. */
static void
offer_review (SsgSidePanel *self)
{
  const SsgActivity *activity = self->activity;
  gboolean is_on = ssg_reviewer_is_on (activity->review);
  gboolean has_focus = gtk_widget_is_focus (is_on ? self->review_button : self->leave_button);

  gtk_widget_set_visible (self->leave_button, is_on);
  gtk_widget_set_visible (self->review_button,
                          !is_on && activity->game->record->moves->len > 0
                              && activity->shown.buttons[SSG_COMMAND_REVIEW] == NULL);
  if (has_focus)
    gtk_widget_grab_focus (is_on ? self->leave_button : self->review_button);
}

static void
changed (SsgSidePanel *self, SsgNews news)
{
  const SsgReviewer *review = self->activity->review;

  offer_review (self);
  if (news & SSG_NEWS_PLAYERS)
    show_players (self);
  if (news & SSG_NEWS_REVIEW)
    gtk_label_set_text (self->moves_heading, name_moves (self, review));
  if (ssg_reviewer_is_on (review) && adw_bin_get_child (self->review_place) == NULL)
    adw_bin_set_child (self->review_place, ssg_review_box_new (self->activity));
}

static void
add_view (SsgSidePanel *self, GtkListBox *views, SsgView view)
{
  g_autofree char *action = g_strconcat ("win.show-", ssg_view_keywords[view], NULL);
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "action-name", action, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (ssg_view_classes[view]->name),
                                 "activatable-widget", toggle, NULL);
  GtkWidget *legend = ssg_legend_new (self->activity, view, FALSE);
  GtkWidget *below = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", legend, "activatable", FALSE,
                                   "focusable", FALSE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  ssg_widget_set_label (toggle, _ (ssg_view_classes[view]->name));
  g_object_bind_property (legend, "visible", below, "visible", G_BINDING_SYNC_CREATE);
  gtk_list_box_append (views, row);
  gtk_list_box_append (views, below);
}

static void
add_views (SsgSidePanel *self)
{
  GtkListBox *views;

  if (adw_bin_get_child (self->analysis_place) != NULL)
    return;

  views = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                        GTK_ALIGN_START, "margin-top", 12, "margin-bottom", 12, "margin-start", 12,
                        "margin-end", 12, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (views), "boxed-list");
  ssg_widget_set_label (views, _ ("Analysis"));
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    add_view (self, views, view);
  adw_bin_set_child (self->analysis_place,
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "child", views, NULL));
}

GtkStack *
ssg_side_panel_get_stack (SsgSidePanel *self)
{
  return self->stack;
}

SsgMoveList *
ssg_side_panel_get_move_list (SsgSidePanel *self)
{
  return self->move_list;
}

SsgNoteField *
ssg_side_panel_get_note_field (SsgSidePanel *self)
{
  return self->note_field;
}

AdwBin *
ssg_side_panel_get_slot (SsgSidePanel *self)
{
  return self->bottom_slot;
}

void
ssg_side_panel_set_document (SsgSidePanel *self, SsgDocument *document, SsgBoardView *board_view)
{
  SsgActivity *activity = document->activity;

  self->activity = activity;
  ssg_listen (self->analysis_place, "map", add_views, self);

  ssg_player_row_set_up (self->short_row, SSG_SIDE_SHORT, document->settings);
  ssg_player_row_set_up (self->cut_row, SSG_SIDE_CUT, document->settings);
  changed (self, SSG_NEWS_PLAYERS | SSG_NEWS_REVIEW);
  ssg_listen (document->settings, "changed::engines", show_players, self);
  ssg_listen (activity, "changed", changed, self);
  ssg_listen (self->short_row, "notify::selected", player_selected, self);
  ssg_listen (self->cut_row, "notify::selected", player_selected, self);

  ssg_note_field_set_activity (self->note_field, activity);
  ssg_move_list_set_activity (self->move_list, activity, board_view);
  ssg_move_list_show_replaced (self->move_list, self->lines);
}

#define CHILD(field) SSG_CHILD (SsgSidePanel, field)

static void
ssg_side_panel_class_init (SsgSidePanelClass *klass)
{
  g_type_ensure (SSG_TYPE_MOVE_LIST);
  g_type_ensure (SSG_TYPE_NOTE_FIELD);
  ssg_template_set (klass, "side-panel.ui", CHILD (short_row), CHILD (cut_row), CHILD (move_list),
                    CHILD (stack), CHILD (moves_heading), CHILD (review_button),
                    CHILD (leave_button), CHILD (lines), CHILD (review_place),
                    CHILD (analysis_place), CHILD (bottom_slot), CHILD (note_field));
}

static void
ssg_side_panel_init (SsgSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
