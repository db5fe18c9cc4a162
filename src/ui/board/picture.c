#include "ui/board/picture.h"

#include "base/signals.h"
#include "render/motion.h"

#include <adwaita.h>

#define PICTURE_KEY "ssg-picture"

/* So many edges are drawn well within a frame. */
#define MAX_EDGES_IN_FOREGROUND 400

/* One rendering of the board, and what it was made from. */
typedef struct
{
  SsgScene *scene;
  SsgViewport viewport;
  int scale_factor;
  cairo_surface_t *surface;
  cairo_surface_t *before;  /* what the last move is animated from, or NULL */
  cairo_surface_t *diagram; /* the one on top of it, on a clear ground; NULL until it is drawn */
  SsgLabels *labels;
} Image;

struct SsgPicture
{
  Image *image;
  SsgJob job;
  GtkWidget *widget;
};

const SsgPalette *
ssg_look_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return ssg_palette_get (adw_style_manager_get_dark (style),
                          adw_style_manager_get_high_contrast (style));
}

SsgViewport
ssg_look_make_viewport (GtkWidget *widget)
{
  int dpi = 0;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return (SsgViewport){ .width = gtk_widget_get_width (widget),
                        .height = gtk_widget_get_height (widget),
                        .palette = ssg_look_get_palette (),
                        .text_scale = CLAMP (dpi / (96.0 * 1024), 1, 2) };
}

void
ssg_look_follow (GtkWidget *widget)
{
  ssg_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

static void
image_clear (gpointer data)
{
  Image *image = data;

  ssg_scene_unref (image->scene);
  g_clear_pointer (&image->viewport.overlay, ssg_overlay_unref);
  ssg_sketch_unref (image->viewport.sketch);
  g_clear_pointer (&image->viewport.marks, g_array_unref);
  g_clear_pointer (&image->surface, cairo_surface_destroy);
  g_clear_pointer (&image->before, cairo_surface_destroy);
  g_clear_pointer (&image->diagram, cairo_surface_destroy);
  g_clear_pointer (&image->labels, ssg_labels_free);
}

static void
image_unref (gpointer data)
{
  g_rc_box_release_full (data, image_clear);
}

static cairo_surface_t *
make_surface (const Image *image, cairo_format_t format)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (format, (int) image->viewport.width * image->scale_factor,
                                  (int) image->viewport.height * image->scale_factor);

  cairo_surface_set_device_scale (surface, image->scale_factor, image->scale_factor);
  return surface;
}

static gboolean
draw_image (gpointer data, GCancellable *cancellable, GError **error)
{
  Image *image = data;
  cairo_t *cr;

  image->surface = make_surface (image, CAIRO_FORMAT_RGB24);
  cr = cairo_create (image->surface);
  ssg_colour_use (cr, image->viewport.palette->background, 1);
  cairo_paint (cr);
  image->labels = ssg_render_board (cr, image->scene, &image->viewport, cancellable);
  cairo_destroy (cr);
  return TRUE;
}

static void
set_image (SsgPicture *self, Image *image)
{
  g_clear_pointer (&self->image, image_unref);
  self->image = image;
}

static void
image_drawn (gpointer owner, gpointer data, const GError *error)
{
  SsgPicture *self = owner;

  set_image (self, g_rc_box_acquire (data));
  gtk_widget_queue_draw (self->widget);
}

/* A request that is under way is left to finish, so that pictures keep coming during a long zoom.
 */
static void
refresh (SsgPicture *self, Image wanted, gboolean is_large)
{
  static const SsgJobSteps steps = { draw_image, image_drawn, image_unref };
  const Image *old = self->image;
  Image *image;

  if (old != NULL && old->scene == wanted.scene
      && ssg_viewport_equal (&old->viewport, &wanted.viewport)
      && old->scale_factor == wanted.scale_factor)
    return;
  if (is_large && ssg_job_is_running (&self->job))
    return;

  image = g_rc_box_dup (sizeof wanted, &wanted);
  ssg_scene_ref (image->scene);
  ssg_overlay_ref (image->viewport.overlay);
  ssg_sketch_ref (image->viewport.sketch);
  if (image->viewport.marks != NULL)
    g_array_ref (image->viewport.marks);
  if (is_large)
    ssg_job_start (&self->job, &steps, self, image);
  else
    {
      ssg_job_cancel (&self->job);
      draw_image (image, NULL, NULL);
      if (old != NULL && old->scene->drawing == image->scene->drawing
          && ssg_viewport_coincides (&old->viewport, &image->viewport)
          && !ssg_position_is_over (image->scene->position))
        image->before =
            cairo_surface_reference (old->scene == image->scene ? old->before : old->surface);
      set_image (self, image);
    }
}

/* Paints @image, shifted and scaled from its own viewport to this one. The @marks, unless NULL,
 * move with it, since they have to leave out its labels. */
static void
paint_moved (const Image *image, cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
             const SsgHighlights *marks)
{
  SsgViewport own = image->viewport;
  SsgPoint corner =
      ssg_viewport_to_screen (viewport, ssg_viewport_to_drawing (&own, (SsgPoint){ 0, 0 }));

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, viewport->scale / own.scale, viewport->scale / own.scale);
  cairo_set_source_surface (cr, image->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);

  own.overlay = viewport->overlay;
  if (marks != NULL)
    ssg_render_highlights (cr, scene, &own, image->labels, marks);
  cairo_restore (cr);
}

/* A move grows out of the picture before it. The end of a game needs a picture of its own to grow
 * out of, which is drawn once. */
static void
paint_motion (Image *image, cairo_t *cr, double progress)
{
  SsgCanvas canvas = ssg_canvas_make (cr, image->scene, &image->viewport);

  if (image->before == NULL && ssg_position_is_over (image->scene->position))
    {
      Image plain = *image;

      plain.viewport.hides_ending = TRUE;
      draw_image (&plain, NULL, NULL);
      ssg_labels_free (plain.labels);
      image->before = plain.surface;
    }
  canvas.labels = image->labels;
  if (image->before != NULL)
    ssg_motion_draw (&canvas, image->before, image->surface, progress);
}

/* A diagram costs several empty frames, and shows just when a sign moves. So it is drawn once. */
static void
paint_highlights (Image *image, cairo_t *cr, const SsgScene *scene, const SsgHighlights *marks)
{
  SsgCanvas canvas = ssg_canvas_make (cr, scene, &image->viewport);
  SsgHighlights below = *marks;

  canvas.labels = image->labels;
  if (marks->diagram != NULL && image->diagram == NULL)
    {
      SsgCanvas layer;

      image->diagram = make_surface (image, CAIRO_FORMAT_ARGB32);
      layer = ssg_canvas_make (cairo_create (image->diagram), scene, &image->viewport);
      layer.labels = image->labels;
      ssg_diagram_draw (marks->diagram, &layer);
      cairo_destroy (layer.cr);
    }

  below.diagram = NULL;
  below.sign = SSG_SIGN_NONE;
  ssg_render_highlights (cr, scene, &image->viewport, image->labels, &below);
  if (marks->diagram != NULL)
    {
      cairo_set_source_surface (cr, image->diagram, 0, 0);
      cairo_paint (cr);
    }
  ssg_sign_draw (&canvas, marks->sign, marks->signed_edge, marks->sign_progress);
}

void
ssg_picture_paint (SsgPicture *self, cairo_t *cr, SsgScene *scene, const SsgViewport *viewport,
                   double progress, const SsgHighlights *marks)
{
  const SsgBoard *board = scene->position->board;
  gboolean is_large = MAX (board->n_edges, board->n_vertices) > MAX_EDGES_IN_FOREGROUND;
  gboolean is_same_drawing, usable, fits;

  refresh (self,
           (Image){ .scene = scene,
                    .viewport = *viewport,
                    .scale_factor = gtk_widget_get_scale_factor (self->widget) },
           is_large);
  is_same_drawing = self->image != NULL && self->image->scene->drawing == scene->drawing;
  usable = self->image != NULL && (is_same_drawing || viewport->is_draft)
           && self->image->viewport.is_turned == viewport->is_turned;
  fits = usable && ssg_viewport_equal (&self->image->viewport, viewport);

  if (fits)
    cairo_set_source_surface (cr, self->image->surface, 0, 0);
  else
    ssg_colour_use (cr, viewport->palette->background, 1);
  cairo_paint (cr);
  if (fits && !is_large && progress < 1)
    paint_motion (self->image, cr, progress);
  if (usable && !fits)
    paint_moved (self->image, cr, scene, viewport, is_same_drawing ? marks : NULL);

  if (!is_same_drawing || !usable)
    ssg_render_highlights (cr, scene, viewport, NULL, marks);
  else if (fits)
    paint_highlights (self->image, cr, scene, marks);
}

void
ssg_picture_forget_diagram (SsgPicture *self)
{
  if (self->image != NULL)
    g_clear_pointer (&self->image->diagram, cairo_surface_destroy);
}

SsgLabels *
ssg_picture_get_labels (SsgPicture *self, const SsgScene *scene, const SsgViewport *viewport)
{
  const Image *image = self->image;

  if (image == NULL || image->scene != scene || !ssg_viewport_equal (&image->viewport, viewport))
    return NULL;
  return image->labels;
}

static void
picture_free (gpointer data)
{
  SsgPicture *self = data;

  ssg_job_cancel (&self->job);
  set_image (self, NULL);
  g_free (self);
}

SsgPicture *
ssg_picture_add (GtkWidget *widget)
{
  SsgPicture *self = g_new0 (SsgPicture, 1);

  self->widget = widget;
  g_object_set_data_full (G_OBJECT (widget), PICTURE_KEY, self, picture_free);
  ssg_look_follow (widget);
  return self;
}
