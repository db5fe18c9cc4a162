#include "formats/ssg/comments.h"
#include "formats/ssg/ssg.h"
#include "formats/ssg/words.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define SETUP_EDGES_PER_LINE 16
#define MARKS_PER_LINE 16

static guint
choose_version (const SsgRecord *record)
{
  if (record->pencil != NULL || record->board->n_terminals > 2)
    return 3;
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (g_str_has_prefix (ssg_seat_get_keyword (record->seats[side]), "level-"))
      return 2;
  return record->study != NULL || record->board->labels != NULL ? 2 : 1;
}

/* "all" gives the terminals in the order of the vertices, so it serves only if that is theirs. */
static void
write_terminals (GString *text, const SsgBoard *board)
{
  gboolean is_all = board->n_terminals > 2 && board->n_terminals == board->n_vertices;

  for (guint32 i = 0; is_all && i < board->n_terminals; i++)
    is_all = board->terminals[i] == i;
  g_string_append (text, is_all ? "terminals all" : "terminals");
  for (guint32 i = 0; !is_all && i < board->n_terminals; i++)
    ssg_words_append_name (text, board->names[board->terminals[i]]);
  g_string_append_c (text, '\n');
}

static void
write_header (GString *text, const SsgBoard *board, guint version)
{
  g_string_append_printf (text, "ssg %u\n", version);
  if (board->title != NULL)
    {
      g_string_append (text, "title");
      ssg_words_append_title (text, board->title);
      g_string_append_c (text, '\n');
    }
  g_string_append_printf (text, "rules %s\nfirst %s\n", ssg_rules_keywords[board->rules],
                          ssg_side_keywords[board->first]);
  write_terminals (text, board);
}

static void
write_graph (GString *text, const SsgBoard *board)
{
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      g_string_append (text, "vertex");
      ssg_words_append_name (text, board->names[v]);
      if (!isnan (board->points[v].x))
        g_string_append_printf (text, " %s %s", ssg_real_to_text (board->points[v].x).text,
                                ssg_real_to_text (board->points[v].y).text);
      g_string_append_c (text, '\n');
    }

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      g_string_append (text, "edge");
      ssg_words_append_name (text, board->names[board->ends[e].u]);
      ssg_words_append_name (text, board->names[board->ends[e].v]);
      if (board->weights[e] != SSG_WEIGHT_ONE)
        g_string_append_printf (text, " %s", ssg_weight_to_text (board->weights[e]).text);
      g_string_append_c (text, '\n');
    }
}

static void
write_labels (GString *text, const SsgBoard *board)
{
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (ssg_board_get_label (board, e) != NULL)
      {
        g_string_append_printf (text, "label %u", e + 1);
        ssg_words_append_name (text, board->labels[e]);
        g_string_append_c (text, '\n');
      }
}

static void
write_setup (GString *text, const SsgBoard *board, SsgSide side)
{
  guint count = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (board->setup[e] == side)
      {
        if (count % SETUP_EDGES_PER_LINE == 0)
          g_string_append_printf (text, "%ssetup %s", count > 0 ? "\n" : "",
                                  ssg_side_keywords[side]);
        g_string_append_printf (text, " %u", e + 1);
        count++;
      }
  if (count > 0)
    g_string_append_c (text, '\n');
}

static void
write_move (GString *text, const SsgRecord *record, guint index, SsgEdge edge)
{
  g_string_append_printf (text, "move %s %u\n",
                          ssg_side_keywords[ssg_record_get_mover (record, index)], edge + 1);
}

static void
write_marks (GString *text, const char *keyword, const SsgBoard *board, const GArray *marks)
{
  const SsgMark *all = (SsgMark *) marks->data;

  for (guint i = 0, count = 0; i < marks->len; i++)
    {
      if (count++ == 0)
        g_string_append_printf (text, "%s %s %s", keyword, ssg_mark_colour_keywords[all[i].colour],
                                all[i].is_vertex ? "vertex" : "edge");
      if (all[i].is_vertex)
        ssg_words_append_name (text, board->names[all[i].index]);
      else
        g_string_append_printf (text, " %u", all[i].index + 1);

      if (i + 1 == marks->len || count == MARKS_PER_LINE || all[i + 1].colour != all[i].colour
          || all[i + 1].is_vertex != all[i].is_vertex)
        {
          g_string_append_c (text, '\n');
          count = 0;
        }
    }
}

/* Each line of a note is a statement of its own, so a long one still fits. */
static void
write_note (GString *text, const char *note)
{
  g_auto (GStrv) lines = g_strsplit (note, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_string_append (text, "note ");
      ssg_text_append_quoted (text, *line);
      g_string_append_c (text, '\n');
    }
}

static void
write_study (GString *text, const SsgRecord *record)
{
  g_autoptr (GArray) rows = ssg_study_list_rows (record->study);
  guint level = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      SsgStudyRow row = g_array_index (rows, SsgStudyRow, i);
      const SsgStudyNode *node = ssg_study_get (record->study, row.node);

      for (; level + row.is_fork > row.level; level--)
        g_string_append (text, "end\n");
      if (row.is_fork)
        g_string_append (text, "branch\n");
      level = row.level;

      if (row.node != SSG_START)
        write_move (text, record, node->depth - 1, node->edge);
      if (node->note != NULL)
        write_note (text, node->note);
      if (node->marks != NULL)
        write_marks (text, "mark", record->board, node->marks);
    }
  for (; level > 0; level--)
    g_string_append (text, "end\n");
}

/* From within a variation, the cursor is saved where that leaves the main line. */
static void
write_moves (GString *text, const SsgRecord *record)
{
  g_autoptr (GArray) game = record->study != NULL ? ssg_study_get_line (record->study, SSG_START)
                                                  : g_array_ref (record->moves);
  guint cursor = MIN (record->cursor, ssg_edges_count_common (game, record->moves));

  if (record->study != NULL)
    write_study (text, record);
  else
    for (guint i = 0; i < game->len; i++)
      write_move (text, record, i, ssg_edges_get (game, i));
  if (cursor < game->len)
    g_string_append_printf (text, "undone %u\n", game->len - cursor);
}

static void
write_players (GString *text, const SsgRecord *record)
{
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      g_string_append_printf (text, "player %s %s", ssg_side_keywords[side],
                              ssg_seat_get_keyword (record->seats[side]));
      if (record->seats[side].engine != NULL)
        ssg_words_append_name (text, record->seats[side].engine);
      g_string_append_c (text, '\n');
      if (record->seats[side].name != NULL)
        ssg_comments_append_name (text, side, record->seats[side].name);
    }
}

static gboolean
is_within_limits (const GString *text)
{
  for (const char *line = text->str; *line != '\0'; line = strchr (line, '\n') + 1)
    if (ssg_words_is_too_long (line))
      return FALSE;
  return text->len <= SSG_MAX_FILE_BYTES;
}

char *
ssg_format_write_text (const SsgRecord *record, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  write_header (text, record->board, choose_version (record));
  write_graph (text, record->board);
  write_labels (text, record->board);
  write_setup (text, record->board, SSG_SIDE_SHORT);
  write_setup (text, record->board, SSG_SIDE_CUT);
  write_players (text, record);
  if (record->pencil != NULL)
    write_marks (text, "pencil", record->board, record->pencil);
  write_moves (text, record);
  if (record->comments != NULL)
    {
      g_autoptr (GString) bare = text;

      text = ssg_comments_insert (record->comments, bare->str);
    }

  if (!is_within_limits (text))
    return ssg_fail_null (error,
                          _ ("the names are too long: a file holds 256 MB, and a line 64 kB"));
  return g_string_free (g_steal_pointer (&text), FALSE);
}

GBytes *
ssg_format_write (const SsgRecord *record, GError **error)
{
  char *text = ssg_format_write_text (record, error);

  return text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
}
