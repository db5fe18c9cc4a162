#include "editor/revision.h"

#include "formats/ssg/comments.h"
#include "formats/ssg/ssg.h"

#include <glib/gi18n.h>

/* Any further ones are summed up. */
#define MAX_LOSSES_NAMED 8

static guint32
count_parts (const SsgBoard *board, gboolean is_vertex)
{
  return is_vertex ? board->n_vertices : board->n_edges;
}

static guint32 *
get_numbers (const SsgRevision *self, gboolean is_vertex)
{
  return &g_array_index (self->numbers[is_vertex], guint32, 0);
}

/* With all of the @old board gone. */
static SsgRevision *
revision_new (SsgBoard *board, const SsgBoard *old)
{
  SsgRevision *self = g_atomic_rc_box_new0 (SsgRevision);

  self->board = ssg_board_ref (board);
  for (int kind = 0; kind < 2; kind++)
    {
      self->numbers[kind] = ssg_edges_new ();
      for (guint32 i = 0; old != NULL && i < count_parts (old, kind); i++)
        ssg_edges_add (self->numbers[kind], SSG_NONE);
    }
  return self;
}

static void
revision_clear (SsgRevision *self)
{
  ssg_board_unref (self->board);
  g_array_unref (self->numbers[FALSE]);
  g_array_unref (self->numbers[TRUE]);
}

SSG_DEFINE_COUNTED (SsgRevision, ssg_revision, revision_clear)

SsgRevision *
ssg_revision_new (SsgBoard *board, const SsgBoard *old)
{
  SsgRevision *self = revision_new (board, old);
  guint32 *vertices = get_numbers (self, TRUE), *edges = get_numbers (self, FALSE);
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree guint8 *is_matched = g_new0 (guint8, board->n_edges + 1);

  /* A name that is missing gives 0 - 1, which is SSG_NONE. */
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    g_hash_table_insert (named, (char *) board->names[v], GUINT_TO_POINTER (v + 1));
  for (SsgVertex v = 0; v < self->numbers[TRUE]->len; v++)
    vertices[v] = GPOINTER_TO_UINT (g_hash_table_lookup (named, old->names[v])) - 1;

  for (SsgEdge e = 0; e < self->numbers[FALSE]->len; e++)
    for (SsgEdge f = 0; f < board->n_edges && edges[e] == SSG_NONE; f++)
      if (!is_matched[f] && board->ends[f].u == vertices[old->ends[e].u]
          && board->ends[f].v == vertices[old->ends[e].v])
        {
          edges[e] = f;
          is_matched[f] = TRUE;
        }
  return self;
}

SsgRevision *
ssg_revision_follow (const SsgRevision *self, SsgBoard *board, SsgVertex vertex, SsgEdge edge)
{
  SsgRevision *next = revision_new (board, NULL);
  const SsgEnds *ends = self->board->ends;

  for (int kind = 0; kind < 2; kind++)
    {
      g_autoptr (GArray) step = ssg_edges_new ();

      for (guint32 i = 0, n_kept = 0; i < count_parts (self->board, kind); i++)
        {
          gboolean is_gone =
              kind ? i == vertex : i == edge || ends[i].u == vertex || ends[i].v == vertex;

          ssg_edges_add (step, is_gone ? SSG_NONE : n_kept++);
        }
      for (guint32 i = 0; i < self->numbers[kind]->len; i++)
        {
          guint32 number = get_numbers (self, kind)[i];

          ssg_edges_add (next->numbers[kind],
                         number != SSG_NONE ? ssg_edges_get (step, number) : SSG_NONE);
        }
    }
  return next;
}

/* What was added before @applied stays without a number. Nothing of the game lies on it, since the
 * game rests while the editor is open. */
SsgRevision *
ssg_revision_rebase (const SsgRevision *self, const SsgRevision *applied)
{
  SsgRevision *rebased = revision_new (self->board, applied->board);

  for (int kind = 0; kind < 2; kind++)
    for (guint32 i = 0; i < self->numbers[kind]->len; i++)
      if (get_numbers (applied, kind)[i] != SSG_NONE)
        get_numbers (rebased, kind)[get_numbers (applied, kind)[i]] = get_numbers (self, kind)[i];
  return rebased;
}

/* What is lost. */

/* A move with all that follows it, or the marks on one edge or vertex. */
typedef struct
{
  guint32 node; /* SSG_NONE for the marks */
  SsgMark mark; /* of any colour */
  guint n_moves, n_notes, n_marks;
} Loss;

typedef struct
{
  Loss all[MAX_LOSSES_NAMED + 1];
  guint count;
} Losses;

static Loss *
find_loss (Losses *self, guint32 node, SsgMark mark)
{
  for (Loss *loss = self->all; loss < self->all + self->count; loss++)
    if (loss == &self->all[MAX_LOSSES_NAMED]
        || (loss->node == node && loss->mark.is_vertex == mark.is_vertex
            && loss->mark.index == mark.index))
      return loss;
  self->all[self->count] = (Loss){ .node = node, .mark = mark };
  return &self->all[self->count++];
}

static void
append_place (GString *text, const Loss *loss, const SsgStudy *study, const SsgBoard *board)
{
  g_autofree char *name = loss->mark.is_vertex ? ssg_isolate (board->names[loss->mark.index])
                                               : ssg_board_describe_edge (board, loss->mark.index);

  if (loss->node == SSG_NONE)
    /* Translators: an edge or a vertex. A number of marks follows. */
    g_string_append_printf (text, _ ("On %s:"), name);
  else
    /* Translators: a move's number and its edge. Numbers of moves, notes and marks follow. */
    g_string_append_printf (text,
                            ssg_study_find_fork (study, loss->node) == SSG_NONE
                                ? _ ("From move %u (%s) on:")
                                : _ ("In a variation, from move %u (%s) on:"),
                            ssg_study_get (study, loss->node)->depth, name);
}

static char *
describe_losses (const Losses *self, const SsgStudy *study, const SsgBoard *board)
{
  GString *text = g_string_new (NULL);

  for (const Loss *loss = self->all; loss < self->all + self->count; loss++)
    {
      const char *separator = loss->n_moves > 0 ? ", " : " ";

      g_string_append (text, loss > self->all ? "\n" : "");
      if (loss < &self->all[MAX_LOSSES_NAMED])
        append_place (text, loss, study, board);
      else
        g_string_append (text, _ ("Elsewhere:"));
      if (loss->n_moves > 0)
        g_string_append_printf (g_string_append_c (text, ' '),
                                ngettext ("%u move", "%u moves", loss->n_moves), loss->n_moves);
      if (loss->n_notes > 0)
        g_string_append_printf (g_string_append (text, separator),
                                ngettext ("%u note", "%u notes", loss->n_notes), loss->n_notes);
      if (loss->n_marks > 0)
        g_string_append_printf (g_string_append (text, separator),
                                ngettext ("%u mark", "%u marks", loss->n_marks), loss->n_marks);
    }
  return g_string_free (text, self->count == 0);
}

/* What stays. */

/* Says for each move on the way to @end whether it @is_legal. It is not if its edge is gone or
 * taken, if the game has ended, or after a move that is not. */
static void
mark_legal (const SsgRevision *self, const SsgStudy *old, guint32 end, guint8 *is_legal)
{
  g_autoptr (GArray) moves = ssg_study_get_moves (old, end);
  SsgEdge *edges = &g_array_index (moves, SsgEdge, 0);
  guint n_legal = moves->len;
  G_GNUC_UNUSED g_autoptr (SsgPosition) position = NULL;

  for (guint i = 0; i < moves->len; i++)
    edges[i] = get_numbers (self, FALSE)[edges[i]];
  position = ssg_position_new_after (self->board, edges, moves->len, &n_legal, NULL);
  for (guint32 node = end; node != SSG_START; node = ssg_study_get (old, node)->parent)
    is_legal[node] = ssg_study_get (old, node)->depth <= n_legal;
}

/* Those of @old, which may be NULL, that are still on the board. Counts the others, unless @losses
 * is NULL. */
static GArray *
carry_marks (const SsgRevision *self, const GArray *old, Losses *losses)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));

  for (guint i = 0; old != NULL && i < old->len; i++)
    {
      SsgMark before = g_array_index (old, SsgMark, i), mark = before;

      mark.index = get_numbers (self, before.is_vertex)[before.index];
      if (mark.index != SSG_NONE)
        g_array_append_val (marks, mark);
      else if (losses != NULL)
        find_loss (losses, SSG_NONE, before)->n_marks++;
    }
  return ssg_marks_sort (marks);
}

static void
carry_remarks (const SsgRevision *self, const SsgStudyNode *from, SsgStudy *study, guint32 node,
               Losses *losses)
{
  g_autoptr (GArray) marks = carry_marks (self, from->marks, losses);

  ssg_study_set_marks (study, node, marks);
  ssg_study_set_note (study, node, from->note != NULL ? from->note : "");
}

/* Fills the empty @study from the @old one of @game. Returns the new node of the last position of
 * the present line that stays. */
static guint32
carry_study (const SsgRevision *self, const SsgRecord *game, const SsgStudy *old, SsgStudy *study,
             Losses *losses)
{
  g_autoptr (GArray) rows = ssg_study_list_rows (old);
  g_autofree guint8 *is_legal = g_new0 (guint8, old->nodes->len);
  g_autofree guint32 *places = g_new0 (guint32, old->nodes->len);
  g_autofree Loss **lost_with = g_new0 (Loss *, old->nodes->len);
  guint32 end = ssg_study_find (old, game->moves, game->moves->len);

  /* With another first player, every move is out of turn. */
  is_legal[SSG_START] = TRUE;
  for (guint i = 0; i < rows->len && self->board->first == game->board->first; i++)
    if (ssg_study_get (old, g_array_index (rows, SsgStudyRow, i).node)->first_child == SSG_NONE)
      mark_legal (self, old, g_array_index (rows, SsgStudyRow, i).node, is_legal);

  /* A row comes after that of its parent, and after those of its elder siblings. */
  for (guint i = 0; i < rows->len; i++)
    {
      guint32 node = g_array_index (rows, SsgStudyRow, i).node;
      const SsgStudyNode *from = ssg_study_get (old, node);

      if (is_legal[node])
        {
          if (node != SSG_START)
            places[node] =
                ssg_study_add (study, places[from->parent], get_numbers (self, FALSE)[from->edge]);
          carry_remarks (self, from, study, places[node], losses);
          continue;
        }
      places[node] = places[from->parent];
      lost_with[node] = is_legal[from->parent]
                            ? find_loss (losses, node, (SsgMark){ .index = from->edge })
                            : lost_with[from->parent];
      lost_with[node]->n_moves++;
      lost_with[node]->n_notes += from->note != NULL;
      lost_with[node]->n_marks += from->marks != NULL ? from->marks->len : 0;
    }
  return places[end];
}

static GArray *
carry_comments (const SsgRevision *self, const SsgRecord *game)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *text = ssg_format_write_text (game, NULL);

  for (SsgVertex v = 0; v < game->board->n_vertices; v++)
    if (get_numbers (self, TRUE)[v] != SSG_NONE)
      g_hash_table_insert (names, (char *) game->board->names[v],
                           (char *) self->board->names[get_numbers (self, TRUE)[v]]);
  return ssg_comments_revise (game->comments, text != NULL ? text : "", names,
                              self->numbers[FALSE]);
}

SsgRecord *
ssg_revision_apply (const SsgRevision *self, const SsgRecord *game, char **losses)
{
  g_autoptr (SsgStudy) old = ssg_record_copy_study (game);
  g_autoptr (SsgStudy) study = ssg_study_new (NULL);
  g_autoptr (GArray) pencil = carry_marks (self, game->pencil, NULL);
  SsgRecord *record = ssg_record_copy (game);
  Losses lost = { .count = 0 };
  guint32 end = carry_study (self, game, old, study, &lost);

  ssg_board_unref (record->board);
  record->board = ssg_board_ref (self->board);
  ssg_marks_set (&record->pencil, pencil);
  ssg_record_set_study (record, study, end);
  record->cursor = MIN (record->cursor, game->cursor);
  if (game->comments != NULL)
    {
      g_array_unref (record->comments);
      record->comments = carry_comments (self, game);
    }
  if (losses != NULL)
    *losses = describe_losses (&lost, old, game->board);
  return record;
}
