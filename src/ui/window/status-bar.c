#include "ui/window/status-bar.h"

#include "analysis/explanation.h"
#include "analysis/illustration.h"
#include "analysis/wording.h"
#include "base/signals.h"
#include "game/commentary.h"
#include "render/symbols.h"
#include "ui/panel/legend.h"
#include "ui/template.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Shorter waits pass without a spinner. */
#define SPINNER_DELAY_MILLISECONDS 200

struct _SsgStatusBar
{
  GtkBox parent_instance;

  GtkLabel *status, *detail, *route;
  GtkBox *route_box;
  GtkSpinner *spinner;
  GtkButton *pause_button;
  GtkWidget *retry_button, *line_button, *back_button, *step_button, *review_button;
  AdwSplitButton *again_button;
  GMenuModel *again_menu; /* it gets its widgets at the first end, which keeps the start quick */

  SsgController *controller;
  SsgDocument *document; /* the controller's */
  guint spinner_timer;
  char *remark;
};

G_DEFINE_FINAL_TYPE (SsgStatusBar, ssg_status_bar, GTK_TYPE_BOX)

static gboolean
is_busy (SsgStatusBar *self)
{
  return ssg_game_is_searching (self->document->game)
         || ssg_analyst_is_working (self->document->analyst)
         || ssg_reviewer_is_working (self->document->reviewer)
         || ssg_refuter_is_working (self->document->refuter)
         || ssg_illustrator_is_working (self->document->illustrator)
         || ssg_coach_is_checking (self->document->coach)
         || ssg_controller_is_loading (self->controller)
         || ssg_controller_get_state (self->controller) == SSG_STATE_SAVING;
}

static gboolean
check_spinner (gpointer data)
{
  SsgStatusBar *self = data;

  gtk_spinner_set_spinning (self->spinner, is_busy (self));
  return G_SOURCE_CONTINUE;
}

static void
update_spinner (SsgStatusBar *self)
{
  if (!is_busy (self))
    {
      g_clear_handle_id (&self->spinner_timer, g_source_remove);
      gtk_spinner_stop (self->spinner);
    }
  else if (self->spinner_timer == 0)
    self->spinner_timer = g_timeout_add (SPINNER_DELAY_MILLISECONDS, check_spinner, self);
}

static void
show_end_buttons (SsgStatusBar *self, gboolean is_shown)
{
  static const struct
  {
    const char *label, *action;
  } steps[] = {
    [SSG_STEP_AGAIN] = { N_ ("_Play Again"), "win.play-again" },
    [SSG_STEP_UNAIDED] = { N_ ("_Play Without Help"), "win.play-unaided" },
    [SSG_STEP_HARDER] = { N_ ("Har_der Opponent"), "win.harder" },
    [SSG_STEP_EASIER] = { N_ ("_Easier Opponent"), "win.easier" },
    [SSG_STEP_OTHER_SIDE] = { N_ ("_Swap Sides"), "win.swap-sides" },
  };
  SsgStep step;

  gtk_widget_set_visible (self->review_button, is_shown);
  gtk_widget_set_visible (GTK_WIDGET (self->again_button), is_shown);
  if (!is_shown)
    return;

  step = ssg_scorer_get_next_step (self->document->scorer);
  adw_split_button_set_label (self->again_button, _ (steps[step].label));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->again_button), steps[step].action);
  if (adw_split_button_get_menu_model (self->again_button) == NULL)
    adw_split_button_set_menu_model (self->again_button, self->again_menu);
}

/* At most three show at once, so that they fit one row of a narrow window. */
static void
update_buttons (SsgStatusBar *self, SsgGame *game)
{
  SsgDocument *document = self->document;
  gboolean is_unattended = ssg_game_get_seat (game, SSG_SIDE_SHORT).who != SSG_WHO_PERSON
                           && ssg_game_get_seat (game, SSG_SIDE_CUT).who != SSG_WHO_PERSON;
  gboolean can_pause = ssg_game_is_computers_turn (game) && (is_unattended || game->is_paused);
  gboolean is_mistake =
      ssg_reviewer_get_last_mistake (document->reviewer) != NULL && !game->is_taken_over;

  gtk_widget_set_visible (self->retry_button, is_mistake);
  gtk_widget_set_visible (self->line_button,
                          ssg_game_is_refuting (game) || ssg_refuter_can_step (document->refuter));
  gtk_widget_set_visible (self->back_button, ssg_game_is_refuting (game));
  if (!ssg_refuter_can_step (document->refuter) && gtk_widget_is_focus (self->line_button))
    gtk_widget_grab_focus (self->back_button);
  gtk_widget_set_visible (GTK_WIDGET (self->pause_button), can_pause);
  gtk_widget_set_visible (self->step_button, can_pause && !is_mistake);
  gtk_button_set_label (self->pause_button, game->is_paused ? _ ("_Resume") : _ ("_Pause"));
  show_end_buttons (self, !ssg_game_is_refuting (game)
                              && ssg_position_is_over (game->scene->position)
                              && document->coach->exercise.kind == SSG_EXERCISE_NONE);
}

/* The first of these that applies, or NULL. */
static char *
describe_detail (SsgDocument *document)
{
  SsgAnalyst *analyst = document->analyst;
  const SsgRecord *record = document->game->record;
  const SsgJudgement *mistake = ssg_refuter_get_reviewed_mistake (document->refuter);
  g_autofree char *illustration = ssg_illustrator_describe (document->illustrator);

  if (analyst->explanation != NULL)
    return ssg_explanation_describe (analyst->explanation, analyst->overlay, record->board);
  if (illustration != NULL)
    return g_steal_pointer (&illustration);
  if (ssg_analyst_get_hint (analyst) != NULL)
    return ssg_commentary_hint (ssg_analyst_get_hint (analyst));
  if (mistake != NULL)
    return ssg_judgement_describe (mistake, record, record->cursor - 1);
  if (ssg_analyst_get_par (analyst) != NULL)
    return ssg_commentary_par (ssg_analyst_get_par (analyst),
                               document->game->scene->position->cost);
  if (ssg_game_is_refuting (document->game))
    return ssg_commentary_refutation (document->refuter);
  if (document->coach->exercise.kind != SSG_EXERCISE_NONE)
    return NULL;
  if (ssg_position_is_over (document->game->scene->position))
    return ssg_scorer_describe (document->scorer);
  return ssg_outlook_describe (document->outlook);
}

static char *
describe_status (SsgDocument *document)
{
  SsgGame *game = document->game;
  const SsgHint *hint = ssg_analyst_get_hint (document->analyst);
  const SsgReason *reason = ssg_illustrator_get_reason (document->illustrator);

  if (reason != NULL && document->analyst->answer != SSG_NONE)
    return g_strdup_printf (_ ("The idea: %s"), ssg_reason_get_name (reason));
  if (hint != NULL && document->analyst->help == SSG_HELP_REASON)
    return ssg_commentary_hint (hint);
  if (!ssg_game_is_refuting (game) && !ssg_game_get_thinking (game)
      && ssg_refuter_get_reviewed_mistake (document->refuter) != NULL)
    return ssg_commentary_move (game->record, game->record->cursor - 1);
  return ssg_commentary_status (game);
}

static void
show_text (GtkLabel *label, gpointer row, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (row, text != NULL);
}

static void
update (SsgStatusBar *self)
{
  SsgGame *game = self->document->game;
  g_autofree char *status = describe_status (self->document);
  g_autofree char *detail =
      self->remark != NULL ? g_strdup (self->remark) : describe_detail (self->document);
  g_autofree char *route = detail == NULL ? ssg_commentary_route (game->scene) : NULL;

  /* While its reason is being found, the hint would stand there twice. */
  gtk_label_set_text (self->status, status);
  show_text (self->detail, self->detail, g_strcmp0 (detail, status) != 0 ? detail : NULL);
  show_text (self->route, self->route_box, route);
  update_buttons (self, game);
  update_spinner (self);
}

void
ssg_status_bar_set_remark (SsgStatusBar *self, const char *remark)
{
  g_free (self->remark);
  self->remark = g_strdup (remark);
  update (self);
}

void
ssg_status_bar_set_controller (SsgStatusBar *self, SsgController *controller)
{
  self->controller = g_object_ref (controller);
  self->document = ssg_controller_get_document (controller);
  ssg_listen (controller, "changed", update_spinner, self);
  ssg_listen (self->document, "changed", update, self);
  ssg_listen (self->document->analyst, "explained", update, self);
  ssg_listen (self->document->illustrator, "changed", update, self);
  update (self);
}

static void
ssg_status_bar_dispose (GObject *object)
{
  SsgStatusBar *self = SSG_STATUS_BAR (object);

  g_clear_handle_id (&self->spinner_timer, g_source_remove);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->remark, g_free);

  G_OBJECT_CLASS (ssg_status_bar_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgStatusBar, field)

static void
ssg_status_bar_class_init (SsgStatusBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_status_bar_dispose;

  ssg_template_set (klass, "status-bar.ui", CHILD (status), CHILD (detail), CHILD (route),
                    CHILD (route_box), CHILD (spinner), CHILD (pause_button), CHILD (retry_button),
                    CHILD (line_button), CHILD (back_button), CHILD (step_button),
                    CHILD (review_button), CHILD (again_button), CHILD (again_menu));
}

static void
ssg_status_bar_init (SsgStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_prepend (self->route_box, ssg_sample_new (&ssg_route_symbol));
}
