/* Labels are placed greedily, the most important first: the terminals' names, the edges' labels,
 * and then the other names. A grid over the viewport records the room that vertices and earlier
 * labels occupy. Each label has a few places to choose from, and takes a free one that few edges
 * cross. */
#include "render/labels.h"

#include "render/terminals.h"
#include "render/text.h"

#include <glib/gi18n.h>
#include <math.h>

/* With less room around an edge than this many times the font size, there are no labels. */
#define MIN_SPACING 2.2

/* The side of a cell of the grid, in pixels. */
#define CELL 2.0

/* Smaller things are specks, of which a picture can hold any number. */
#define MIN_PROTECTED_HEIGHT 5

/* Paper cannot be zoomed, so there a label is tried again at this share of its size. */
#define SMALL_PRINT 0.8

#define MAX_TRIALS 8

struct SsgLabels
{
  GHashTable *boxes; /* of the edges' labels, by edge */
  GArray *pills;     /* the SsgBox of all that is protected */
  SsgBoxTree *index; /* of those; NULL until they are finished */
  guint n_unnamed;   /* the vertices whose names found no room */
};

typedef struct
{
  SsgLabels *labels;
  const SsgCanvas *canvas;
  PangoLayout *layout;
  GHashTable *named; /* the vertices that have had their turn */
  guint8 *occupied;
  int n_columns, n_rows;
} Placer;

/* If @occupy, takes the cells under @box. Otherwise returns whether they are all free. */
static gboolean
visit_cells (Placer *self, SsgBox box, gboolean occupy)
{
  int left = (int) CLAMP (round (box.left / CELL), 0, self->n_columns);
  int right = (int) CLAMP (round (box.right / CELL), 0, self->n_columns);
  int top = (int) CLAMP (round (box.top / CELL), 0, self->n_rows);
  int bottom = (int) CLAMP (round (box.bottom / CELL), 0, self->n_rows);

  for (int row = top; row < bottom; row++)
    for (int column = left; column < right; column++)
      if (occupy)
        self->occupied[row * self->n_columns + column] = TRUE;
      else if (self->occupied[row * self->n_columns + column])
        return FALSE;
  return TRUE;
}

/* The number of edges other than @own that pass through @box. Marks make edges wider. */
static guint
count_crossings (const Placer *self, SsgBox box, SsgEdge own)
{
  const SsgCanvas *canvas = self->canvas;
  SsgPoint centre = ssg_viewport_to_drawing (canvas->viewport, ssg_box_get_centre (box));
  double band = canvas->viewport->marks != NULL ? canvas->metrics.claimed_width : 0;
  double reach =
      ((box.right - box.left + box.bottom - box.top) / 4 + band) / canvas->viewport->scale;
  g_autoptr (GArray) near =
      ssg_box_tree_find (canvas->drawing->edge_index, ssg_box_around (centre, reach, reach));
  guint count = 0;

  for (guint i = 0; i < near->len; i++)
    if (ssg_edges_get (near, i) != own
        && ssg_curve_distance (&canvas->drawing->curves[ssg_edges_get (near, i)], centre) < reach)
      count++;
  return count;
}

/* Occupies the first of the @choices that is free and crossed by the fewest edges. */
static const SsgBox *
occupy_best (Placer *self, const SsgBox *choices, guint n_choices, SsgEdge own)
{
  const SsgBox *best = NULL;
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < n_choices && fewest > 0; i++)
    {
      gboolean is_free = visit_cells (self, choices[i], FALSE);
      guint crossings = is_free ? count_crossings (self, choices[i], own) : G_MAXUINT;

      if (crossings < fewest)
        {
          fewest = crossings;
          best = &choices[i];
        }
    }
  if (best != NULL)
    {
      visit_cells (self, *best, TRUE);
      ssg_labels_protect (self->labels, ssg_box_grow (*best, 0.5));
    }
  return best;
}

/* Sets the text at a @share of the usual size, and returns half the size of its label. */
static SsgPoint
set_text (Placer *self, const char *text, double share)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_layout_get_font_description (self->layout));
  double size = share * self->canvas->metrics.font_size, half_height = 0.68 * size;
  int width;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (self->layout, font);
  ssg_text_set_name (self->layout, text);
  pango_layout_get_pixel_size (self->layout, &width, NULL);
  return (SsgPoint){ fmax (width / 2.0 + half_height / 2, half_height), half_height };
}

static void
label_vertex (Placer *self, SsgVertex vertex)
{
  static const SsgPoint sides[] = { { 0, -1 }, { 0, 1 },   { 1, 0 }, { -1, 0 },
                                    { 1, -1 }, { -1, -1 }, { 1, 1 }, { -1, 1 } };
  const SsgCanvas *canvas = self->canvas;
  g_autofree char *name = ssg_excerpt (canvas->board->names[vertex]);
  SsgPoint half = set_text (self, name, 1), at = ssg_canvas_vertex_at (canvas, vertex);
  double radius = ssg_canvas_get_radius (canvas, vertex) + CELL;
  SsgBox choices[G_N_ELEMENTS (sides)];
  guint n_choices = 0;
  const SsgBox *box;

  if (!g_hash_table_add (self->named, GUINT_TO_POINTER (vertex))
      || (ssg_board_is_terminal (canvas->board, vertex)
          && ssg_terminal_holds_name (canvas, vertex)))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      double gap = radius / hypot (sides[i].x, sides[i].y);
      SsgBox choice = ssg_box_around (
          (SsgPoint){ at.x + sides[i].x * (gap + half.x), at.y + sides[i].y * (gap + half.y) },
          half.x, half.y);

      if (choice.left >= 0 && choice.top >= 0 && choice.right <= canvas->viewport->width
          && choice.bottom <= canvas->viewport->height)
        choices[n_choices++] = choice;
    }

  box = occupy_best (self, choices, n_choices, SSG_NONE);
  self->labels->n_unnamed += box == NULL;
  if (box == NULL)
    return;
  ssg_canvas_begin_part (canvas, "vertex label", &at);
  ssg_canvas_trace_pill (canvas, *box);
  ssg_canvas_fill (canvas, canvas->palette->background, 0.7);
  ssg_canvas_begin_part (canvas, "vertex name", &at);
  ssg_canvas_show_text (canvas, self->layout, ssg_box_get_centre (*box), canvas->palette->text);
}

static gboolean
shows_weight (const SsgCanvas *canvas, SsgEdge edge)
{
  const SsgBoard *board = canvas->board;
  gboolean is_rail = board->setup[edge] == SSG_SIDE_SHORT && board->weights[edge] == 0;
  gboolean has_weight = ssg_rules_are_weighted (board->rules)
                        || (canvas->viewport->is_draft && board->weights[edge] != SSG_WEIGHT_ONE);

  return has_weight && !is_rail && !canvas->viewport->hides_terminals
         && canvas->scene->position->owners[edge] != SSG_SIDE_CUT;
}

/* The number, the name and the weight, as in “#3 bridge: 2”, or those that show. NULL for none. */
static char *
describe_edge (const SsgCanvas *canvas, SsgEdge edge)
{
  const SsgBoard *board = canvas->board;
  const char *label = ssg_board_get_label (board, edge);
  g_autofree char *name = label != NULL ? ssg_isolate (label) : NULL;
  GString *text = g_string_new (NULL);

  if (canvas->viewport->show_names)
    g_string_append_printf (text, "#%u", edge + 1);
  if (name != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", name);
  if (shows_weight (canvas, edge))
    g_string_append_printf (text, "%s%s", text->len > 0 ? ": " : "",
                            ssg_weight_to_local_text (board->weights[edge]).text);
  return g_string_free (text, text->len == 0);
}

static SsgBox *
label_edge (Placer *self, SsgEdge edge, double share)
{
  static const double places[] = { 0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82 };
  const SsgCanvas *canvas = self->canvas;
  const SsgPalette *palette = canvas->palette;
  SsgSide owner = canvas->scene->position->owners[edge];
  g_autofree char *text = describe_edge (canvas, edge);
  SsgBox choices[G_N_ELEMENTS (places)];
  const SsgBox *box;
  SsgPoint half, centre;

  if (text == NULL)
    return NULL;

  half = set_text (self, text, share);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    choices[i] = ssg_box_around (ssg_canvas_edge_at (canvas, edge, places[i]), half.x, half.y);
  box = occupy_best (self, choices, G_N_ELEMENTS (places), edge);
  if (box == NULL)
    return NULL;

  centre = ssg_box_get_centre (*box);
  ssg_canvas_begin_part (canvas, "edge label", &centre);
  ssg_canvas_trace_pill (canvas, *box);
  ssg_canvas_fill_and_keep (canvas, palette->background, 1);
  ssg_canvas_stroke (canvas, 1,
                     owner == SSG_SIDE_SHORT ? palette->sides[owner] : palette->free_edge,
                     owner == SSG_SIDE_CUT ? 0 : 1);
  ssg_canvas_begin_part (canvas, "edge text", &centre);
  ssg_canvas_show_text (canvas, self->layout, centre,
                        owner == SSG_SIDE_CUT ? palette->sides[owner] : palette->text);
  return g_memdup2 (box, sizeof *box);
}

/* Its widths are the same on every kind of surface, so a trial tells which labels will fit. */
static PangoLayout *
layout_new (const SsgCanvas *canvas)
{
  PangoLayout *layout =
      ssg_canvas_new_layout (canvas, canvas->metrics.font_size, PANGO_WEIGHT_NORMAL);

  ssg_text_unhint (layout);
  return layout;
}

/* The vertices that @is_urgent marks are named before the edges get their labels. It may be NULL.
 */
static SsgLabels *
draw_all (const SsgCanvas *canvas, const GArray *edges, const GArray *vertices,
          const guint8 *is_urgent)
{
  SsgLabels *self = g_new0 (SsgLabels, 1);
  const SsgBoard *board = canvas->board;
  const SsgVertex *terminals = board->terminals;
  int n_columns = (int) ceil (canvas->viewport->width / CELL),
      n_rows = (int) ceil (canvas->viewport->height / CELL);
  g_autoptr (PangoLayout) layout = layout_new (canvas);
  g_autofree guint8 *occupied = ssg_bytes_new (n_columns * n_rows, FALSE);
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  Placer placer = { self, canvas, layout, named, occupied, n_columns, n_rows };
  gboolean has_room = !canvas->viewport->is_bare
                      && canvas->metrics.spacing >= MIN_SPACING * canvas->metrics.font_size;
  gboolean has_names = canvas->viewport->show_names || canvas->viewport->names_vertices;

  self->boxes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->pills = g_array_new (FALSE, FALSE, sizeof (SsgBox));
  for (guint i = 0; i < vertices->len; i++)
    {
      SsgPoint at = ssg_canvas_vertex_at (canvas, ssg_edges_get (vertices, i));
      double radius = ssg_canvas_get_radius (canvas, ssg_edges_get (vertices, i));

      ssg_labels_protect (self, ssg_box_around (at, radius, radius));
      if (has_room)
        visit_cells (&placer, ssg_box_around (at, 0.7 * radius, 0.7 * radius), TRUE);
    }

  for (guint i = 0; i < board->n_terminals; i++)
    if (ssg_terminal_needs_label (canvas, terminals[i]))
      label_vertex (&placer, terminals[i]);
  for (guint i = 0; has_room && is_urgent != NULL && i < vertices->len; i++)
    if (is_urgent[ssg_edges_get (vertices, i)])
      label_vertex (&placer, ssg_edges_get (vertices, i));

  for (guint i = 0; has_room && i < edges->len; i++)
    {
      SsgEdge e = ssg_edges_get (edges, i);
      SsgBox *box = label_edge (&placer, e, 1);

      if (box == NULL && canvas->viewport->lists_weights)
        box = label_edge (&placer, e, SMALL_PRINT);
      if (box != NULL)
        g_hash_table_insert (self->boxes, GUINT_TO_POINTER (e), box);
    }

  for (guint i = 0; has_room && has_names && i < vertices->len; i++)
    label_vertex (&placer, ssg_edges_get (vertices, i));
  if (!has_room)
    self->n_unnamed = vertices->len;
  return self;
}

static cairo_t *
trial_new (void)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (nowhere);

  cairo_surface_destroy (nowhere);
  return cr;
}

static gboolean
lacks_weight (SsgLabels *self, const SsgCanvas *canvas, SsgEdge edge)
{
  return shows_weight (canvas, edge) && ssg_labels_find (self, edge) == NULL;
}

/* Marks the ends of the edges whose weights find no room. Their names may crowd out further
 * weights, so it takes several trials. */
static guint8 *
find_urgent (const SsgCanvas *canvas, const GArray *edges, const GArray *vertices)
{
  guint8 *is_urgent = ssg_bytes_new (canvas->board->n_vertices, FALSE);
  SsgCanvas trial = *canvas;
  gboolean has_grown = TRUE;

  trial.cr = trial_new ();
  for (guint round = 0; round < MAX_TRIALS && has_grown; round++)
    {
      g_autoptr (SsgLabels) labels = draw_all (&trial, edges, vertices, is_urgent);

      has_grown = FALSE;
      for (SsgEdge e = 0; e < canvas->board->n_edges; e++)
        if (lacks_weight (labels, canvas, e))
          {
            SsgEnds ends = canvas->board->ends[e];

            has_grown |= !is_urgent[ends.u] || !is_urgent[ends.v];
            is_urgent[ends.u] = is_urgent[ends.v] = TRUE;
          }
    }
  cairo_destroy (trial.cr);
  return is_urgent;
}

SsgLabels *
ssg_labels_draw (const SsgCanvas *canvas, const GArray *edges, const GArray *vertices)
{
  g_autofree guint8 *is_urgent =
      canvas->viewport->lists_weights ? find_urgent (canvas, edges, vertices) : NULL;

  return draw_all (canvas, edges, vertices, is_urgent);
}

GArray *
ssg_labels_find_missing (const SsgScene *scene, const SsgViewport *viewport, guint *n_names)
{
  SsgCanvas canvas = ssg_canvas_make (trial_new (), scene, viewport);
  g_autoptr (GArray) edges = ssg_canvas_find_visible (&canvas, scene->drawing->edge_index);
  g_autoptr (GArray) vertices = ssg_canvas_find_visible (&canvas, scene->drawing->vertex_index);
  g_autoptr (SsgLabels) labels = ssg_labels_draw (&canvas, edges, vertices);
  GArray *missing = ssg_edges_new ();

  for (SsgEdge e = 0; e < canvas.board->n_edges; e++)
    if (lacks_weight (labels, &canvas, e))
      ssg_edges_add (missing, e);
  if (n_names != NULL)
    *n_names = labels->n_unnamed;
  cairo_destroy (canvas.cr);
  return missing;
}

char *
ssg_labels_describe_missing (const SsgBoard *board, const GArray *edges)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < edges->len; i++)
    {
      SsgEdge e = ssg_edges_get (edges, i);
      g_autofree char *ends = ssg_board_describe_ends (board, e);

      g_string_append_printf (list, "%s%s:\u00a0%s", i > 0 ? "; " : "", ends,
                              ssg_weight_to_local_text (board->weights[e]).text);
    }
  return g_strdup_printf (_ ("Weights without room on the board: %s."), list->str);
}

void
ssg_labels_free (SsgLabels *self)
{
  g_hash_table_unref (self->boxes);
  g_array_unref (self->pills);
  g_clear_pointer (&self->index, ssg_box_tree_free);
  g_free (self);
}

void
ssg_labels_protect (SsgLabels *self, SsgBox pill)
{
  if (self != NULL && self->index == NULL && pill.bottom - pill.top >= MIN_PROTECTED_HEIGHT)
    g_array_append_val (self->pills, pill);
}

void
ssg_labels_finish (SsgLabels *self)
{
  self->index = ssg_box_tree_new ((gconstpointer) self->pills->data, self->pills->len);
}

void
ssg_labels_begin_beneath (const SsgCanvas *canvas, SsgBox area)
{
  double left = floor (area.left), top = floor (area.top);

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, left, top, ceil (area.right) - left, ceil (area.bottom) - top);
  cairo_clip (canvas->cr);
  cairo_push_group (canvas->cr);
}

static void
erase_protected (const SsgCanvas *canvas, SsgBox area)
{
  const GArray *pills = canvas->labels->pills;
  g_autoptr (GArray) near = ssg_box_tree_find (canvas->labels->index, area);

  for (guint i = 0; i < near->len; i++)
    {
      ssg_canvas_trace_pill (canvas, g_array_index (pills, SsgBox, ssg_edges_get (near, i)));
      cairo_fill (canvas->cr);
    }
}

static void
erase_terminals (const SsgCanvas *canvas, SsgBox area)
{
  for (guint i = 0; i < canvas->board->n_terminals; i++)
    {
      SsgPoint at = ssg_canvas_vertex_at (canvas, canvas->board->terminals[i]);
      double radius = ssg_canvas_get_radius (canvas, canvas->board->terminals[i]);

      if (2 * radius < MIN_PROTECTED_HEIGHT
          || !ssg_box_overlaps (area, ssg_box_around (at, radius, radius)))
        continue;
      ssg_canvas_trace_disc (canvas, at, radius);
      cairo_fill (canvas->cr);
    }
}

void
ssg_labels_end_beneath (const SsgCanvas *canvas)
{
  SsgBox area;

  cairo_clip_extents (canvas->cr, &area.left, &area.top, &area.right, &area.bottom);
  cairo_set_operator (canvas->cr, CAIRO_OPERATOR_CLEAR);
  if (canvas->labels != NULL)
    erase_protected (canvas, area);
  else
    erase_terminals (canvas, area);
  cairo_pop_group_to_source (canvas->cr);
  cairo_paint (canvas->cr);
  cairo_restore (canvas->cr);
}

gboolean
ssg_labels_leave_free (const SsgLabels *self, SsgPoint centre, double radius)
{
  g_autoptr (GArray) near =
      self != NULL ? ssg_box_tree_find (self->index, ssg_box_around (centre, radius, radius))
                   : NULL;

  for (guint i = 0; near != NULL && i < near->len; i++)
    {
      SsgBox pill = g_array_index (self->pills, SsgBox, ssg_edges_get (near, i));
      double half = (pill.bottom - pill.top) / 2;
      SsgPoint nearest = { fmax (fmin (centre.x, pill.right - half), pill.left + half),
                           pill.top + half };

      if (ssg_point_distance (centre, nearest) < radius + half)
        return FALSE;
    }
  return TRUE;
}

const SsgBox *
ssg_labels_find (SsgLabels *self, SsgEdge edge)
{
  return self != NULL ? g_hash_table_lookup (self->boxes, GUINT_TO_POINTER (edge)) : NULL;
}
