/* Moves that are laid over a board, as in a book: numbered in turn, with a disc for Short and a
 * square for Cut; and pairs of edges, each with a letter; or groups of vertices. */
#pragma once

#include "drawing/dual.h"
#include "render/canvas.h"

typedef struct
{
  SsgSide first; /* who makes move 1 */
  GArray *moves; /* those that are on the board already get only their number */

  SsgSide holder; /* who gets one edge of each pair */
  GArray *pairs;  /* two by two */

  /* If the moves end the game: who wins, and Short's route with its cost. */
  SsgSide winner;
  GArray *route;
  SsgWeight cost;

  gboolean pales_board; /* it pales the board, whose views would compete with it */

  guint n_earlier; /* moves that another diagram has numbered */

  /* Any of the rest may be NULL. */
  guint32 *groups;  /* by vertex, as for ssg_region_trace() */
  gboolean is_safe; /* they are shaded as Short's, and not merely outlined */
  SsgDual *dual;
  guint8 *lines;  /* by edge: its line is in a safe group of that dual */
  char *sentence; /* what it shows, as plain text */
} SsgDiagram;

/* An empty one. */
SsgDiagram *ssg_diagram_new (SsgSide first);
void ssg_diagram_free (SsgDiagram *self);

/* For the edge at @index of a list of @pairs. The last pair is the one that ends the game, and the
 * letters count back from it. */
static inline char
ssg_diagram_get_letter (const GArray *pairs, guint index)
{
  return (char) ('A' + (pairs->len - 1 - index) / 2);
}

/* Over a finished board. It erases its lines around the labels, which PDF can do only in pixels. */
void ssg_diagram_draw (const SsgDiagram *self, const SsgCanvas *canvas);

/* On paper, its lines are therefore a layer of the board, whose data is the diagram.
 * The numbers and letters come afterwards. */
extern const SsgSymbol ssg_diagram_symbol;
void ssg_diagram_draw_badges (const SsgDiagram *self, const SsgCanvas *canvas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgDiagram, ssg_diagram_free)
