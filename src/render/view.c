#include "render/view.h"

#include <math.h>

/* However small a board is, its typical edge is drawn no longer than this. */
#define MAX_FITTED_SPACING 300

void
ssg_view_fit (SsgView *self, const SsgDrawing *drawing)
{
  SsgBox box = drawing->bounds;
  double margin = CLAMP (0.085 * fmin (self->width, self->height), 24, 64);
  double across = fmax (self->width - 2 * margin, 1) / (box.right - box.left);
  double down = fmax (self->height - 2 * margin, 1) / (box.bottom - box.top);

  self->scale = fmin (fmin (across, down), MAX_FITTED_SPACING / drawing->spacing);
  self->centre = (SsgPoint){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

gboolean
ssg_view_equal (const SsgView *a, const SsgView *b)
{
  return a->width == b->width && a->height == b->height && a->scale == b->scale
         && a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->palette == b->palette
         && a->text_scale == b->text_scale && a->show_names == b->show_names;
}

SsgMetrics
ssg_view_get_metrics (const SsgView *self, const SsgDrawing *drawing)
{
  double spacing = drawing->spacing * self->scale;

  return (SsgMetrics){
    .spacing = spacing,
    .free_width = CLAMP (0.036 * spacing, 0.7, 4),
    .claimed_width = CLAMP (0.085 * spacing, 2, 10),
    .vertex_radius = fmin (0.085 * spacing, 10),
    .terminal_radius = CLAMP (0.2 * spacing, 11, 21),
    .font_size = CLAMP (0.13 * spacing, 10.5, 15) * self->text_scale,
  };
}

SsgPoint
ssg_view_to_screen (const SsgView *self, SsgPoint point)
{
  return (SsgPoint){ (point.x - self->centre.x) * self->scale + self->width / 2,
                     (point.y - self->centre.y) * self->scale + self->height / 2 };
}

SsgPoint
ssg_view_to_drawing (const SsgView *self, SsgPoint pixel)
{
  return (SsgPoint){ (pixel.x - self->width / 2) / self->scale + self->centre.x,
                     (pixel.y - self->height / 2) / self->scale + self->centre.y };
}

SsgEdge
ssg_view_hit_test (const SsgView *self, const SsgDrawing *drawing, const guint8 *owners,
                   SsgPoint pixel)
{
  double reach = CLAMP (0.3 * drawing->spacing * self->scale, 10, 32);

  return ssg_drawing_find_nearest (drawing, owners, ssg_view_to_drawing (self, pixel),
                                   reach / self->scale);
}
