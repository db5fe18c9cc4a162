#include "ui/window/status-bar.h"

#include "base/signals.h"
#include "render/symbols.h"
#include "ui/panel/legend.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* Shorter waits pass without a spinner. */
#define SPINNER_DELAY_MILLISECONDS 200

/* The side panel folds away rather than squeeze the bar and the board below this. */
#define NATURAL_WIDTH 460

/* In lines of text. The bar is taller below the first width, and its content keeps to the second.
 */
#define NARROW_LINES 32
#define WIDEST_LINES 52

#define SPACING 6

struct _SsgStatusBar
{
  GtkWidget parent_instance;

  GtkWidget *texts, *verdict, *rating_box, *route_box, *button_box;
  GtkScrolledWindow *scrolled;
  GtkImage *icon;
  GtkLabel *status, *task, *detail, *route, *rating, *rating_change;
  GtkSpinner *spinner;
  AdwBin *top_slot, *bottom_slot;
  AdwToastOverlay *toasts;
  GMenuModel *again_menu;

  /* Each is made when it first shows, which keeps the start quick. All rematches share the last. */
  GtkWidget *buttons[SSG_COMMAND_PLAY_AGAIN + 1];

  SsgController *controller;
  SsgActivity *activity; /* the controller's */
  gboolean has_task;
  guint spinner_timer;
};

G_DEFINE_FINAL_TYPE (SsgStatusBar, ssg_status_bar, GTK_TYPE_WIDGET)

static void
set_class (gpointer widget, const char *name, gboolean is_on)
{
  if (is_on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static gboolean
is_busy (SsgStatusBar *self)
{
  return ssg_activity_is_busy (self->activity) || ssg_controller_is_loading (self->controller)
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
add_button (SsgStatusBar *self, SsgCommand place)
{
  GtkWidget *button, *before = NULL;

  if (place == SSG_COMMAND_PLAY_AGAIN)
    button = g_object_new (ADW_TYPE_SPLIT_BUTTON, "dropdown-tooltip", _ ("Other Games"),
                           "menu-model", self->again_menu, NULL);
  else
    button = gtk_button_new ();
  gtk_widget_set_focus_on_click (button, FALSE);
  if (place == SSG_COMMAND_HINT)
    gtk_widget_add_css_class (button, "hint");
  if (place == SSG_COMMAND_BEST_LINE)
    gtk_widget_set_tooltip_text (button, _ ("Play the Next Moves of the Best Line"));

  for (SsgCommand other = 0; other < place; other++)
    if (self->buttons[other] != NULL)
      before = self->buttons[other];
  gtk_box_insert_child_after (GTK_BOX (self->button_box), button, before);
  self->buttons[place] = button;
}

static void
show_button (SsgStatusBar *self, SsgCommand command, const SsgPresentation *shown)
{
  SsgCommand place = MIN (command, SSG_COMMAND_PLAY_AGAIN);
  const char *label = shown->buttons[command];
  g_autofree char *action = NULL;

  if (self->buttons[place] == NULL && label != NULL)
    add_button (self, place);
  if (self->buttons[place] != NULL)
    gtk_widget_set_visible (self->buttons[place], label != NULL);
  if (label == NULL)
    return;

  action = g_strconcat ("win.", ssg_command_keywords[command], NULL);
  g_object_set (self->buttons[place], "use-underline", TRUE, "label", label, "action-name", action,
                NULL);
  set_class (self->buttons[place], "suggested-action", command == shown->main_button);
  set_class (self->buttons[place], "flat",
             command == SSG_COMMAND_GO_ON && command != shown->main_button);
}

static void
update_buttons (SsgStatusBar *self, const SsgPresentation *shown)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  SsgCommand rematch = SSG_COMMAND_PLAY_AGAIN;

  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    if (command < SSG_COMMAND_PLAY_AGAIN)
      show_button (self, command, shown);
    else if (shown->buttons[command] != NULL)
      rematch = command;
  show_button (self, rematch, shown);

  /* After a step, the main button is always the last, so that habit never presses Skip. */
  if (self->buttons[SSG_COMMAND_REPEAT] != NULL && self->buttons[SSG_COMMAND_GO_ON] != NULL)
    (shown->main_button == SSG_COMMAND_REPEAT ? gtk_widget_insert_after
                                              : gtk_widget_insert_before) (
        self->buttons[SSG_COMMAND_REPEAT], gtk_widget_get_parent (self->buttons[SSG_COMMAND_GO_ON]),
        self->buttons[SSG_COMMAND_GO_ON]);

  /* At the end of the best line its button is disabled, and may have lost the focus already. */
  if (shown->buttons[SSG_COMMAND_GO_BACK] != NULL && !shown->is_enabled[SSG_COMMAND_BEST_LINE]
      && (focus == NULL || focus == self->buttons[SSG_COMMAND_BEST_LINE]))
    gtk_widget_grab_focus (self->buttons[SSG_COMMAND_GO_BACK]);
}

/* The style sheet gives each tone its colour, its shape and its motion. */
static void
show_tone (SsgStatusBar *self, SsgTone tone)
{
  static const char *const looks[SSG_N_TONES][2] = {
    [SSG_TONE_RIGHT] = { "right", "object-select-symbolic" },
    [SSG_TONE_WRONG] = { "wrong", "list-add-symbolic" }, /* turned, to a cross in a diamond */
    [SSG_TONE_LOST] = { "lost", "action-unavailable-symbolic" },
    [SSG_TONE_FEAT] = { "feat", "starred-symbolic" },
  };

  for (SsgTone other = SSG_TONE_PLAIN + 1; other < SSG_N_TONES; other++)
    set_class (self, looks[other][0], other == tone);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), tone != SSG_TONE_PLAIN);
  if (g_strcmp0 (gtk_image_get_icon_name (self->icon), looks[tone][1]) != 0)
    gtk_image_set_from_icon_name (self->icon, looks[tone][1]);
}

static void
show_rating (SsgStatusBar *self, int rating, int change)
{
  g_autofree char *number = g_strdup_printf (_ ("Your rating: %d"), rating);
  g_autofree char *step = g_strdup_printf ("%s%d", change > 0 ? "+" : "−", ABS (change));

  gtk_widget_set_visible (self->rating_box, rating > 0);
  gtk_label_set_text (self->rating, number);
  ssg_label_show (self->rating_change, change != 0 ? step : NULL);
  set_class (self->rating_change, "success", change > 0);
  set_class (self->rating_change, "error", change < 0);
}

/* Tab stops at the texts only if there is something to scroll to, or to press. */
static void
update_tab_stop (SsgStatusBar *self)
{
  GtkAdjustment *range = gtk_scrolled_window_get_vadjustment (self->scrolled);
  GtkWidget *above = adw_bin_get_child (self->top_slot);

  gtk_widget_set_can_focus (GTK_WIDGET (self->scrolled),
                            gtk_adjustment_get_upper (range) > gtk_adjustment_get_page_size (range)
                                || (above != NULL && gtk_widget_get_visible (above)));
}

static void
update (SsgStatusBar *self, SsgNews news)
{
  const SsgPresentation *shown = &self->activity->shown;

  if (self->has_task != (shown->heading != NULL))
    {
      self->has_task = !self->has_task;
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }
  if (news & (SSG_NEWS_POSITION | SSG_NEWS_HINT))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scrolled), 0);

  show_tone (self, shown->tone);
  ssg_label_show (self->status, shown->status);
  ssg_label_show (self->task, shown->text);
  set_class (self->task, "task", self->has_task && shown->status == NULL);
  ssg_label_show (self->detail, shown->detail);
  ssg_label_show (self->route, shown->route);
  gtk_widget_set_visible (self->route_box, shown->route != NULL);
  show_rating (self, shown->rating, shown->rating_change);
  update_buttons (self, shown);
  update_spinner (self);
}

void
ssg_status_bar_set_controller (SsgStatusBar *self, SsgController *controller)
{
  self->controller = g_object_ref (controller);
  self->activity = ssg_controller_get_document (controller)->activity;
  ssg_listen (controller, "changed", update_spinner, self);
  ssg_listen (self->activity, "changed", update, self);
  update (self, 0);
}

AdwToastOverlay *
ssg_status_bar_get_toasts (SsgStatusBar *self)
{
  return self->toasts;
}

AdwBin *
ssg_status_bar_get_slot (SsgStatusBar *self, GtkPositionType end)
{
  return end == GTK_POS_TOP ? self->top_slot : self->bottom_slot;
}

void
ssg_status_bar_set_blank (SsgStatusBar *self, gboolean is_blank)
{
  gtk_widget_set_visible (self->verdict, !is_blank);
  gtk_widget_set_visible (self->button_box, !is_blank);
  update_tab_stop (self);
}

/* The layout. */

static int
get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int height = PANGO_PIXELS_CEIL (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  return height;
}

static GtkRequisition
measure_child (GtkWidget *child, int width, gboolean is_natural)
{
  int widths[2], heights[2];

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &widths[0], &widths[1], NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, widths[0]), &heights[0],
                      &heights[1], NULL, NULL);
  return (GtkRequisition){ widths[is_natural], heights[is_natural] };
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  static const double lines[2][2] = { { 5.5, 7 }, { 10, 13 } }; /* by narrowness, and by task */
  int line = get_line_height (widget);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? 0 : 5 * line;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? NATURAL_WIDTH
                 : (int) (line
                          * lines[for_size >= 0 && for_size < NARROW_LINES * line]
                                 [SSG_STATUS_BAR (widget)->has_task]);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The buttons stand beside the texts where those keep half of a wide bar, and otherwise below. A
 * toast that is too tall for its room sticks out at the top. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SsgStatusBar *self = SSG_STATUS_BAR (widget);
  int line = get_line_height (widget), used = MIN (width, WIDEST_LINES * line);
  GtkRequisition buttons = measure_child (self->button_box, 0, TRUE), least;
  GtkAllocation texts = { (width - used) / 2, 0, used, height };
  GtkAllocation row = { texts.x, height - buttons.height, MAX (used, buttons.width),
                        buttons.height };

  if (width >= NARROW_LINES * line && buttons.width <= used / 2)
    {
      texts.width -= buttons.width + 2 * SPACING;
      row = (GtkAllocation){ texts.x + used - buttons.width, (height - buttons.height) / 2,
                             buttons.width, buttons.height };
    }
  else
    texts.height -= buttons.height + SPACING;

  least = measure_child (self->texts, texts.width, FALSE);
  texts.y = MIN (texts.height - least.height, 0);
  texts.width = MAX (texts.width, least.width);
  texts.height = MAX (texts.height, least.height);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      texts.x = width - texts.x - texts.width;
      row.x = width - row.x - row.width;
    }
  gtk_widget_size_allocate (self->texts, &texts, -1);
  if (gtk_widget_get_visible (self->button_box))
    gtk_widget_size_allocate (self->button_box, &row, -1);
}

static void
ssg_status_bar_dispose (GObject *object)
{
  SsgStatusBar *self = SSG_STATUS_BAR (object);

  g_clear_handle_id (&self->spinner_timer, g_source_remove);
  g_clear_object (&self->controller);
  gtk_widget_dispose_template (GTK_WIDGET (self), SSG_TYPE_STATUS_BAR);

  G_OBJECT_CLASS (ssg_status_bar_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgStatusBar, field)

static void
ssg_status_bar_class_init (SsgStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ssg_status_bar_dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;

  ssg_template_set (klass, "status-bar.ui", CHILD (texts), CHILD (verdict), CHILD (scrolled),
                    CHILD (icon), CHILD (status), CHILD (task), CHILD (rating_box), CHILD (rating),
                    CHILD (rating_change), CHILD (top_slot), CHILD (bottom_slot), CHILD (toasts),
                    CHILD (detail), CHILD (route), CHILD (route_box), CHILD (spinner),
                    CHILD (button_box), CHILD (again_menu));
}

static void
ssg_status_bar_init (SsgStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ssg_listen (gtk_scrolled_window_get_vadjustment (self->scrolled), "changed", update_tab_stop,
              self);
  gtk_box_prepend (GTK_BOX (self->route_box), ssg_sample_new (&ssg_route_symbol));
}
