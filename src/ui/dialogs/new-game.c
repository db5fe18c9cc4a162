#include "ui/dialogs/new-game.h"

#include "activity/commentary.h"
#include "base/signals.h"
#include "boards/houses.h"
#include "ui/board/preview.h"
#include "ui/dialogs/dialogs.h"
#include "ui/player-row.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* The first choices of board. The open board and the examples follow. */
static const struct
{
  const char *id, *name, *size;
  SsgKind kind;
  SsgShape shape;
} generators[] = {
  { "planar", N_ ("Planar"), N_ ("Vertices"), SSG_KIND_PLANAR, 0 },
  { "square", N_ ("Square Grid"), N_ ("Edges from rail to rail"), SSG_KIND_GRID, SSG_SHAPE_SQUARE },
  { "triangular", N_ ("Triangular Grid"), N_ ("Edges from rail to rail"), SSG_KIND_GRID,
    SSG_SHAPE_TRIANGULAR },
  { "bridg-it", N_ ("Bridg-It"), N_ ("Edges from rail to rail"), SSG_KIND_BRIDG_IT, 0 },
  { "random", N_ ("Random Graph"), N_ ("Vertices"), SSG_KIND_RANDOM, 0 },
};

static const struct
{
  const char *id, *name;
  guint32 count;
} terminals[] = {
  { "two", N_ ("Two"), 2 },
  { "few", N_ ("A Few Houses"), SSG_FEW_TERMINALS },
  { "all", N_ ("All Vertices"), SSG_ALL_TERMINALS },
};

#define N_GENERATORS G_N_ELEMENTS (generators)
#define WEIGHTED_PLANAR_SIZE 14

struct _SsgNewGame
{
  AdwWindow parent_instance;

  SsgPreview *preview;
  AdwComboRow *board_row, *terminals_row, *class_row, *rules_row, *short_row, *cut_row, *first_row;
  GtkWidget *size_row, *edges_row, *start_button, *shuffle_button;
  GtkListBox *players_list;
  GtkWidget *name_rows[2]; /* they show while two people play */
  GtkSpinButton *size_button, *edges_button;

  SsgController *controller;
  SsgDocument *document; /* the controller's */
  GPtrArray *templates;  /* of SsgRecord, for the choices after the generators */
  SsgDrawing *open_drawing;
  guint32 seed, size_seen;
  gboolean is_ready;  /* no choice is being set by the program */
  gboolean has_first; /* the user has chosen who starts */
};

G_DEFINE_FINAL_TYPE (SsgNewGame, ssg_new_game, ADW_TYPE_WINDOW)

static AdwComboRow *
get_player_row (SsgNewGame *self, SsgSide side)
{
  return side == SSG_SIDE_SHORT ? self->short_row : self->cut_row;
}

static gboolean
has_names (SsgNewGame *self)
{
  return gtk_widget_get_visible (self->name_rows[0]);
}

static gboolean
offers_terminals (SsgNewGame *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->terminals_row));
}

static guint32
count_terminals (SsgNewGame *self)
{
  guint choice = adw_combo_row_get_selected (self->board_row);

  if (choice >= N_GENERATORS)
    return ((SsgRecord *) self->templates->pdata[choice - N_GENERATORS])->board->n_terminals;
  return offers_terminals (self) ? terminals[adw_combo_row_get_selected (self->terminals_row)].count
                                 : 2;
}

static SsgGameSource *
make_source (SsgNewGame *self)
{
  guint choice = adw_combo_row_get_selected (self->board_row);
  SsgSetup setup = { .recipe = { .size = gtk_spin_button_get_value_as_int (self->size_button),
                                 .n_edges = gtk_spin_button_get_value_as_int (self->edges_button),
                                 .class = gtk_widget_get_visible (GTK_WIDGET (self->class_row))
                                              ? (int) adw_combo_row_get_selected (self->class_row)
                                              : SSG_ANY_CLASS,
                                 .rules = adw_combo_row_get_selected (self->rules_row),
                                 .seed = self->seed,
                                 .n_terminals = count_terminals (self) },
                     .first = adw_combo_row_get_selected (self->first_row) };
  SsgSnapshot *same_board;

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (has_names (self))
      setup.seats[side] = ssg_name_row_get (self->name_rows[side]);
    else
      ssg_player_row_get (get_player_row (self, side), &setup.seats[side]);
  if (choice < N_GENERATORS)
    {
      setup.recipe.kind = generators[choice].kind;
      setup.recipe.shape = generators[choice].shape;
    }
  else
    setup.template = self->templates->pdata[choice - N_GENERATORS];

  if (choice != N_GENERATORS)
    return ssg_game_source_new_setup (&setup);

  same_board = ssg_document_derive (self->document, ssg_setup_make_record (&setup, NULL, NULL));
  same_board->is_chosen = TRUE;
  return ssg_game_source_new_snapshot (same_board, self->open_drawing);
}

/* Weighted rules and houses exclude each other: whichever is chosen locks the other's row. Both
 * can come to be chosen only by way of a board that hides the terminals, and then the rules stay.
 */
static void
lock_rows (SsgNewGame *self)
{
  SsgRules rules = adw_combo_row_get_selected (self->rules_row);
  gboolean is_weighted = ssg_rules_are_weighted (rules), has_houses;
  const char *cause = _ ("Weighted rules need two terminals");

  if (is_weighted && offers_terminals (self))
    adw_combo_row_set_selected (self->terminals_row, 0);
  has_houses = count_terminals (self) > 2;
  gtk_widget_set_sensitive (GTK_WIDGET (self->terminals_row), !is_weighted);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rules_row), !has_houses);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->terminals_row), is_weighted ? cause : "");
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->rules_row),
                               has_houses ? cause : _ (ssg_rules_choices[rules].detail));
}

/* A random graph's edges follow its vertices, until they are set. */
static void
refresh (SsgNewGame *self)
{
  guint32 size = gtk_spin_button_get_value_as_int (self->size_button);

  if (size != self->size_seen)
    {
      self->size_seen = size;
      gtk_spin_button_set_value (self->edges_button, 2.0 * size - 3);
    }
  if (!self->is_ready)
    return;
  lock_rows (self);
  ssg_preview_show (self->preview, make_source (self));
}

/* Who starts follows the players and the rules, until the user says otherwise. An example keeps its
 * own start. */
static void
follow_players (SsgNewGame *self)
{
  SsgRules rules = adw_combo_row_get_selected (self->rules_row);
  SsgSide person = SSG_SIDE_SHORT;
  guint n_people = 0;

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      SsgSeat seat;

      ssg_player_row_get (get_player_row (self, side), &seat);
      if (seat.who == SSG_WHO_PERSON && n_people++ == 0)
        person = side;
    }
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    gtk_widget_set_visible (self->name_rows[side], n_people == 2);
  if (!self->is_ready || self->has_first
      || adw_combo_row_get_selected (self->board_row) > N_GENERATORS)
    return;

  adw_combo_row_set_selected (self->first_row, ssg_setup_choose_first (rules, person));
  self->has_first = FALSE;
}

/* The usual planar board is too large for its cost to be settled. */
static void
rules_selected (SsgNewGame *self)
{
  gboolean is_classic = !ssg_rules_are_weighted (adw_combo_row_get_selected (self->rules_row));
  guint32 usual = ssg_kind_get_sizes (SSG_KIND_PLANAR).usual;

  if (adw_combo_row_get_selected (self->board_row) == 0
      && self->size_seen == (is_classic ? WEIGHTED_PLANAR_SIZE : usual) && self->is_ready)
    gtk_spin_button_set_value (self->size_button, is_classic ? usual : WEIGHTED_PLANAR_SIZE);
  if (self->is_ready)
    follow_players (self);
  refresh (self);
}

static void
shuffle (SsgNewGame *self)
{
  self->seed = g_random_int ();
  refresh (self);
}

static void
select_rules (SsgNewGame *self, SsgRules rules, SsgSide first)
{
  adw_combo_row_set_selected (self->rules_row, rules);
  adw_combo_row_set_selected (self->first_row, first);
}

static void
first_selected (SsgNewGame *self)
{
  self->has_first = self->has_first || self->is_ready;
}

static void
board_selected (SsgNewGame *self)
{
  guint choice = adw_combo_row_get_selected (self->board_row);
  SsgKind kind = choice < N_GENERATORS ? generators[choice].kind : SSG_N_KINDS;
  gboolean is_random = choice < N_GENERATORS && kind != SSG_KIND_BRIDG_IT;
  gboolean was_ready = self->is_ready;

  self->is_ready = FALSE;
  gtk_widget_set_visible (self->size_row, choice < N_GENERATORS);
  gtk_widget_set_visible (self->shuffle_button, choice < N_GENERATORS);
  gtk_widget_set_visible (self->edges_row, kind == SSG_KIND_RANDOM);
  gtk_widget_set_visible (GTK_WIDGET (self->terminals_row), is_random);
  gtk_widget_set_visible (GTK_WIDGET (self->class_row), is_random);
  if (choice < N_GENERATORS)
    {
      adw_action_row_set_subtitle (ADW_ACTION_ROW (self->size_row), _ (generators[choice].size));
      gtk_spin_button_set_range (self->size_button, ssg_kind_get_sizes (kind).least,
                                 ssg_setup_get_largest (kind));
      gtk_spin_button_set_value (self->size_button, ssg_kind_get_sizes (kind).usual);
    }
  else
    {
      const SsgRecord *template = self->templates->pdata[choice - N_GENERATORS];

      select_rules (self, template->board->rules, template->board->first);

      /* A study is there to be paged through. */
      for (SsgSide side = 0; side < SSG_SIDE_NONE && template->study != NULL; side++)
        ssg_player_row_show (get_player_row (self, side), SSG_SEAT_PERSON);
    }
  self->is_ready = was_ready;
  refresh (self);
}

static void
start (SsgNewGame *self)
{
  guint choice = adw_combo_row_get_selected (self->board_row);

  gtk_spin_button_update (self->size_button);
  gtk_spin_button_update (self->edges_button);
  if (choice < N_GENERATORS)
    g_settings_set (self->document->settings, "board", "(su)", generators[choice].id,
                    gtk_spin_button_get_value_as_int (self->size_button));
  if (offers_terminals (self))
    g_settings_set_string (self->document->settings, "terminals",
                           terminals[adw_combo_row_get_selected (self->terminals_row)].id);
  for (SsgSide side = 0; side < SSG_SIDE_NONE && has_names (self); side++)
    ssg_setup_remember_name (self->document->settings, side,
                             ssg_name_row_get (self->name_rows[side]));
  ssg_controller_open (self->controller, make_source (self));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
tick_if_chosen (GtkListItem *item, GParamSpec *pspec, AdwComboRow *row)
{
  gtk_widget_set_opacity (gtk_widget_get_last_child (gtk_list_item_get_child (item)),
                          gtk_list_item_get_position (item) == adw_combo_row_get_selected (row));
}

static void
set_up_name (AdwComboRow *row, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
  gtk_list_item_set_child (item, box);
}

static void
bind_name (AdwComboRow *row, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
set_up_choice (AdwComboRow *row, GtkListItem *item)
{
  set_up_name (row, item);
  gtk_box_append (GTK_BOX (gtk_list_item_get_child (item)),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  ssg_listen (row, "notify::selected", tick_if_chosen, item);
}

static void
bind_choice (AdwComboRow *row, GtkListItem *item)
{
  bind_name (row, item);
  tick_if_chosen (item, NULL, row);
}

/* A row's own labels end after 20 characters. */
static void
show_whole_names (AdwComboRow *row)
{
  GtkListItemFactory *names = gtk_signal_list_item_factory_new ();
  GtkListItemFactory *choices = gtk_signal_list_item_factory_new ();

  ssg_listen (names, "setup", set_up_name, row);
  ssg_listen (names, "bind", bind_name, row);
  ssg_listen (choices, "setup", set_up_choice, row);
  ssg_listen (choices, "bind", bind_choice, row);
  adw_combo_row_set_factory (row, names);
  adw_combo_row_set_list_factory (row, choices);
  g_object_unref (names);
  g_object_unref (choices);
}

static void
offer_boards (SsgNewGame *self, SsgBoard *open_board)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autofree char *last = NULL;
  g_autofree char *last_terminals = g_settings_get_string (self->document->settings, "terminals");
  guint32 size;

  for (guint i = 0; i < N_GENERATORS; i++)
    gtk_string_list_append (names, _ (generators[i].name));
  gtk_string_list_append (names, _ ("Same Board"));
  self->templates = ssg_setup_list_examples ();
  for (guint i = 0; i < self->templates->len; i++)
    gtk_string_list_take (
        names, g_strdup_printf (_ ("Example: %s"),
                                ((SsgRecord *) self->templates->pdata[i])->board->title));
  g_ptr_array_insert (self->templates, 0, ssg_record_new (open_board));
  adw_combo_row_set_model (self->board_row, G_LIST_MODEL (names));

  g_settings_get (self->document->settings, "board", "(su)", &last, &size);
  for (guint i = 0; i < N_GENERATORS; i++)
    if (g_str_equal (last, generators[i].id))
      {
        adw_combo_row_set_selected (self->board_row, i);
        gtk_spin_button_set_value (self->size_button, size);
      }
  for (guint i = 0; i < G_N_ELEMENTS (terminals); i++)
    if (g_str_equal (last_terminals, terminals[i].id))
      adw_combo_row_set_selected (self->terminals_row, i);
}

void
ssg_new_game_show (GtkWindow *parent, SsgController *controller)
{
  SsgNewGame *self = g_object_new (SSG_TYPE_NEW_GAME, NULL);
  SsgDocument *document = ssg_controller_get_document (controller);
  SsgSetup proposed = ssg_setup_recall (document->settings);

  self->controller = g_object_ref (controller);
  self->document = document;
  self->open_drawing = ssg_drawing_ref (document->game->scene->drawing);
  offer_boards (self, document->game->record->board);
  select_rules (self, proposed.recipe.rules, proposed.first);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      g_autofree char *name = ssg_setup_recall_name (document->settings, side);

      ssg_player_row_set_up (get_player_row (self, side), side, document->settings);
      ssg_player_row_show (get_player_row (self, side), proposed.seats[side]);
      ssg_player_row_explain (get_player_row (self, side));
      ssg_listen (get_player_row (self, side), "notify::selected", follow_players, self);
      self->name_rows[side] = ssg_name_row_new (side);
      gtk_editable_set_text (GTK_EDITABLE (self->name_rows[side]), name);
      gtk_list_box_insert (self->players_list, self->name_rows[side], 2 * (int) side + 1);
    }
  follow_players (self);
  ssg_listen (self->first_row, "notify::selected", first_selected, self);
  self->is_ready = TRUE;
  shuffle (self);

  ssg_dialogs_present (GTK_WINDOW (self), parent, 460, 710);
  gtk_widget_grab_focus (self->start_button);
}

static void
ssg_new_game_finalize (GObject *object)
{
  SsgNewGame *self = SSG_NEW_GAME (object);

  g_clear_object (&self->controller);
  g_clear_pointer (&self->templates, g_ptr_array_unref);
  g_clear_pointer (&self->open_drawing, ssg_drawing_unref);

  G_OBJECT_CLASS (ssg_new_game_parent_class)->finalize (object);
}

#define CHILD(field) SSG_CHILD (SsgNewGame, field)

static void
ssg_new_game_class_init (SsgNewGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_new_game_finalize;

  g_type_ensure (SSG_TYPE_PREVIEW);
  ssg_template_set (klass, "new-game.ui", CHILD (preview), CHILD (board_row), CHILD (terminals_row),
                    CHILD (class_row), CHILD (rules_row), CHILD (short_row), CHILD (cut_row),
                    CHILD (first_row), CHILD (players_list), CHILD (size_row), CHILD (edges_row),
                    CHILD (size_button), CHILD (edges_button), CHILD (start_button),
                    CHILD (shuffle_button), SSG_HANDLER (board_selected),
                    SSG_HANDLER (rules_selected), SSG_HANDLER (refresh), SSG_HANDLER (shuffle),
                    SSG_HANDLER (start));
}

static void
settled (SsgNewGame *self, const GError *error)
{
  gtk_widget_set_sensitive (self->start_button, error == NULL);
}

static void
ssg_new_game_init (SsgNewGame *self)
{
  g_autoptr (GtkStringList) classes = gtk_string_list_new (
      (const char *[]){ ssg_side_get_name (SSG_SIDE_SHORT), _ ("Whoever Starts"),
                        ssg_side_get_name (SSG_SIDE_CUT), NULL });
  g_autoptr (GtkStringList) sides = gtk_string_list_new ((const char *[]){
      ssg_side_get_name (SSG_SIDE_SHORT), ssg_side_get_name (SSG_SIDE_CUT), NULL });
  g_autoptr (GListModel) rules = ssg_rules_list_new ();
  g_autoptr (GtkStringList) counts = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  show_whole_names (self->board_row);
  show_whole_names (self->terminals_row);
  show_whole_names (self->rules_row);
  gtk_spin_button_set_increments (self->size_button, 1, 10);
  gtk_spin_button_set_increments (self->edges_button, 1, 10);
  gtk_spin_button_set_range (self->edges_button, 1, SSG_WINDOW_MAX_SIZE);
  adw_combo_row_set_model (self->class_row, G_LIST_MODEL (classes));
  adw_combo_row_set_selected (self->class_row, SSG_CLASS_FIRST);
  adw_combo_row_set_model (self->first_row, G_LIST_MODEL (sides));
  adw_combo_row_set_model (self->rules_row, rules);
  for (guint i = 0; i < G_N_ELEMENTS (terminals); i++)
    gtk_string_list_append (counts, _ (terminals[i].name));
  adw_combo_row_set_model (self->terminals_row, G_LIST_MODEL (counts));
  ssg_listen (self->preview, "settled", settled, self);
}
