#include "ui/window/scoreboard.h"

#include "base/signals.h"
#include "ui/player-row.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _SsgScoreboard
{
  AdwBin parent_instance;

  SsgDocument *document;
  GtkMenuButton *button;
  GtkLabel *score;
  GtkLabel *names[2];      /* by side, each in a box with its dot */
  GtkWidget *name_rows[2]; /* made when they first show, which keeps the start quick */
};

G_DEFINE_FINAL_TYPE (SsgScoreboard, ssg_scoreboard, ADW_TYPE_BIN)

static void
update (SsgScoreboard *self)
{
  const SsgPresentation *shown = &self->document->activity->shown;
  g_autofree char *label = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), shown->score != NULL);
  if (shown->score == NULL)
    return;

  gtk_label_set_text (self->score, shown->score);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      const char *classes[] = { "player", ssg_side_keywords[side],
                                side == shown->turn ? "to-move" : NULL, NULL };

      gtk_label_set_text (self->names[side], shown->players[side]);
      gtk_widget_set_css_classes (gtk_widget_get_parent (GTK_WIDGET (self->names[side])), classes);
    }

  /* Translators: two names, and a score such as "2 – 1". */
  label = g_strdup_printf (_ ("%s against %s, %s"), shown->players[SSG_SIDE_SHORT],
                           shown->players[SSG_SIDE_CUT], shown->score);
  ssg_widget_set_label (self->button, label);
}

/* Another game may have come while they were typed. */
static void
take_names (SsgScoreboard *self)
{
  SsgGame *game = self->document->game;

  for (SsgSide side = 0; side < SSG_SIDE_NONE && ssg_game_has_two_people (game); side++)
    {
      SsgSeat seat = ssg_name_row_get (self->name_rows[side]);

      if (!ssg_seat_equal (seat, ssg_game_get_seat (game, side)))
        ssg_setup_remember_name (self->document->settings, side, seat);
      ssg_game_set_seat (game, side, seat);
    }
}

static GtkWidget *
popover_new (SsgScoreboard *self)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "width-request", 240, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", list, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      self->name_rows[side] = ssg_name_row_new (side);
      gtk_list_box_append (list, self->name_rows[side]);
      ssg_listen (self->name_rows[side], "entry-activated", gtk_popover_popdown, popover);
    }
  ssg_listen (popover, "closed", take_names, self);
  return popover;
}

static void
ask_for_names (GtkMenuButton *button, gpointer data)
{
  SsgScoreboard *self = data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, popover_new (self));
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      const char *name = ssg_game_get_seat (self->document->game, side).name;

      gtk_editable_set_text (GTK_EDITABLE (self->name_rows[side]), name != NULL ? name : "");
    }
}

void
ssg_scoreboard_set_document (SsgScoreboard *self, SsgDocument *document)
{
  self->document = document;
  ssg_listen (document->activity, "changed", update, self);
  update (self);
}

static void
ssg_scoreboard_class_init (SsgScoreboardClass *klass)
{
}

static GtkWidget *
player_new (SsgScoreboard *self, SsgSide side)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8), *dot = ssg_side_dot_new ();

  self->names[side] =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL);
  ssg_side_dot_set (dot, side);
  gtk_box_append (GTK_BOX (box), dot);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->names[side]));
  return box;
}

static void
ssg_scoreboard_init (SsgScoreboard *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));

  self->score = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->score), "numeric");
  gtk_box_append (box, player_new (self, SSG_SIDE_SHORT));
  gtk_box_append (box, GTK_WIDGET (self->score));
  gtk_box_append (box, player_new (self, SSG_SIDE_CUT));

  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", box, "halign", GTK_ALIGN_CENTER, "has-frame",
                    FALSE, "focus-on-click", FALSE, "tooltip-text", _ ("Change the Names"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->button), "scoreboard");
  gtk_menu_button_set_create_popup_func (self->button, ask_for_names, self, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
