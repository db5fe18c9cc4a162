#include "core/record.h"

SsgRecord *
ssg_record_new (SsgBoard *board)
{
  SsgRecord *self = g_new0 (SsgRecord, 1);

  self->board = ssg_board_ref (board);
  self->moves = ssg_edges_new ();
  return self;
}

SsgRecord *
ssg_record_copy (const SsgRecord *self)
{
  SsgRecord *copy = ssg_record_new (self->board);

  g_array_append_vals (copy->moves, self->moves->data, self->moves->len);
  copy->cursor = self->cursor;
  copy->study = ssg_study_ref (self->study);
  ssg_marks_set (&copy->pencil, self->pencil);
  ssg_record_share_comments (copy, self);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    copy->seats[side] = self->seats[side];
  return copy;
}

void
ssg_record_free (SsgRecord *self)
{
  ssg_board_unref (self->board);
  g_array_unref (self->moves);
  ssg_study_unref (self->study);
  g_clear_pointer (&self->pencil, g_array_unref);
  g_clear_pointer (&self->comments, g_array_unref);
  g_free (self);
}

gboolean
ssg_record_equal (const SsgRecord *a, const SsgRecord *b)
{
  if (a->board != b->board || a->study != b->study || a->cursor != b->cursor
      || a->moves->len != b->moves->len || !ssg_pencil_equal (a->pencil, b->pencil))
    return FALSE;

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (!ssg_seat_equal (a->seats[side], b->seats[side]))
      return FALSE;
  return ssg_edges_count_common (a->moves, b->moves) == a->moves->len;
}

void
ssg_record_share_comments (SsgRecord *self, const SsgRecord *other)
{
  g_clear_pointer (&self->comments, g_array_unref);
  self->comments = other->comments != NULL ? g_array_ref (other->comments) : NULL;
}

void
ssg_record_push (SsgRecord *self, SsgEdge edge)
{
  g_array_set_size (self->moves, self->cursor);
  ssg_edges_add (self->moves, edge);
  self->cursor++;
  g_clear_pointer (&self->study, ssg_study_unref);
}

void
ssg_record_set_study (SsgRecord *self, SsgStudy *study, guint32 node)
{
  G_GNUC_UNUSED g_autoptr (SsgStudy) old = self->study;

  g_array_unref (self->moves);
  self->moves = ssg_study_get_line (study, node);
  self->cursor = ssg_study_get (study, node)->depth;
  self->study = ssg_study_is_bare (study, SSG_START) ? NULL : ssg_study_ref (study);
}

SsgStudy *
ssg_record_copy_study (const SsgRecord *self)
{
  return self->study != NULL ? ssg_study_copy (self->study) : ssg_study_new (self->moves);
}

guint32
ssg_record_get_node (const SsgRecord *self)
{
  return ssg_study_find (self->study, self->moves, self->cursor);
}

const char *
ssg_record_get_note (const SsgRecord *self)
{
  return self->study != NULL ? ssg_study_get (self->study, ssg_record_get_node (self))->note : NULL;
}

GArray *
ssg_record_get_marks (const SsgRecord *self)
{
  return self->study != NULL ? ssg_study_get (self->study, ssg_record_get_node (self))->marks
                             : NULL;
}

SsgPosition *
ssg_record_get_position (const SsgRecord *self, guint n_moves)
{
  g_return_val_if_fail (n_moves <= self->moves->len, NULL);

  return ssg_position_new_after (self->board, (SsgEdge *) (gpointer) self->moves->data, n_moves,
                                 NULL, NULL);
}
