#include "ui/learn/tiles.h"

#define GAP 12

struct _SsgTiles
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SsgTiles, ssg_tiles, GTK_TYPE_WIDGET)

static int
measure_least (GtkWidget *child, GtkOrientation orientation, int across)
{
  int least;

  gtk_widget_measure (child, orientation, across, &least, NULL, NULL, NULL);
  return least;
}

/* The least width of a column. */
static int
measure_column (GtkWidget *self, int *n_children)
{
  int width = 0;

  *n_children = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (self); child != NULL;
       child = gtk_widget_get_next_sibling (child), ++*n_children)
    width = MAX (width, measure_least (child, GTK_ORIENTATION_HORIZONTAL, -1));
  return width;
}

/* Returns the height that goes with @width. */
static int
lay_out (GtkWidget *self, int width, gboolean allocates)
{
  GtkWidget *child = gtk_widget_get_first_child (self);
  gboolean is_mirrored = gtk_widget_get_direction (self) == GTK_TEXT_DIR_RTL;
  int count, least = measure_column (self, &count), n_columns, n_rows, pitch, top = 0;

  if (count == 0)
    return 0;

  /* The rows are filled evenly: eight are four and four, where five would fit. */
  width = MAX (width, least);
  n_columns = (width + GAP) / (least + GAP);
  n_rows = (count + n_columns - 1) / n_columns;
  n_columns = (count + n_rows - 1) / n_rows;
  pitch = (width + GAP) / n_columns;
  while (child != NULL)
    {
      GtkWidget *first = child;
      int height = 0;

      for (int i = 0; i < n_columns && child != NULL; i++)
        {
          height = MAX (height, measure_least (child, GTK_ORIENTATION_VERTICAL, pitch - GAP));
          child = gtk_widget_get_next_sibling (child);
        }
      for (int i = 0; allocates && first != child; i++, first = gtk_widget_get_next_sibling (first))
        gtk_widget_size_allocate (first,
                                  &(GtkAllocation){ (is_mirrored ? n_columns - 1 - i : i) * pitch,
                                                    top, pitch - GAP, height },
                                  -1);
      top += height + GAP;
    }
  return top - GAP;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Without a width, the height is the least that any width gives. */
static void
measure (GtkWidget *self, GtkOrientation orientation, int across, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  int count;

  *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                          ? measure_column (self, &count)
                          : lay_out (self, across >= 0 ? across : G_MAXINT16, FALSE);
}

static void
size_allocate (GtkWidget *self, int width, int height, int baseline)
{
  lay_out (self, width, TRUE);
}

void
ssg_tiles_clear (SsgTiles *self)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);
}

static void
ssg_tiles_dispose (GObject *object)
{
  ssg_tiles_clear (SSG_TILES (object));

  G_OBJECT_CLASS (ssg_tiles_parent_class)->dispose (object);
}

static void
ssg_tiles_class_init (SsgTilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ssg_tiles_dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ssg_tiles_init (SsgTiles *self)
{
}
