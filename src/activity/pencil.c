#include "activity/pencil.h"

#include "activity/reading.h"

#include <glib/gi18n.h>

#define MAX_UNDO_STEPS 200

static void
forget (GQueue *history)
{
  while (!g_queue_is_empty (history))
    {
      G_GNUC_UNUSED g_autoptr (GArray) marks = g_queue_pop_head (history);
    }
}

void
ssg_pencil_clear (SsgPencil *self)
{
  forget (&self->history[FALSE]);
  forget (&self->history[TRUE]);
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

SsgDual *
ssg_pencil_get_dual (SsgPencil *self)
{
  const SsgDrawing *drawing = self->game->scene->drawing;

  if (!self->knows_dual && ssg_sketch_wants_dual (self->game->record, drawing, TRUE))
    {
      self->dual = ssg_dual_new (drawing, NULL, NULL);
      self->knows_dual = TRUE;
    }
  return self->dual;
}

void
ssg_pencil_update (SsgPencil *self, const SsgAnalyst *analyst, SsgNews news)
{
  const SsgRecord *record = self->game->record;
  const SsgSketch *old = self->sketch;
  gboolean is_needed = is_out (self) || record->pencil != NULL;
  gboolean is_on_dual =
      ssg_sketch_wants_dual (record, self->game->scene->drawing,
                             ssg_views_have (ssg_analyst_get_views (analyst), SSG_VIEW_DUAL));
  SsgDual *dual = is_needed && is_on_dual ? ssg_pencil_get_dual (self) : NULL;

  if (news & SSG_NEWS_POSITION)
    {
      forget (&self->history[FALSE]);
      forget (&self->history[TRUE]);
    }
  if (is_needed && old != NULL && old->dual == dual && self->had_tint == self->has_tint
      && !(news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY | SSG_NEWS_PENCIL)))
    return;

  self->had_tint = self->has_tint;
  g_clear_pointer (&self->sketch, ssg_sketch_unref);
  if (is_needed)
    self->sketch = ssg_sketch_new (self->game->scene->position, dual, record->pencil,
                                   ssg_record_get_marks (record), self->has_tint);
}

static gboolean
has_tool (const SsgPencil *self, SsgTool tool)
{
  if (tool == SSG_TOOL_MOVE)
    return !self->only_paints;
  if (self->only_shades)
    return !self->is_locked && (tool == SSG_TOOL_SHADE || tool == SSG_TOOL_ERASER);
  if (tool == SSG_TOOL_SHADE
      && (self->only_paints || (self->sketch != NULL && self->sketch->dual != NULL)))
    return FALSE;
  return !self->is_locked;
}

SsgTool
ssg_pencil_get_tool (const SsgPencil *self)
{
  if (!is_out (self))
    return SSG_TOOL_MOVE;
  if (has_tool (self, self->tool))
    return self->tool;
  return self->only_shades ? SSG_TOOL_SHADE : SSG_TOOL_RED;
}

/* Painting. */

static void
remember (SsgPencil *self, gboolean is_redo)
{
  GArray *marks = self->game->record->pencil;

  g_queue_push_head (&self->history[is_redo], marks != NULL ? g_array_ref (marks) : NULL);
  if (self->history[is_redo].length > MAX_UNDO_STEPS)
    {
      G_GNUC_UNUSED g_autoptr (GArray) oldest = g_queue_pop_tail (&self->history[is_redo]);
    }
}

static gboolean
change (SsgPencil *self, GArray *marks, gboolean goes_on)
{
  if (self->is_locked || ssg_pencil_equal (marks, self->game->record->pencil))
    return FALSE;

  if (!goes_on)
    remember (self, FALSE);
  forget (&self->history[TRUE]);
  ssg_game_set_pencil (self->game, marks);
  return TRUE;
}

gboolean
ssg_pencil_stroke (SsgPencil *self, SsgTool tool, const GArray *spots, gboolean goes_on)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (SsgSpot));
  g_autoptr (GArray) marks = NULL;

  if (!is_out (self) || !has_tool (self, tool))
    return FALSE;

  for (guint i = 0; i < spots->len; i++)
    {
      SsgSpot spot = g_array_index (spots, SsgSpot, i);

      if (spot.edge == SSG_NONE ? spot.vertex != SSG_NONE && self->sketch->dual == NULL
                                : self->sketch->position->owners[spot.edge] == SSG_SIDE_NONE
                                      && !self->sketch->is_given[spot.edge])
        g_array_append_val (open, spot);
    }
  marks = ssg_pencil_paint (self->game->record->pencil, tool, (SsgSpot *) open->data, open->len);
  return change (self, marks, goes_on);
}

gboolean
ssg_pencil_can_paint_rest (const SsgPencil *self)
{
  SsgTool tool = ssg_pencil_get_tool (self);

  return (tool == SSG_TOOL_RED || tool == SSG_TOOL_GREEN) && self->sketch->n_blank > 0;
}

/* The colour that has fewer edges so far. */
static SsgTool
get_tool_for_rest (const SsgSketch *sketch)
{
  return sketch->trees[SSG_MARK_RED].n_edges < sketch->trees[SSG_MARK_GREEN].n_edges
             ? SSG_TOOL_RED
             : SSG_TOOL_GREEN;
}

void
ssg_pencil_paint_rest (SsgPencil *self)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SsgSpot));

  for (SsgEdge e = 0; e < self->game->record->board->n_edges; e++)
    if (self->sketch->colours[e] == SSG_BLANK)
      g_array_append_vals (spots, &(SsgSpot){ SSG_NONE, e }, 1);
  ssg_pencil_stroke (self, get_tool_for_rest (self->sketch), spots, FALSE);
}

/* The pencil comes out, so that Undo brings the marks back. */
void
ssg_pencil_erase_all (SsgPencil *self)
{
  self->is_out = TRUE;
  if (self->tool == SSG_TOOL_ERASER)
    self->tool = SSG_TOOL_RED;
  change (self, NULL, FALSE);
}

gboolean
ssg_pencil_can_undo (const SsgPencil *self, gboolean is_redo)
{
  return is_out (self) && self->history[is_redo].length > 0;
}

void
ssg_pencil_undo (SsgPencil *self, gboolean is_redo)
{
  g_autoptr (GArray) marks = g_queue_pop_head (&self->history[is_redo]);

  remember (self, !is_redo);
  ssg_game_set_pencil (self->game, marks);
}

/* What is shown. */

void
ssg_pencil_present (const SsgPencil *self, SsgPresentation *shown)
{
  shown->is_pencil_out = is_out (self);
  shown->tool = ssg_pencil_get_tool (self);
  if (shown->tool != SSG_TOOL_MOVE || !ssg_views_draw_trees (shown->views))
    shown->sketch = self->sketch;
  for (SsgTool tool = 0; tool < SSG_N_TOOLS; tool++)
    shown->has_tool[tool] = has_tool (self, tool);
}

/* Whether a colour is one tree that leaves out no end of a free edge. */
static gboolean
spans (const SsgSketch *sketch, const SsgSketchTree *tree)
{
  const SsgBoard *board = sketch->position->board;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (sketch->position->owners[e] == SSG_SIDE_NONE
        && (tree->pieces[board->ends[e].u] != 0 || tree->pieces[board->ends[e].v] != 0))
      return FALSE;
  return tree->n_pieces == 1 && tree->cycle->len == 0;
}

static void
add_colour (GString *text, const SsgSketch *sketch, guint colour)
{
  const SsgSketchTree *tree = &sketch->trees[colour];
  gboolean is_red = colour == SSG_MARK_RED;
  gboolean is_broken = sketch->broken == colour || (sketch->n_blank == 0 && tree->n_pieces > 1);
  g_autofree char *pieces = g_strdup_printf (
      is_red ? _ ("Red is in %u pieces") : _ ("Green is in %u pieces"), tree->n_pieces);

  if (tree->cycle->len > 0)
    ssg_reading_add (text, is_red ? _ ("Red has a cycle") : _ ("Green has a cycle"));
  if (is_broken && tree->n_pieces == 2)
    ssg_reading_add (text, is_red ? _ ("Red is in two halves") : _ ("Green is in two halves"));
  else if (is_broken)
    ssg_reading_add (text, pieces);
  else if (sketch->n_blank > 0 && spans (sketch, tree))
    ssg_reading_add (text, is_red ? _ ("Red is a whole tree") : _ ("Green is a whole tree"));
}

/* NULL while there is nothing to say. */
static char *
describe (const SsgSketch *sketch)
{
  GString *text = g_string_new (NULL);

  if (ssg_sketch_has_two_trees (sketch))
    ssg_reading_add (text, _ ("Two whole trees"));
  else if (sketch->trees[SSG_MARK_RED].n_edges + sketch->trees[SSG_MARK_GREEN].n_edges > 0)
    for (guint colour = 0; colour < SSG_BLANK; colour++)
      add_colour (text, sketch, colour);
  return g_string_free (text, text->len == 0);
}

/* Returns whether there was room for it. */
static gboolean
offer (SsgPresentation *shown, SsgCommand command, const char *label)
{
  guint n_buttons = 0;

  for (SsgCommand other = 0; other < SSG_N_COMMANDS; other++)
    n_buttons += shown->buttons[other] != NULL;
  if (n_buttons < SSG_MAX_BUTTONS)
    shown->buttons[command] = label;
  return n_buttons < SSG_MAX_BUTTONS;
}

/* In a plain game, the bar says that a click is no move now. */
static void
present_tool (SsgPresentation *shown)
{
  static const char *const doings[] = { [SSG_TOOL_RED] = N_ ("Painting red"),
                                        [SSG_TOOL_GREEN] = N_ ("Painting green"),
                                        [SSG_TOOL_SHADE] = N_ ("Shading a group"),
                                        [SSG_TOOL_ERASER] = N_ ("Erasing") };

  g_free (shown->status);
  shown->status = g_strdup (_ (doings[shown->tool]));
  shown->buttons[SSG_COMMAND_HINT] = NULL;
  if (shown->detail == NULL && shown->text == NULL)
    shown->detail =
        g_strdup (shown->tool == SSG_TOOL_SHADE ? _ ("Click vertices, or drag over them.")
                                                : _ ("Click edges, or drag along or across them."));
}

void
ssg_pencil_complete (const SsgPencil *self, SsgPresentation *shown)
{
  const SsgSketch *sketch = shown->sketch;
  gboolean is_ready;

  if (sketch == NULL || ssg_position_is_over (self->game->scene->position))
    return;

  if (shown->detail == NULL && shown->witness == NULL)
    shown->detail = describe (sketch);
  if (shown->tool == SSG_TOOL_MOVE || shown->main_button != SSG_N_COMMANDS
      || shown->witness != NULL)
    return;

  if (shown->mode == SSG_MODE_PLAY && shown->hint == NULL)
    present_tool (shown);
  if (shown->tool == SSG_TOOL_ERASER && self->game->record->pencil != NULL)
    offer (shown, SSG_COMMAND_CLEAR_PENCIL, _ ("Erase _All"));
  else if (ssg_pencil_can_paint_rest (self) && self->game->record->pencil != NULL)
    offer (shown, SSG_COMMAND_PAINT_REST,
           get_tool_for_rest (sketch) == SSG_TOOL_RED ? _ ("_Rest in Red") : _ ("_Rest in Green"));

  is_ready = sketch->n_blank == 0 && !ssg_sketch_has_cycle (sketch)
             && sketch->trees[0].n_pieces + sketch->trees[1].n_pieces <= 3;
  if (!self->only_paints && offer (shown, SSG_COMMAND_STOP_PAINTING, _ ("_Done")) && is_ready)
    shown->main_button = SSG_COMMAND_STOP_PAINTING;
}
