/* A scene as a picture file: the title, the board and a legend, on an opaque white ground. */
#pragma once

#include "drawing/sketch.h"
#include "render/overlay.h"
#include "render/scene.h"

typedef enum
{
  SSG_PICTURE_SVG,
  SSG_PICTURE_PDF,
  SSG_PICTURE_PNG,
  SSG_PICTURE_TIKZ
} SsgPictureFormat;

/* The extensions, without a dot, ending in NULL. */
extern const char *const ssg_picture_keywords[];

#define SSG_PICTURE_MIN_WIDTH 200
#define SSG_PICTURE_MAX_WIDTH 10000

typedef struct
{
  SsgPictureFormat format;
  guint width; /* in pixels or points; the height follows the board */
  gboolean show_names;
  SsgOverlay *overlay; /* this, the note, marks and sketch are borrowed, and may be NULL */
  const char *note;
  GArray *marks;
  SsgSketch *sketch;
  gboolean is_plain;   /* without the title, the note and the legend */
  gboolean shows_turn; /* it says whose move it is, unless the game is over */
  gboolean is_mono;
} SsgPictureStyle;

/* TikZ is narrower than the others, so that it fits the text of an article. */
guint ssg_picture_get_usual_width (SsgPictureFormat format);

GBytes *ssg_export_picture (const SsgScene *scene, const SsgPictureStyle *style, GError **error);

/* It owns its scene, and the overlay and the sketch of its style. */
typedef struct
{
  SsgScene *scene;
  SsgPictureStyle style;
} SsgSlide;

void ssg_slide_clear (gpointer self);

/* A PDF with a page for each of the @slides, which share their drawing and their width. The board
 * has the same place and size on all. */
GBytes *ssg_export_slides (const GArray *slides, GError **error);
