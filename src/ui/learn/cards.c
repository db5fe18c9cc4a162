#include "ui/learn/cards.h"

#include "ui/board/picture.h"
#include "ui/board/preview.h"
#include "ui/learn/charts.h"
#include "ui/widgets.h"

#define CLASSES(...) "css-classes", ((const char *[]){ __VA_ARGS__, NULL })

static GtkBox *
box_new (GtkOrientation orientation, const char *style)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", orientation, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* The title over the detail. Without a least width, GTK would measure them wrapped after each
 * letter, which makes the page slow to open. */
static GtkWidget *
texts_new (const char *title, const char *title_style, const char *detail)
{
  GtkBox *box = box_new (GTK_ORIENTATION_VERTICAL, "texts");

  for (guint i = 0; i < 2; i++)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", i == 0 ? title : detail, "xalign",
                                       0.0f, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                       "width-chars", 12, "hexpand", TRUE,
                                       CLASSES (i == 0 ? title_style : "detail"), NULL));
  return GTK_WIDGET (box);
}

static GtkWidget *
ticks_new (const SsgHomeItem *item)
{
  GtkBox *box = box_new (GTK_ORIENTATION_VERTICAL, "ticks");

  for (gsize i = 0; i < G_N_ELEMENTS (item->ticks); i++)
    if (item->ticks[i] != NULL)
      {
        GtkBox *tick = box_new (GTK_ORIENTATION_HORIZONTAL, "tick");

        gtk_box_append (tick, gtk_image_new_from_icon_name ("object-select-symbolic"));
        gtk_box_append (tick, gtk_label_new (item->ticks[i]));
        gtk_box_append (box, GTK_WIDGET (tick));
      }
  g_object_set (box, "halign", GTK_ALIGN_END, "visible", item->praise != NULL, NULL);
  return GTK_WIDGET (box);
}

/* The board with its ticks, over the texts. */
static GtkWidget *
poster_new (const SsgHomeItem *item)
{
  GtkBox *box = box_new (GTK_ORIENTATION_VERTICAL, "poster");
  SsgPreview *preview = g_object_new (SSG_TYPE_PREVIEW, CLASSES ("picture"), NULL);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", preview, NULL);
  GtkWidget *ticks = ticks_new (item);

  ssg_preview_show (preview, ssg_game_source_new_exercise (item->picture));
  gtk_widget_set_valign (ticks, GTK_ALIGN_START);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), ticks);
  gtk_box_append (box, overlay);
  gtk_box_append (box, texts_new (item->title, "heading", item->detail));
  return GTK_WIDGET (box);
}

/* The icon or the number, the texts and the ticks, side by side. */
static GtkWidget *
line_new (const SsgHomeItem *item, const char *title_style)
{
  GtkBox *box = box_new (GTK_ORIENTATION_HORIZONTAL, "line");
  g_autofree char *number = g_strdup_printf ("%u", item->number);

  if (item->icon != NULL)
    gtk_box_append (
        box, g_object_new (GTK_TYPE_IMAGE, "icon-name", item->icon, CLASSES ("medal"), NULL));
  else if (item->number > 0)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", number, CLASSES ("medal"), NULL));
  gtk_box_append (box, texts_new (item->title, title_style, item->detail));
  gtk_box_append (box, ticks_new (item));
  for (GtkWidget *part = gtk_widget_get_first_child (GTK_WIDGET (box)); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    gtk_widget_set_valign (part, GTK_ALIGN_CENTER);
  return GTK_WIDGET (box);
}

static GtkWidget *
apply_item (GtkWidget *widget, const SsgHomeItem *item)
{
  g_autofree char *speech = ssg_home_item_speak (item);

  ssg_widget_set_label (widget, speech);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (widget), item->action);
  if (item->is_done)
    gtk_widget_add_css_class (widget, "done");
  if (item->is_weakest)
    gtk_widget_add_css_class (widget, "weakest");
  return widget;
}

GtkWidget *
ssg_card_new (const SsgHomeItem *item)
{
  GtkWidget *child =
      item->picture.kind != SSG_EXERCISE_NONE ? poster_new (item) : line_new (item, "heading");

  return apply_item (g_object_new (GTK_TYPE_BUTTON, "child", child, "overflow", GTK_OVERFLOW_HIDDEN,
                                   CLASSES ("card"), NULL),
                     item);
}

GtkWidget *
ssg_row_new (const SsgHomeItem *item)
{
  return apply_item (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line_new (item, "body"), NULL),
                     item);
}

/* The chart takes the focus, so that Tab leads a screen reader to its summary. */
static GtkWidget *
gauge_new (const SsgGauge *gauge, GtkDrawingAreaDrawFunc draw, SsgHome *home)
{
  GtkBox *box = box_new (GTK_ORIENTATION_VERTICAL, "gauge");
  GtkWidget *chart =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "focusable",
                    TRUE, CLASSES ("chart", "caption"), NULL);

  ssg_widget_set_label (chart, gauge->speech);
  ssg_look_follow (chart);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chart), draw, home, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (box), "card");
  gtk_box_append (box, texts_new (gauge->figure, "title-2", gauge->detail));
  gtk_box_append (box, chart);
  return GTK_WIDGET (box);
}

GtkWidget *
ssg_card_new_rating (SsgHome *home)
{
  return gauge_new (&home->rating, ssg_chart_draw_rating, home);
}

GtkWidget *
ssg_card_new_streak (SsgHome *home)
{
  return gauge_new (&home->streak, ssg_chart_draw_calendar, home);
}
