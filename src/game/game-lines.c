/* The lines of play that were replaced. */
#include "game/game-private.h"

#define MAX_LINES 4

/* A line that is only the start of another adds nothing. */
static void
keep (SsgGame *self, GArray *moves)
{
  for (guint i = self->lines->len; i-- > 0;)
    {
      const GArray *line = self->lines->pdata[i];
      guint n_common = ssg_edges_count_common (line, moves);

      if (n_common == moves->len)
        return;
      if (n_common == line->len)
        g_ptr_array_remove_index (self->lines, i);
    }

  /* The oldest line is the game as it was first played, so it stays. */
  if (self->lines->len == MAX_LINES)
    g_ptr_array_remove_index (self->lines, 1);
  g_ptr_array_add (self->lines, g_array_copy (moves));
}

void
ssg_game_keep_line (SsgGame *self, SsgEdge edge)
{
  const SsgRecord *record = self->record;

  if (record->cursor + 1 < record->moves->len
      || (record->cursor < record->moves->len
          && ssg_edges_get (record->moves, record->cursor) != edge))
    keep (self, record->moves);
}

const GPtrArray *
ssg_game_get_lines (SsgGame *self)
{
  return self->lines;
}

void
ssg_game_take_up_line (SsgGame *self, guint index)
{
  g_autoptr (GArray) present = NULL;

  if (index >= self->lines->len)
    return;

  present = self->record->moves;
  self->record->moves = g_ptr_array_steal_index (self->lines, index);
  self->record->cursor = self->record->moves->len;
  self->is_lent = FALSE;
  if (ssg_edges_count_common (present, self->record->moves) < present->len)
    g_ptr_array_insert (self->lines, (int) index, g_steal_pointer (&present));
  ssg_game_jump (self);
}
