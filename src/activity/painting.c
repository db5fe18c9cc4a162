#include "activity/painting.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (SSG_BLANK == SSG_NO_FOREST);

static void
drop_hint (SsgPainting *self)
{
  g_clear_pointer (&self->advice, ssg_advice_free);
  g_clear_pointer (&self->witness.edges, g_array_unref);
  self->tells_colour = self->is_half_done = FALSE;
}

void
ssg_painting_clear (SsgPainting *self)
{
  drop_hint (self);
  self->is_advised = self->was_solved = FALSE;
}

/* Advice is found on the main thread, and an autosave may hold any board. */
void
ssg_painting_offer_hint (SsgParts *parts)
{
  parts->painting.is_advised = parts->game->record->board->n_edges <= SSG_TREES_MAX_EDGES;
}

void
ssg_painting_begin (SsgParts *parts)
{
  parts->pencil.only_paints = TRUE;
  ssg_painting_offer_hint (parts);
}

gboolean
ssg_painting_is_solved (const SsgParts *parts)
{
  const SsgSketch *sketch = parts->pencil.sketch;

  return sketch != NULL && sketch->n_blank == 0 && !ssg_sketch_has_cycle (sketch);
}

static SsgAdvice *
advise (const SsgSketch *sketch)
{
  guint32 n_edges = sketch->position->board->n_edges;
  g_autofree guint8 *clues = ssg_bytes_new (n_edges, SSG_BLANK);

  for (SsgEdge e = 0; e < n_edges; e++)
    if (sketch->is_given[e])
      clues[e] = sketch->colours[e];
  return ssg_trees_advise (sketch->position, clues, sketch->colours);
}

gboolean
ssg_painting_has_hint (const SsgParts *parts)
{
  g_autoptr (SsgAdvice) advice = NULL;

  if (!parts->painting.is_advised || parts->pencil.sketch == NULL
      || ssg_game_get_shown (parts->game)->cursor > 0)
    return FALSE;

  advice = advise (parts->pencil.sketch);
  return advice->kind != SSG_ADVICE_DONE;
}

static SsgTool
get_tool (guint8 colour)
{
  static const SsgTool tools[] = {
    [SSG_MARK_RED] = SSG_TOOL_RED, [SSG_MARK_GREEN] = SSG_TOOL_GREEN, [SSG_BLANK] = SSG_TOOL_ERASER
  };

  return tools[colour];
}

static void
paint (SsgParts *parts, SsgEdge edge, guint8 colour, gboolean goes_on)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SsgSpot));

  g_array_append_vals (spots, &(SsgSpot){ SSG_NONE, edge }, 1);
  ssg_pencil_stroke (&parts->pencil, get_tool (colour), spots, goes_on);
}

/* The cycle, or else the other edges at the part. */
static GArray *
list_witness_edges (const SsgAdvice *advice, const SsgBoard *board)
{
  GArray *edges = g_array_copy (advice->cycle);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (e != advice->edge
        && ssg_edges_contain (advice->part, board->ends[e].u)
               != ssg_edges_contain (advice->part, board->ends[e].v))
      ssg_edges_add (edges, e);
  return edges;
}

void
ssg_painting_hint (SsgParts *parts)
{
  SsgPainting *self = &parts->painting;
  const SsgSketch *sketch = parts->pencil.sketch;
  const SsgAdvice *advice = self->advice;

  ssg_scorer_note_help (&parts->scorer);
  if (advice == NULL)
    {
      advice = self->advice = advise (sketch);
      self->witness =
          (SsgWitness){ sketch->dual, advice->edge, advice->pushed,
                        list_witness_edges (advice, sketch->position->board), advice->part };
    }
  else if (!self->tells_colour)
    {
      self->tells_colour = parts->pencil.is_out = TRUE;
      parts->pencil.tool = get_tool (self->is_half_done ? !advice->colour : advice->colour);
    }
  else
    {
      parts->pencil.is_out = TRUE;
      paint (parts, advice->edge, advice->colour, FALSE);
      if (advice->pushed != SSG_NONE)
        paint (parts, advice->pushed, !advice->colour, !self->is_half_done);
      drop_hint (self);
    }
}

/* An exchange stays on the board for its second stroke. */
void
ssg_painting_follow (SsgParts *parts, SsgNews news)
{
  SsgPainting *self = &parts->painting;
  const SsgSketch *sketch = parts->pencil.sketch;
  const SsgAdvice *advice = self->advice;

  if (advice == NULL)
    return;

  if (sketch == NULL || sketch->dual != self->witness.dual
      || news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY))
    drop_hint (self);
  else if (news & SSG_NEWS_PENCIL)
    {
      self->is_half_done = !self->is_half_done && advice->pushed != SSG_NONE
                           && sketch->colours[advice->edge] == advice->colour
                           && sketch->colours[advice->pushed] == advice->colour;
      if (!self->is_half_done)
        drop_hint (self);
    }
}

static const struct
{
  const char *name, *for_short, *for_cut;
} words[] = {
  [SSG_ADVICE_WRONG] = { N_ ("A wrong colour"),
                         N_ ("With the highlighted edge in this colour, there are no two trees."),
                         N_ ("With the highlighted line in this colour, there are no two trees.") },
  [SSG_ADVICE_NO_CYCLE] = { N_ ("No cycles"),
                            N_ ("In one colour, the highlighted edge would close a cycle. So it "
                                "gets the other."),
                            N_ ("In one colour, the highlighted line would close a cycle. So it "
                                "gets the other.") },
  [SSG_ADVICE_LAST_WAY] = { N_ ("The last way in"),
                            N_ ("One colour can reach the ringed part only by the highlighted "
                                "edge."),
                            N_ ("One colour can reach the marked part only by the highlighted "
                                "line.") },
  [SSG_ADVICE_FITS] = { N_ ("A way in"),
                        N_ ("One colour has yet to reach the ringed part, and the highlighted edge "
                            "leads there."),
                        N_ ("One colour has yet to reach the marked part, and the highlighted line "
                            "leads there.") },
  [SSG_ADVICE_REPAINT] = { N_ ("A cycle"),
                           N_ ("The highlighted edge lies on a cycle. In the other colour it "
                               "closes none."),
                           N_ ("The highlighted line lies on a cycle. In the other colour it "
                               "closes none.") },
  [SSG_ADVICE_ERASE] = { N_ ("One too many"),
                         N_ ("The highlighted edge lies on a cycle, and neither colour has room "
                             "for it."),
                         N_ ("The highlighted line lies on a cycle, and neither colour has room "
                             "for it.") },
  [SSG_ADVICE_EXCHANGE] = { N_ ("An exchange"),
                            N_ ("The highlighted edge goes into this cycle, and pushes the one "
                                "with the arrow to the other tree."),
                            N_ ("The highlighted line goes into this cycle, and pushes the one "
                                "with the arrow to the other tree.") },
};

static const char *
tell_colour (const SsgAdvice *advice)
{
  gboolean is_red = advice->colour == SSG_MARK_RED;

  if (advice->colour == SSG_BLANK)
    return _ ("Erase it");
  if (advice->pushed != SSG_NONE)
    return is_red ? _ ("Paint it red, and the arrow green")
                  : _ ("Paint it green, and the arrow red");
  return is_red ? _ ("Paint it red") : _ ("Paint it green");
}

void
ssg_painting_present (const SsgParts *parts, SsgPresentation *shown)
{
  const SsgPainting *self = &parts->painting;
  const SsgAdvice *advice = self->advice;

  /* Clues are marks, but no text speaks of them by name. */
  if (parts->pencil.only_paints)
    shown->names_vertices = FALSE;
  if (advice == NULL)
    return;

  g_free (shown->status);
  g_free (shown->text);
  shown->status =
      g_strdup (self->tells_colour ? tell_colour (advice) : _ (words[advice->kind].name));
  shown->text = g_strdup (self->witness.dual == NULL ? _ (words[advice->kind].for_short)
                                                     : _ (words[advice->kind].for_cut));
  shown->witness = &self->witness;
  shown->advised = advice->edge;
  shown->buttons[SSG_COMMAND_HINT] = self->tells_colour ? _ ("S_how Me") : _ ("W_hich Colour?");
}
