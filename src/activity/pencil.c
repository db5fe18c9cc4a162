#include "activity/pencil.h"

/* The dual is found on the main thread. */
#define MAX_EDGES_FOR_DUAL 5000

void
ssg_pencil_clear (SsgPencil *self)
{
  g_clear_pointer (&self->sketch, ssg_sketch_unref);
  g_clear_pointer (&self->dual, ssg_dual_unref);
}

void
ssg_pencil_reset (SsgPencil *self, SsgGame *game)
{
  ssg_pencil_clear (self);
  *self = (SsgPencil){ game, .tool = SSG_TOOL_RED, .has_tint = TRUE };
}

static gboolean
is_out (const SsgPencil *self)
{
  return !self->is_locked && (self->is_out || self->only_paints);
}

/* NULL unless the marks lie on it. */
static SsgDual *
find_dual (SsgPencil *self, const SsgAnalyst *analyst)
{
  const SsgDrawing *drawing = self->game->scene->drawing;
  SsgSide person = ssg_game_get_persons_side (self->game);
  gboolean sees_dual = ssg_views_have (ssg_analyst_get_views (analyst), SSG_VIEW_DUAL);

  if (person == SSG_SIDE_SHORT || drawing->board->n_edges > MAX_EDGES_FOR_DUAL
      || !(sees_dual || (person == SSG_SIDE_CUT && drawing->bridges != NULL)))
    return NULL;

  if (!self->knows_dual)
    self->dual = ssg_dual_new (drawing, NULL, NULL);
  self->knows_dual = TRUE;
  return self->dual;
}

void
ssg_pencil_update (SsgPencil *self, const SsgAnalyst *analyst, SsgNews news)
{
  const SsgRecord *record = self->game->record;
  const SsgSketch *old = self->sketch;
  gboolean is_needed = is_out (self) || record->pencil != NULL;
  SsgDual *dual = is_needed ? find_dual (self, analyst) : NULL;

  if (is_needed && old != NULL && old->dual == dual
      && old->has_tint == (self->has_tint && old->broken != SSG_BLANK)
      && !(news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY | SSG_NEWS_PENCIL)))
    return;

  g_clear_pointer (&self->sketch, ssg_sketch_unref);
  if (is_needed)
    self->sketch = ssg_sketch_new (self->game->scene->position, dual, record->pencil,
                                   ssg_record_get_marks (record), self->has_tint);
}

SsgTool
ssg_pencil_get_tool (const SsgPencil *self)
{
  return is_out (self) ? self->tool : SSG_TOOL_MOVE;
}

void
ssg_pencil_present (const SsgPencil *self, SsgPresentation *shown)
{
  shown->sketch = self->sketch;
  shown->is_pencil_out = is_out (self);
  shown->tool = ssg_pencil_get_tool (self);
  for (SsgTool tool = 0; tool < SSG_N_TOOLS; tool++)
    shown->has_tool[tool] = !self->is_locked;
  shown->has_tool[SSG_TOOL_MOVE] = !self->only_paints;
  if (self->only_paints || (self->sketch != NULL && self->sketch->dual != NULL))
    shown->has_tool[SSG_TOOL_SHADE] = FALSE;
}
