/* The views that draw two trees: the proof, and the algorithm. */
#include "analysis/exchanges.h"
#include "analysis/views.h"
#include "solver/prover.h"

#include <glib/gi18n.h>

/* Tracing takes quadratic time, and nobody would watch more. */
#define MAX_EDGES_TO_TRACE 5000

static void
shade_claimed (const SsgPosition *position, SsgOverlay *overlay, SsgCaption *caption)
{
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_SHORT)
      ssg_overlay_mark (overlay, e, SSG_SYMBOL_CONTRACTED);
  overlay->has_trees = TRUE;
  caption->keys[SSG_SYMBOL_TREE_A] = _ ("Tree A");
  caption->keys[SSG_SYMBOL_TREE_B] = _ ("Tree B");
  caption->keys[SSG_SYMBOL_CONTRACTED] = _ ("Counts as one vertex");
}

static gboolean
follows (const SsgStudy *study, const SsgPosition *position)
{
  return study->kept->repair != NULL && study->kept->repairer == study->verdict->winner
         && ssg_repair_follow (study->kept->repair, position);
}

/* The reply that the trees on show call for, so that they last; or else the hint. */
static SsgEdge
choose_first_move (const SsgStudy *study)
{
  g_autoptr (SsgProof) whole = NULL;

  if (ssg_edges_contain (study->verdict->winning_moves, study->query->assumed))
    return study->query->assumed;
  if (study->hint->moves_to_win == 1 || !follows (study, study->position))
    return study->hint->edge;

  whole = ssg_repair_get_proof (study->kept->repair);
  return whole == NULL ? ssg_repair_reply (study->kept->repair) : study->hint->edge;
}

static SsgProof *
find_proof (const SsgStudy *study, const SsgPosition *position)
{
  SsgAnalysis *kept = study->kept;
  g_autoptr (SsgProof) repaired =
      follows (study, position) ? ssg_repair_get_proof (kept->repair) : NULL;
  SsgProof *proof;

  if (repaired != NULL && !ssg_position_is_over (position) && ssg_proof_check (repaired, position))
    return g_steal_pointer (&repaired);

  proof = ssg_prove (position, study->cancellable, NULL);
  if (proof != NULL && proof->sets[0]->len > 0)
    {
      g_clear_pointer (&kept->repair, ssg_repair_free);
      kept->repair = ssg_repair_new (proof, position);
      kept->repairer = proof->owner;
    }
  return proof;
}

static char *
describe_proof (const SsgProof *proof, const SsgBoard *board, SsgEdge assumed)
{
  g_autofree char *move = assumed != SSG_NONE ? ssg_board_describe_edge (board, assumed) : NULL;
  gboolean claims = proof->owner == SSG_SIDE_SHORT;

  if (proof->sets[0]->len == 0)
    return g_strdup_printf (claims ? _ ("Claiming %s joins the terminals at once.")
                                   : _ ("Cutting %s parts the terminals at once."),
                            move);
  if (move != NULL)
    return g_strdup_printf (claims ? _ ("After claiming %s, Short has two spanning trees.")
                                   : _ ("After cutting %s, Cut has two trees that both need e*."),
                            move);
  return g_strdup (claims
                       ? _ ("Short has two spanning trees, and wins whatever Cut does.")
                       : _ ("Cut has two trees that both need e*, and wins whatever Short does."));
}

void
ssg_study_proof (const SsgStudy *study, SsgCaption *caption)
{
  SsgOverlay *overlay = study->overlay;
  SsgEdge assumed =
      study->verdict->winner == study->position->to_move ? choose_first_move (study) : SSG_NONE;
  g_autoptr (SsgPosition) position = assumed != SSG_NONE
                                         ? ssg_position_new_child (study->position, assumed)
                                         : ssg_position_copy (study->position);
  g_autoptr (SsgProof) proof = find_proof (study, position);

  if (proof == NULL)
    return;

  overlay->assumed = assumed;
  caption->finding = describe_proof (proof, position->board, assumed);
  if (assumed != SSG_NONE)
    {
      ssg_overlay_mark (overlay, assumed, SSG_SYMBOL_ASSUMED);
      caption->keys[SSG_SYMBOL_ASSUMED] = _ ("The first move");
    }
  if (proof->sets[0]->len == 0)
    return;

  shade_claimed (position, overlay, caption);
  for (guint tree = 0; tree < 2; tree++)
    for (guint i = 0; i < proof->sets[tree]->len; i++)
      ssg_overlay_mark (overlay, ssg_edges_get (proof->sets[tree], i), SSG_SYMBOL_TREE_A + tree);

  /* Cut lets Short have whatever is in neither tree. */
  for (SsgEdge e = 0; proof->owner == SSG_SIDE_CUT && e < position->board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_NONE && !ssg_overlay_has (overlay, e, SSG_SYMBOL_TREE_A)
        && !ssg_overlay_has (overlay, e, SSG_SYMBOL_TREE_B))
      ssg_overlay_mark (overlay, e, SSG_SYMBOL_CONTRACTED);

  overlay->prover = proof->owner;
  caption->keys[SSG_SYMBOL_VIRTUAL] = proof->owner == SSG_SIDE_CUT
                                          ? _ ("Virtual edge, in both trees")
                                          : _ ("Virtual edge, in neither tree");
  caption->keys[SSG_SYMBOL_REASON] = proof->owner == SSG_SIDE_CUT
                                         ? _ ("Circuit of the edge pointed at")
                                         : _ ("Gap of the edge pointed at");
  caption->keys[SSG_SYMBOL_REPLY] = _ ("The reply");
}

static char *
describe_step (const SsgStudy *study, const SsgExchange *exchange, guint n_shared)
{
  const SsgOverlay *overlay = study->overlay;
  GString *text = g_string_new (NULL);

  if (exchange == NULL)
    g_string_append (text, _ ("At the start, both trees are the same."));
  else
    {
      const SsgBoard *board = study->position->board;
      g_autofree char *entered =
          ssg_board_describe_edge (board, study->graph->origin[exchange->entered]);
      g_autofree char *left = ssg_board_describe_edge (board, study->graph->origin[exchange->left]);

      g_string_append_printf (text, _ ("Exchange %u of %u: tree %c takes %s in place of %s."),
                              overlay->step, overlay->n_steps, 'A' + exchange->tree, entered, left);
    }

  g_string_append_c (text, ' ');
  g_string_append_printf (text,
                          overlay->step < overlay->n_steps
                              ? ngettext ("They share %u edge.", "They share %u edges.", n_shared)
                              : ngettext ("They share %u edge, and are maximally distant.",
                                          "They share %u edges, and are maximally distant.",
                                          n_shared),
                          n_shared);
  return g_string_free (text, FALSE);
}

void
ssg_study_algorithm (const SsgStudy *study, SsgCaption *caption)
{
  const SsgGraph *graph = study->graph;
  const guint32 both = 1 << SSG_SYMBOL_TREE_A | 1 << SSG_SYMBOL_TREE_B;
  SsgOverlay *overlay = study->overlay;
  g_autofree guint8 *in_start = ssg_bytes_new (graph->n_edges, FALSE);
  g_autoptr (GArray) exchanges = NULL;
  const SsgExchange *last = NULL;
  guint n_shared = 0;

  if (graph->n_edges > MAX_EDGES_TO_TRACE)
    {
      caption->finding = g_strdup_printf (
          _ ("The algorithm can be watched on up to %u free edges."), MAX_EDGES_TO_TRACE);
      return;
    }

  exchanges = ssg_exchanges_trace (graph, in_start);
  overlay->n_steps = exchanges->len;
  overlay->step = MIN (study->query->step, exchanges->len);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    overlay->symbols[graph->origin[e]] |= in_start[e] ? both : 0;
  for (guint i = 0; i < overlay->step; i++)
    {
      last = &g_array_index (exchanges, SsgExchange, i);
      overlay->symbols[graph->origin[last->entered]] ^= 1u << (SSG_SYMBOL_TREE_A + last->tree);
      overlay->symbols[graph->origin[last->left]] ^= 1u << (SSG_SYMBOL_TREE_A + last->tree);
    }
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    n_shared += (overlay->symbols[graph->origin[e]] & both) == both;
  if (last != NULL)
    {
      ssg_overlay_mark (overlay, graph->origin[last->entered], SSG_SYMBOL_ENTERED);
      ssg_overlay_mark (overlay, graph->origin[last->left], SSG_SYMBOL_LEFT);
    }

  shade_claimed (study->position, overlay, caption);
  caption->finding = describe_step (study, last, n_shared);
  caption->keys[SSG_SYMBOL_SHARED] = _ ("In both trees");
  caption->keys[SSG_SYMBOL_ENTERED] = _ ("Has just entered");
  caption->keys[SSG_SYMBOL_LEFT] = _ ("Has just left");
}
