#include "formats/ssg/moves.h"

#include "core/endings.h"

#include <glib/gi18n.h>

/* A branch that goes on after Short has connected, as the full weighted rules allow, takes a pass
 * over the board. */
#define MAX_BRANCHES_TIMES_EDGES 1000000000u

/* A move as it is written. The first stands for the start. */
typedef struct
{
  SsgSide side;
  SsgEdge edge;
  guint32 parent;
  guint line, level, depth;
  guint32 node; /* in the study */
} Move;

/* A line that is open: the main line, or a branch. */
typedef struct
{
  guint32 last;
  guint n_moves, line;
} Open;

/* A note, or a mark. */
typedef struct
{
  guint32 move;
  guint line;
  const char *note;
  SsgMark mark;
  const char *name;
} Remark;

struct SsgMovesReader
{
  SsgSource *source;
  GArray *moves, *remarks, *pencil;
  GArray *ends; /* the last move of each branch */
  Open open[SSG_MAX_NESTING + 1];
  guint level;
};

SsgMovesReader *
ssg_moves_reader_new (SsgSource *source)
{
  SsgMovesReader *self = g_new0 (SsgMovesReader, 1);

  self->source = source;
  self->moves = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Move)), 1);
  self->remarks = g_array_new (FALSE, FALSE, sizeof (Remark));
  self->pencil = g_array_new (FALSE, FALSE, sizeof (Remark));
  self->ends = ssg_edges_new ();
  return self;
}

void
ssg_moves_reader_free (SsgMovesReader *self)
{
  g_array_unref (self->moves);
  g_array_unref (self->remarks);
  g_array_unref (self->pencil);
  g_array_unref (self->ends);
  g_free (self);
}

static Move *
get_move (const SsgMovesReader *self, guint32 index)
{
  return &g_array_index (self->moves, Move, index);
}

gboolean
ssg_moves_reader_add (SsgMovesReader *self, SsgSide side, SsgEdge edge, GError **error)
{
  Open *open = &self->open[self->level];
  const Move move = { side,        edge,
                      open->last,  self->source->line,
                      self->level, get_move (self, open->last)->depth + 1,
                      SSG_START };

  if (self->moves->len > SSG_MAX_BOARD_SIZE)
    return ssg_fail (error, _ ("too many moves; the limit is %u"), SSG_MAX_BOARD_SIZE);

  open->last = self->moves->len;
  open->n_moves++;
  g_array_append_val (self->moves, move);
  return TRUE;
}

static gboolean
refuse_nesting (GError **error)
{
  return ssg_fail (error, _ ("branches nest too deeply; the limit is %u levels"), SSG_MAX_NESTING);
}

gboolean
ssg_moves_reader_branch (SsgMovesReader *self, GError **error)
{
  const Open *outer = &self->open[self->level];

  if (outer->n_moves == 0)
    return ssg_fail (error, _ ("a branch replaces the move before it, and there is none"));
  if (self->level == SSG_MAX_NESTING)
    return refuse_nesting (error);

  self->open[++self->level] = (Open){ get_move (self, outer->last)->parent, 0, self->source->line };
  return TRUE;
}

gboolean
ssg_moves_reader_end (SsgMovesReader *self, GError **error)
{
  if (self->level == 0)
    return ssg_fail (error, _ ("this “end” has no “branch” before it"));

  if (self->open[self->level].n_moves > 0)
    ssg_edges_add (self->ends, self->open[self->level].last);
  self->level--;
  return TRUE;
}

void
ssg_moves_reader_note (SsgMovesReader *self, const char *text)
{
  const Remark note = { self->open[self->level].last, self->source->line, .note = text };

  g_array_append_val (self->remarks, note);
}

gboolean
ssg_moves_reader_mark (SsgMovesReader *self, SsgMark mark, const char *name, gboolean is_pencil,
                       GError **error)
{
  const Remark remark = { self->open[self->level].last, self->source->line, NULL, mark, name };
  GArray *list = is_pencil ? self->pencil : self->remarks;
  guint limit = (is_pencil ? 2 : 1) * SSG_MAX_BOARD_SIZE;

  if (list->len >= limit)
    return ssg_fail (error, _ ("too many marks; the limit is %u"), limit);

  g_array_append_val (list, remark);
  return TRUE;
}

/* Fills @record with the line that ends in the move @last, if that line is legal.
 *
 * The moves are played up to the first that is out of turn. An illegal one before that lowers n to
 * its own index, so n ends at the earliest fault of either kind. */
static gboolean
check_line (SsgMovesReader *self, guint32 last, SsgRecord *record, GError **error)
{
  g_autoptr (GPtrArray) backward = g_ptr_array_new ();
  g_autoptr (SsgPosition) end = NULL;
  guint n = 0;

  for (guint32 i = last; i != 0; i = get_move (self, i)->parent)
    g_ptr_array_add (backward, get_move (self, i));
  record->cursor = 0;
  g_array_set_size (record->moves, 0);
  for (; n < backward->len; n++)
    {
      const Move *move = backward->pdata[backward->len - 1 - n];

      if (move->side != ssg_record_get_mover (record, n))
        break;
      ssg_record_push (record, move->edge);
    }

  end = ssg_position_new_after (record->board, (SsgEdge *) (gpointer) record->moves->data, n, &n,
                                error);
  if (n == backward->len)
    return TRUE;

  self->source->line = ((Move *) backward->pdata[backward->len - 1 - n])->line;
  if (end != NULL && ssg_position_is_over (end))
    return ssg_fail (error, _ ("the game has already ended"));
  if (end != NULL)
    return ssg_fail (error, _ ("this move is out of turn: %s is to move"),
                     ssg_side_get_name (end->to_move));
  return FALSE;
}

/* The outer lines go in first. So where a branch starts with the very move that it replaces, it is
 * the branch that leaves the line later, and not the other way round. */
static void
add_moves (SsgMovesReader *self, SsgStudy *study)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new (ssg_ends_hash, ssg_ends_equal);
  g_autofree SsgEnds *keys = g_new (SsgEnds, self->moves->len); /* a parent and an edge */
  g_autofree guint32 *last_children = ssg_indices_new (self->moves->len);
  guint n_added = 1;

  for (guint level = 0; n_added < self->moves->len; level++)
    for (guint32 i = 1; i < self->moves->len; i++)
      {
        Move *move = get_move (self, i);
        guint32 parent = get_move (self, move->parent)->node;

        if (move->level != level)
          continue;
        n_added++;
        keys[i] = (SsgEnds){ parent, move->edge };
        move->node = GPOINTER_TO_UINT (g_hash_table_lookup (nodes, &keys[i]));
        if (move->node != SSG_START)
          continue;
        move->node = ssg_study_append (study, parent, last_children[parent], move->edge);
        last_children[parent] = move->node;
        g_hash_table_insert (nodes, &keys[i], GUINT_TO_POINTER (move->node));
      }
}

/* Only the lines that may be illegal are played through, and that finds the first fault. */
static gboolean
check_branches (SsgMovesReader *self, const SsgStudy *study, const SsgRecord *game, GError **error)
{
  g_autoptr (SsgRecord) branch = ssg_record_new (game->board);
  const SsgBoard *board = game->board;
  guint n_left = MAX_BRANCHES_TIMES_EDGES / MAX (board->n_edges, board->n_vertices), limit = n_left;
  g_autofree guint8 *endings = NULL;

  for (guint32 i = 1; i < self->moves->len; i++)
    if (get_move (self, i)->edge >= board->n_edges
        || get_move (self, i)->side != ssg_record_get_mover (game, get_move (self, i)->depth - 1))
      return check_line (self, i, branch, error);

  endings = ssg_study_find_endings (study, board);
  for (guint i = 0; i < self->ends->len; i++)
    {
      guint32 last = ssg_edges_get (self->ends, i);
      const Move *move = get_move (self, last);

      if (endings[get_move (self, move->parent)->node] == SSG_ENDING_NONE
          && endings[move->node] != SSG_ENDING_ILLEGAL)
        continue;
      self->source->line = move->line;
      if (n_left-- == 0)
        return ssg_fail (error, _ ("too many branches; the limit on a board of this size is %u"),
                         limit);
      if (!check_line (self, last, branch, error))
        return FALSE;
    }
  return TRUE;
}

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer self)
{
  return ssg_edge_compare (&get_move (self, ((const Remark *) a)->move)->node,
                           &get_move (self, ((const Remark *) b)->move)->node);
}

static gboolean
check_marks (SsgMovesReader *self, GArray *remarks, SsgBuilder *builder, const SsgBoard *board,
             GError **error)
{
  for (guint i = 0; i < remarks->len; i++)
    {
      Remark *remark = &g_array_index (remarks, Remark, i);

      self->source->line = remark->line;
      if (remark->name != NULL)
        remark->mark.index = ssg_builder_find_vertex (builder, remark->name);
      if (remark->name != NULL && remark->mark.index == SSG_NONE)
        return ssg_fail_on (error, _ ("no vertex is named “%s”"), remark->name);
      if (remark->name == NULL && remark->note == NULL
          && !ssg_edge_check (remark->mark.index, board->n_edges, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_pencil (SsgMovesReader *self, SsgRecord *record, GError **error)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));
  g_autofree guint8 *colours =
      ssg_bytes_new (self->pencil->len > 0 ? record->board->n_edges : 0, 0);

  for (guint i = 0; i < self->pencil->len; i++)
    {
      const Remark *remark = &g_array_index (self->pencil, Remark, i);

      self->source->line = remark->line;
      g_array_append_val (marks, remark->mark);
      if (remark->mark.is_vertex)
        continue;
      colours[remark->mark.index] |= 1u << remark->mark.colour;
      if (colours[remark->mark.index] != 1u << remark->mark.colour)
        return ssg_fail (error, _ ("edge %u is painted both red and green"),
                         remark->mark.index + 1);
    }
  record->pencil = ssg_marks_sort (marks);
  return TRUE;
}

/* Several notes on one position are the lines of one. GLib's sort keeps their order. */
static gboolean
add_remarks (SsgMovesReader *self, SsgStudy *study, GError **error)
{
  const Remark *remarks = (Remark *) self->remarks->data;
  g_autoptr (GString) note = g_string_new (NULL);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));

  g_array_sort_with_data (self->remarks, compare_nodes, self);
  for (guint i = 0; i < self->remarks->len; i++)
    {
      guint32 node = get_move (self, remarks[i].move)->node;

      if (remarks[i].note == NULL)
        g_array_append_val (marks, remarks[i].mark);
      else
        g_string_append_printf (note, "\n%s", remarks[i].note);
      if (i + 1 < self->remarks->len && get_move (self, remarks[i + 1].move)->node == node)
        continue;

      self->source->line = remarks[i].line;
      if (g_utf8_strlen (note->str, -1) > SSG_MAX_NOTE_LENGTH + 1)
        return ssg_fail (error, _ ("this note is too long; the limit is 10,000 characters"));
      ssg_study_set_note (study, node, note->str + MIN (note->len, 1));
      ssg_study_set_marks (study, node, marks);
      g_string_truncate (note, 0);
      g_array_set_size (marks, 0);
    }
  return TRUE;
}

gboolean
ssg_moves_reader_finish (SsgMovesReader *self, SsgBuilder *builder, SsgRecord *record,
                         GError **error)
{
  g_autoptr (SsgStudy) study = NULL;
  g_autoptr (GArray) rows = NULL;
  const SsgBoard *board = record->board;

  if (self->level > 0)
    {
      self->source->line = self->open[self->level].line;
      return ssg_fail (error, _ ("this “branch” has no “end”"));
    }

  if (!check_line (self, self->open[0].last, record, error)
      || !check_marks (self, self->remarks, builder, board, error)
      || !check_marks (self, self->pencil, builder, board, error)
      || !add_pencil (self, record, error))
    return FALSE;
  if (self->ends->len == 0 && self->remarks->len == 0)
    return TRUE;

  study = ssg_study_new (NULL);
  add_moves (self, study);
  if (!check_branches (self, study, record, error) || !add_remarks (self, study, error))
    return FALSE;
  rows = ssg_study_list_rows (study);
  if (rows == NULL)
    return refuse_nesting (error);

  /* A branch that repeats the game's last move and goes on would lengthen the game. */
  if (ssg_study_get (study, get_move (self, self->open[0].last)->node)->first_child != SSG_NONE)
    {
      self->source->line = get_move (self, self->open[0].last)->line;
      return ssg_fail (error, _ ("a branch repeats this last move and goes on; write it as part of "
                                 "the game"));
    }
  ssg_record_set_study (record, study, get_move (self, self->open[0].last)->node);
  return TRUE;
}
