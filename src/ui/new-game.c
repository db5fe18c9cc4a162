#include "config.h"

#include "ui/new-game.h"

#include "game/setup.h"
#include "ui/rows.h"

#include <glib/gi18n.h>

/* The choices of board. The examples follow. */
enum
{
  BOARD_BRIDG_IT,
  BOARD_OPEN
};

/* Under this key, the parent remembers the size last chosen. */
#define ORDER_KEY "ssg-order"

struct _SsgNewGame
{
  AdwWindow parent_instance;

  AdwComboRow *board_row, *rules_row, *short_row, *cut_row, *first_row;
  GtkWidget *size_row, *start_button;
  GtkSpinButton *size_button;

  SsgDocument *document;
  GPtrArray *templates; /* of SsgRecord, for the choices from BOARD_OPEN on */
};

G_DEFINE_FINAL_TYPE (SsgNewGame, ssg_new_game, ADW_TYPE_WINDOW)

static const SsgRecord *
get_template (SsgNewGame *self)
{
  guint choice = adw_combo_row_get_selected (self->board_row);

  return choice == BOARD_BRIDG_IT || choice == GTK_INVALID_LIST_POSITION
             ? NULL
             : self->templates->pdata[choice - BOARD_OPEN];
}

static void
adopt_rules (SsgNewGame *self, const SsgBoard *board)
{
  adw_combo_row_set_selected (self->rules_row, board->rules);
  adw_combo_row_set_selected (self->first_row, board->first);
}

static void
board_selected (SsgNewGame *self)
{
  const SsgRecord *template = get_template (self);

  gtk_widget_set_sensitive (self->size_row, template == NULL);
  if (template != NULL)
    adopt_rules (self, template->board);
}

static void
start (SsgNewGame *self)
{
  SsgSetup setup = {
    .template = get_template (self),
    .rules = adw_combo_row_get_selected (self->rules_row),
    .first = adw_combo_row_get_selected (self->first_row),
    .levels = { adw_combo_row_get_selected (self->short_row),
                adw_combo_row_get_selected (self->cut_row) },
  };

  gtk_spin_button_update (self->size_button);
  setup.order = gtk_spin_button_get_value_as_int (self->size_button);
  g_object_set_data (G_OBJECT (gtk_window_get_transient_for (GTK_WINDOW (self))), ORDER_KEY,
                     GUINT_TO_POINTER (setup.order));

  ssg_document_prepare (self->document, ssg_candidate_new (ssg_setup_make_record (&setup), NULL));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
offer_boards (SsgNewGame *self, SsgBoard *open_board)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("Bridg-It"), _ ("Same Board"), NULL });

  self->templates = ssg_setup_list_examples ();
  for (guint i = 0; i < self->templates->len; i++)
    gtk_string_list_append (names, ((SsgRecord *) self->templates->pdata[i])->board->title);
  g_ptr_array_insert (self->templates, 0, ssg_record_new (open_board));
  adw_combo_row_set_model (self->board_row, G_LIST_MODEL (names));
}

void
ssg_new_game_show (GtkWindow *parent, SsgDocument *document)
{
  SsgNewGame *self = g_object_new (SSG_TYPE_NEW_GAME, "transient-for", parent, NULL);
  SsgGame *game = ssg_document_get_game (document);
  SsgBoard *board = ssg_game_get_record (game)->board;
  guint order = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (parent), ORDER_KEY));

  self->document = g_object_ref (document);
  offer_boards (self, board);
  adopt_rules (self, board);
  adw_combo_row_set_selected (self->short_row, ssg_game_get_level (game, SSG_SIDE_SHORT));
  adw_combo_row_set_selected (self->cut_row, ssg_game_get_level (game, SSG_SIDE_CUT));
  gtk_spin_button_set_value (self->size_button, order != 0 ? order : ssg_default_setup.order);

  /* Never wider than a narrow parent. */
  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (460, gtk_widget_get_width (GTK_WIDGET (parent))), -1);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->start_button);
}

static void
ssg_new_game_finalize (GObject *object)
{
  SsgNewGame *self = SSG_NEW_GAME (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->templates, g_ptr_array_unref);

  G_OBJECT_CLASS (ssg_new_game_parent_class)->finalize (object);
}

static void
ssg_new_game_class_init (SsgNewGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ssg_new_game_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, SSG_RESOURCE_PATH "/ui/new-game.ui");
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, board_row);
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, rules_row);
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, short_row);
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, cut_row);
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, first_row);
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, size_row);
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, size_button);
  gtk_widget_class_bind_template_child (widget_class, SsgNewGame, start_button);
  gtk_widget_class_bind_template_callback (widget_class, board_selected);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
ssg_new_game_init (SsgNewGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ssg_row_offer_rules (self->rules_row);
  ssg_row_offer_levels (self->short_row, SSG_SIDE_SHORT);
  ssg_row_offer_levels (self->cut_row, SSG_SIDE_CUT);
  ssg_row_offer_sides (self->first_row);
  gtk_spin_button_set_range (self->size_button, 1, SSG_WINDOW_MAX_ORDER);
  gtk_spin_button_set_increments (self->size_button, 1, 10);
}
