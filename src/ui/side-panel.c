#include "config.h"

#include "ui/side-panel.h"

#include "ui/move-list.h"
#include "ui/rows.h"

struct _SsgSidePanel
{
  GtkBox parent_instance;

  AdwComboRow *short_row, *cut_row;
  SsgMoveList *move_list;
};

G_DEFINE_FINAL_TYPE (SsgSidePanel, ssg_side_panel, GTK_TYPE_BOX)

static void
show_players (SsgSidePanel *self, SsgGame *game)
{
  adw_combo_row_set_selected (self->short_row, ssg_game_get_level (game, SSG_SIDE_SHORT));
  adw_combo_row_set_selected (self->cut_row, ssg_game_get_level (game, SSG_SIDE_CUT));
}

static void
short_selected (AdwComboRow *row, GParamSpec *pspec, SsgGame *game)
{
  ssg_game_set_level (game, SSG_SIDE_SHORT, adw_combo_row_get_selected (row));
}

static void
cut_selected (AdwComboRow *row, GParamSpec *pspec, SsgGame *game)
{
  ssg_game_set_level (game, SSG_SIDE_CUT, adw_combo_row_get_selected (row));
}

void
ssg_side_panel_set_game (SsgSidePanel *self, SsgGame *game, SsgBoardView *board_view)
{
  show_players (self, game);
  g_signal_connect_object (game, "players-changed", G_CALLBACK (show_players), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->short_row, "notify::selected", G_CALLBACK (short_selected), game,
                           0);
  g_signal_connect_object (self->cut_row, "notify::selected", G_CALLBACK (cut_selected), game, 0);

  ssg_move_list_set_game (self->move_list, game);
  g_signal_connect_object (self->move_list, "pointed", G_CALLBACK (ssg_board_view_point_at),
                           board_view, G_CONNECT_SWAPPED);
}

static void
ssg_side_panel_class_init (SsgSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SSG_TYPE_MOVE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, SSG_RESOURCE_PATH "/ui/side-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SsgSidePanel, short_row);
  gtk_widget_class_bind_template_child (widget_class, SsgSidePanel, cut_row);
  gtk_widget_class_bind_template_child (widget_class, SsgSidePanel, move_list);
}

static void
ssg_side_panel_init (SsgSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ssg_row_offer_levels (self->short_row, SSG_SIDE_SHORT);
  ssg_row_offer_levels (self->cut_row, SSG_SIDE_CUT);
}
