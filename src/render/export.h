/* A scene as a picture file: the title, the board and a legend, on an opaque white ground. */
#pragma once

#include "render/overlay.h"
#include "render/scene.h"

typedef enum
{
  SSG_PICTURE_SVG,
  SSG_PICTURE_PDF,
  SSG_PICTURE_PNG
} SsgPictureFormat;

/* The extensions, without a dot, ending in NULL. */
extern const char *const ssg_picture_keywords[];

#define SSG_PICTURE_MIN_WIDTH 200
#define SSG_PICTURE_USUAL_WIDTH 960
#define SSG_PICTURE_MAX_WIDTH 10000

typedef struct
{
  SsgPictureFormat format;
  guint width; /* in pixels or points; the height follows the board */
  gboolean show_names;
  SsgOverlay *overlay; /* may be NULL */
} SsgPictureStyle;

GBytes *ssg_export_picture (const SsgScene *scene, const SsgPictureStyle *style, GError **error);
