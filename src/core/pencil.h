/* The pencil's marks: an ascending GArray of SsgMark that never changes, or NULL for none. Red and
 * green edges are two trees, and an edge has at most one of the two. Blue vertices are a shaded
 * group. */
#pragma once

#include "core/study.h"

typedef enum
{
  SSG_TOOL_MOVE, /* paints nothing */
  SSG_TOOL_RED,
  SSG_TOOL_GREEN,
  SSG_TOOL_SHADE,
  SSG_TOOL_ERASER,
  SSG_N_TOOLS
} SsgTool;

extern const char *const ssg_tool_keywords[];

/* A place on the board: the edge, unless that is SSG_NONE, and else the vertex. With both, the edge
 * is seen from that end. */
typedef struct
{
  SsgVertex vertex;
  SsgEdge edge;
} SsgSpot;

#define SSG_NO_SPOT ((SsgSpot){ SSG_NONE, SSG_NONE })

static inline gboolean
ssg_spot_exists (SsgSpot spot)
{
  return spot.vertex != SSG_NONE || spot.edge != SSG_NONE;
}

static inline SsgMark
ssg_spot_make_mark (SsgSpot spot, SsgMarkColour colour)
{
  return (SsgMark){ colour, spot.edge == SSG_NONE,
                    spot.edge == SSG_NONE ? spot.vertex : spot.edge };
}

/* The tool that has painted @spot, or the eraser if it is blank. */
SsgTool ssg_pencil_get (const GArray *pencil, SsgSpot spot);

/* The marks after @tool has been over the @spots. It passes over those that it is not made for. */
GArray *ssg_pencil_paint (const GArray *pencil, SsgTool tool, const SsgSpot *spots, guint n_spots);

gboolean ssg_pencil_equal (const GArray *a, const GArray *b);
