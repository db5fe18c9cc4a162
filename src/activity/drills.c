#include "activity/drills.h"

#include "activity/painting.h"
#include "puzzles/drill.h"
#include "render/region.h"
#include "solver/classic/parts.h"
#include "solver/proof/prover.h"

#include <glib/gi18n.h>

/* The position after so many moves, as the person sees it. NULL if Cut has no board of its own. */
static SsgPosition *
get_own_position (SsgGame *game, guint n_moves)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (game->record, n_moves);

  return ssg_position_as_seen_by (position, game->scene->drawing, ssg_game_get_persons_side (game));
}

/* Pairs. */

/* The index of @edge among the @pairs, or SSG_NONE. */
static guint
find_in_pairs (const GArray *pairs, SsgEdge edge)
{
  for (guint i = 0; i < pairs->len; i++)
    if (ssg_edges_get (pairs, i) == edge)
      return i;
  return SSG_NONE;
}

/* The letters stay for as long as the person answers by them. Another move that wins is right too,
 * and then the pairs are found anew, if there are enough. */
static void
letter_pairs (SsgParts *parts, const SsgLessonStep *step)
{
  SsgGame *game = parts->game;
  const SsgRecord *record = game->record;
  SsgDiagram *letters;

  g_clear_pointer (&parts->step.letters, ssg_diagram_free);
  if (!step->has_aid)
    return;

  letters = parts->step.letters = ssg_diagram_new (record->board->first);
  letters->holder = step->side;
  for (guint n = 0; n <= record->cursor; n += 2)
    {
      g_autoptr (SsgPosition) own = NULL;
      g_autofree SsgUnionFind *groups = NULL;

      if (n > 0
          && (find_in_pairs (letters->pairs, ssg_edges_get (record->moves, n - 2)) ^ 1)
                 == find_in_pairs (letters->pairs, ssg_edges_get (record->moves, n - 1)))
        continue;

      g_array_set_size (letters->pairs, 0);
      own = get_own_position (game, n);
      groups = own != NULL ? ssg_groups_grow (own, letters->pairs) : NULL;
      if (groups == NULL || !ssg_board_are_terminals_joined (own->board, groups))
        g_array_set_size (letters->pairs, 0);
    }
}

static void
present_pairs (SsgParts *parts, SsgPresentation *shown)
{
  SsgGame *game = parts->game;
  const SsgDiagram *letters = parts->step.letters;
  guint taken;

  if (letters == NULL || shown->diagram != NULL)
    return;

  shown->diagram = letters;
  taken = find_in_pairs (letters->pairs, game->scene->last_move);
  if (taken != SSG_NONE && ssg_game_is_persons_turn (game))
    shown->detail =
        g_strdup_printf (_ ("%s has taken an edge %c."), ssg_side_get_name (letters->first),
                         ssg_diagram_get_letter (letters->pairs, taken));
}

/* Groups. The board has one, and the person first shades it and then moves. */

static void
begin_groups (SsgParts *parts, const SsgLessonStep *step)
{
  parts->pencil.only_shades = TRUE;
}

static gboolean
is_shaded (const SsgParts *parts, SsgVertex vertex)
{
  return ssg_pencil_get (parts->game->record->pencil, (SsgSpot){ vertex, SSG_NONE })
         == SSG_TOOL_SHADE;
}

/* Whether a claimed edge, or two free ones that lead into the @group, make @vertex safe. */
static gboolean
can_join (const SsgBoard *board, const guint8 *group, SsgVertex vertex)
{
  guint n_links = 0;

  for (guint32 i = board->adjacency.first[vertex]; i < board->adjacency.first[vertex + 1]; i++)
    {
      SsgArc arc = board->adjacency.arcs[i];

      if (board->setup[arc.edge] == SSG_SIDE_SHORT)
        return TRUE;
      n_links += board->setup[arc.edge] == SSG_SIDE_NONE && group[arc.vertex];
    }
  return n_links >= 2;
}

/* The shaded vertices that can join one after another. */
static guint8 *
grow_shaded (const SsgParts *parts)
{
  const SsgBoard *board = parts->game->record->board;
  guint8 *group = ssg_bytes_new (board->n_vertices, FALSE);

  for (gboolean has_grown = TRUE; has_grown;)
    {
      has_grown = FALSE;
      for (SsgVertex v = 0; v < board->n_vertices; v++)
        if (!group[v] && is_shaded (parts, v) && can_join (board, group, v))
          has_grown = group[v] = TRUE;
    }
  return group;
}

static void
judge_shading (SsgParts *parts, const SsgLessonStep *step)
{
  g_autoptr (SsgPosition) start = ssg_position_new (parts->game->record->board);
  g_autofree SsgUnionFind *safe = ssg_parts_find_safe (start, NULL, NULL);
  g_autofree guint32 *groups = ssg_region_number_groups (safe, start->board->n_vertices);
  g_autofree guint8 *grown = grow_shaded (parts);
  SsgStepState *state = &parts->step;
  gboolean had_unsafe = state->n_unsafe > 0;

  state->n_unsafe = state->n_unshaded = state->n_early = 0;
  for (SsgVertex v = 0; v < start->board->n_vertices; v++)
    {
      gboolean shaded = is_shaded (parts, v), is_safe = groups[v] != SSG_NONE;

      if (shaded ? !is_safe : state->n_unsafe == 0 && can_join (start->board, grown, v))
        state->next = v;
      state->n_unsafe += shaded && !is_safe;
      state->n_unshaded += !shaded && is_safe;
      state->n_early += shaded && is_safe && !grown[v];
    }
  parts->pencil.only_paints = state->n_unsafe + state->n_unshaded > 0;
  parts->pencil.is_locked = !parts->pencil.only_paints;
  if (state->n_unsafe > 0 && !had_unsafe)
    {
      ssg_scorer_note_help (&parts->scorer);
      parts->moment = SSG_MOMENT_WRONG;
    }
}

void
ssg_drill_shade_next (SsgParts *parts)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SsgSpot));

  ssg_scorer_note_help (&parts->scorer);
  g_array_append_vals (spots, &(SsgSpot){ parts->step.next, SSG_NONE }, 1);
  ssg_pencil_stroke (&parts->pencil, parts->step.n_unsafe > 0 ? SSG_TOOL_ERASER : SSG_TOOL_SHADE,
                     spots, FALSE);
}

static void
stop_after_move (SsgParts *parts)
{
  ssg_game_set_paused (parts->game, TRUE);
}

static gboolean
has_moved (const SsgParts *parts)
{
  return parts->game->record->cursor > 0;
}

static void
present_groups (SsgParts *parts, SsgPresentation *shown)
{
  if (parts->step.n_unsafe == 0 && parts->step.n_early > 0)
    shown->detail = g_strdup (
        _ ("A shaded vertex has no two edges into the group yet. Which others must join first?"));
  if (parts->step.n_unsafe == 0 && parts->step.n_unshaded > 0)
    return;

  g_free (shown->text);
  if (parts->step.n_unsafe > 0)
    {
      shown->tone = SSG_TONE_WRONG;
      shown->status = g_strdup (_ ("Not that one"));
      shown->text = g_strdup (_ ("It has no two grey edges into the group, so Cut could split it "
                                 "off. Click it again to leave it out."));
      return;
    }
  shown->status = g_strdup (_ ("That is the whole group"));
  shown->text = g_strdup (_ ("Inside it, you can answer every cut, so it needs no move. Claim an "
                             "edge that does not lie inside."));
}

/* Mending. */

static void
begin_mending (SsgParts *parts, const SsgLessonStep *step)
{
  parts->pencil.is_locked = TRUE;
  parts->pencil.has_tint = step->has_aid;
}

static void
find_mending_edge (SsgParts *parts, const SsgLessonStep *step)
{
  const SsgSketch *sketch = parts->pencil.sketch;

  parts->analyst.taught = SSG_NONE;
  for (SsgEdge e = 0;
       sketch != NULL && sketch->broken != SSG_BLANK && e < sketch->position->board->n_edges; e++)
    {
      const guint32 *pieces = sketch->trees[sketch->broken].pieces;
      SsgEnds ends = sketch->position->board->ends[e];

      if (sketch->colours[e] == !sketch->broken && pieces[ends.u] != pieces[ends.v])
        parts->analyst.taught = e;
    }
}

/* A move that no tree needed closes a cycle, of which one edge is then to spare. */
static void
open_cycles (SsgGame *game, const SsgSketch *sketch)
{
  for (guint colour = 0; colour < SSG_BLANK; colour++)
    for (guint i = 0; i < sketch->trees[colour].cycle->len; i++)
      {
        SsgSpot spot = { SSG_NONE, ssg_edges_get (sketch->trees[colour].cycle, i) };
        g_autoptr (GArray) marks = NULL;

        if (sketch->colours[spot.edge] != colour)
          continue;
        marks = ssg_pencil_paint (game->record->pencil, SSG_TOOL_ERASER, &spot, 1);
        ssg_game_set_pencil (game, marks);
        break;
      }
}

/* A move can win without mending these trees. Then there are two others. */
static void
keep_trees (SsgParts *parts)
{
  SsgGame *game = parts->game;
  g_autoptr (SsgPosition) own = get_own_position (game, game->record->cursor);
  g_autoptr (SsgSketch) sketch = NULL;
  g_autoptr (SsgProof) proof = NULL;
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));

  parts->step.has_new_trees = FALSE;
  if (own == NULL || ssg_position_is_over (own))
    return;

  sketch = ssg_sketch_new (own, NULL, game->record->pencil, NULL, FALSE);
  if (sketch->trees[SSG_MARK_RED].n_pieces == 1 && sketch->trees[SSG_MARK_GREEN].n_pieces == 1)
    open_cycles (game, sketch);
  else
    proof = ssg_prove (own, NULL, NULL);
  if (proof == NULL)
    return;

  for (SsgMarkColour colour = SSG_MARK_RED; colour <= SSG_MARK_GREEN; colour++)
    for (guint i = 0; i < proof->sets[colour]->len; i++)
      g_array_append_vals (marks,
                           &(SsgMark){ colour, FALSE, ssg_edges_get (proof->sets[colour], i) }, 1);
  g_array_sort (marks, ssg_mark_compare);
  ssg_game_set_pencil (game, marks);
  parts->step.has_new_trees = TRUE;
}

static void
present_mending (SsgParts *parts, SsgPresentation *shown)
{
  const SsgSketch *sketch = shown->sketch;

  if (parts->step.has_new_trees)
    shown->status = g_strdup (_ ("That wins too, with these other trees"));
  else if (sketch != NULL && ssg_sketch_has_two_trees (sketch) && parts->game->record->cursor > 0
           && ssg_game_is_persons_turn (parts->game))
    shown->status = g_strdup (_ ("Both trees are still whole, so any move will do"));
}

/* Painting, and playing with the pencil. */

static void
begin_painting (SsgParts *parts, const SsgLessonStep *step)
{
  ssg_painting_begin (parts);
}

static void
take_pencil (SsgParts *parts, const SsgLessonStep *step)
{
  ssg_painting_offer_hint (parts);
  parts->pencil.is_out = TRUE;
  parts->pencil.tool = parts->game->record->cursor == 0 ? SSG_TOOL_RED : SSG_TOOL_MOVE;
}

const SsgDrillClass ssg_drill_classes[] = {
  [SSG_DRILL_PAIRS] = { .follow = letter_pairs, .present = present_pairs },
  [SSG_DRILL_GROUPS] = { begin_groups, stop_after_move, judge_shading, has_moved, present_groups },
  [SSG_DRILL_MEND] = { begin_mending, keep_trees, find_mending_edge, .present = present_mending },
  [SSG_DRILL_COMPLETE] = { begin_painting, .is_done = ssg_painting_is_solved },
  [SSG_DRILL_FIND] = { begin_painting, .is_done = ssg_painting_is_solved },
  [SSG_DRILL_PENCIL] = { .begin = take_pencil },
  [SSG_DRILL_MASTER] = { .begin = take_pencil },
};
