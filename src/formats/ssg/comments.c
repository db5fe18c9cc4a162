/* A comment belongs to the statement on its line, or else to the next one. Each statement gets a
 * key that does not depend on its place in the file: an edge is known by its ends, and a move, a
 * note or a mark by the moves that lead to it. Statements that are alike in that are numbered. */
#include "formats/ssg/comments.h"

#include "core/study.h"
#include "formats/io/text.h"
#include "formats/ssg/words.h"

#define KEY_OF_TOP "ssg 1"
#define NAME_PREFIX "#:name "

typedef struct
{
  char *key; /* NULL below the last statement, or if its own is gone */
  char *text;
  gboolean is_beside;
} Comment;

typedef struct
{
  GHashTable *counts; /* of the keys so far, without their numbers */
  GPtrArray *words;

  /* For each open line of play, a hash of its moves, with and without the last. */
  guint64 after[SSG_MAX_NESTING + 1], before[SSG_MAX_NESTING + 1];
  guint level;

  /* If these are set, the keys are those that the statements have on an edited board. */
  GHashTable *names;
  const GArray *edges;
  guint n_edges; /* so far */
} Namer;

static Namer
namer_new (void)
{
  return (Namer){ .counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                  .words = g_ptr_array_new () };
}

static void
namer_clear (Namer *self)
{
  g_hash_table_unref (self->counts);
  g_ptr_array_unref (self->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Namer, namer_clear)

static const char *
get_word (const Namer *self, guint index)
{
  return index < self->words->len ? self->words->pdata[index] : "";
}

/* These two give NULL and 0 for what is gone. */
static const char *
get_name (const Namer *self, guint index)
{
  return self->names != NULL ? g_hash_table_lookup (self->names, get_word (self, index))
                             : get_word (self, index);
}

static guint32
renumber (const Namer *self, guint32 number)
{
  return self->edges != NULL ? ssg_edges_get (self->edges, number - 1) + 1 : number;
}

static guint32
get_edge_number (const Namer *self, guint index)
{
  return renumber (self, g_ascii_strtoull (get_word (self, index), NULL, 10));
}

static char *
describe_statement (Namer *self)
{
  g_autofree char *keyword = g_ascii_strdown (get_word (self, 0), -1);
  guint64 *line = &self->after[self->level];

  if (g_str_equal (keyword, "vertex"))
    return g_strjoin (" ", keyword, get_name (self, 1), NULL);
  if (g_str_equal (keyword, "label"))
    return g_strdup_printf ("label %u", get_edge_number (self, 1));
  if (g_str_equal (keyword, "edge"))
    return renumber (self, ++self->n_edges) != 0
               ? g_strjoin ("\n", keyword, get_name (self, 1), get_name (self, 2), NULL)
               : NULL;
  if (g_str_equal (keyword, "setup") || g_str_equal (keyword, "player"))
    return g_strdup_printf ("%s %c", keyword, g_ascii_tolower (*get_word (self, 1)));

  if (g_str_equal (keyword, "pencil"))
    return g_strdup_printf ("pencil %c", g_ascii_tolower (*get_word (self, 1)));

  if (g_str_equal (keyword, "branch") && self->level < SSG_MAX_NESTING)
    {
      line[1] = self->before[self->level++];
      return NULL;
    }
  if (g_str_equal (keyword, "move"))
    {
      self->before[self->level] = *line;
      *line = (*line + get_edge_number (self, 2) + 1) * 0x9e3779b97f4a7c15u;
      *line ^= *line >> 32;
    }
  else if (g_str_equal (keyword, "end") && self->level > 0)
    self->level--;
  else if (g_str_equal (keyword, "mark"))
    return g_strdup_printf ("mark %c %c %" G_GUINT64_FORMAT, g_ascii_tolower (*get_word (self, 1)),
                            g_ascii_tolower (*get_word (self, 2)), *line);
  else if (!g_str_equal (keyword, "note"))
    return g_steal_pointer (&keyword);
  return g_strdup_printf ("%s %" G_GUINT64_FORMAT, keyword, *line);
}

/* The key of the statement on @line, which is overwritten; NULL if it has none. A branch has none,
 * so its comments go to its first move. */
static char *
name_line (Namer *self, char *line, const char **comment)
{
  char *kind;
  guint count;

  *comment = ssg_words_split_statement (line, self->words, NULL);
  kind = *comment != NULL && self->words->len > 0 ? describe_statement (self) : NULL;
  if (kind == NULL)
    return NULL;

  count = GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, kind)) + 1;
  g_hash_table_replace (self->counts, kind, GUINT_TO_POINTER (count));
  return g_strdup_printf ("%s %u", kind, count);
}

static void
comment_clear (gpointer data)
{
  g_free (((Comment *) data)->key);
  g_free (((Comment *) data)->text);
}

void
ssg_comments_append_name (GString *text, SsgSide side, const char *name)
{
  g_string_append_printf (text, NAME_PREFIX "%s", ssg_side_keywords[side]);
  ssg_words_append_name (text, name);
  g_string_append_c (text, '\n');
}

/* Returns FALSE for an ordinary @comment. */
static gboolean
read_name (const char *comment, SsgSeat people[2])
{
  g_autoptr (GPtrArray) words = NULL;
  g_autofree char *rest = NULL;
  const char *end;
  int side;

  if (!g_str_has_prefix (comment, NAME_PREFIX))
    return FALSE;

  words = g_ptr_array_new ();
  rest = g_strchomp (g_strdup (comment + strlen (NAME_PREFIX)));
  end = ssg_words_split_statement (rest, words, NULL);
  if (end == NULL || *end != '\0' || words->len != 2)
    return FALSE;

  side = ssg_keyword_parse (ssg_side_keywords, words->pdata[0], NULL);
  if (side >= 0)
    people[side] = ssg_seat_for_person (words->pdata[1]);
  return side >= 0;
}

GArray *
ssg_comments_find (const char *text, SsgSeat people[2])
{
  g_autoptr (GArray) comments = g_array_new (FALSE, FALSE, sizeof (Comment));
  const char *last_mark = strrchr (text, '#');
  g_auto (Namer) namer = namer_new ();
  gboolean is_at_top = TRUE;
  guint n_placed = 0;

  g_array_set_clear_func (comments, comment_clear);
  while (last_mark != NULL && *text != '\0' && (text <= last_mark || n_placed < comments->len))
    {
      g_autofree char *line = g_strndup (text, strcspn (text, "\n"));
      g_autofree char *key = NULL;
      const char *comment;

      text += strlen (line);
      text += *text == '\n' ? 1 : 0;
      key = name_line (&namer, line, &comment);
      if (comment != NULL && *comment != '\0' && !read_name (comment, people))
        g_array_append_vals (comments,
                             &(Comment){ NULL, g_strchomp (g_strdup (comment)), key != NULL }, 1);
      for (; key != NULL && n_placed < comments->len; n_placed++)
        {
          Comment *waiting = &g_array_index (comments, Comment, n_placed);

          waiting->key = g_strdup (is_at_top && !waiting->is_beside ? KEY_OF_TOP : key);
        }
      is_at_top &= key == NULL;
    }
  return comments->len > 0 ? g_steal_pointer (&comments) : NULL;
}

/* The key of the line at the start of @text. */
static char *
name_first_line (Namer *self, const char *text)
{
  g_autofree char *line = g_strndup (text, strcspn (text, "\n"));

  return name_line (self, line, &(const char *){ NULL });
}

GArray *
ssg_comments_revise (const GArray *comments, const char *text, GHashTable *names,
                     const GArray *edges)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_auto (Namer) before = namer_new ();
  g_auto (Namer) after = namer_new ();
  GArray *revised = g_array_copy ((GArray *) comments);

  after.names = names;
  after.edges = edges;
  for (; *text != '\0'; text = strchr (text, '\n') + 1)
    {
      char *old = name_first_line (&before, text), *key = name_first_line (&after, text);

      g_hash_table_insert (keys, old != NULL ? old : g_strdup (""), key);
    }

  g_array_set_clear_func (revised, comment_clear);
  for (guint i = 0; i < revised->len; i++)
    {
      Comment *comment = &g_array_index (revised, Comment, i);

      if (comment->key != NULL)
        comment->key = g_strdup (g_hash_table_lookup (keys, comment->key));
      comment->text = g_strdup (comment->text);
    }
  return revised;
}

/* Appends a @line with its @comments. A title would take in one that stood beside it. */
static void
append_line (GString *out, const char *line, const GPtrArray *comments)
{
  const Comment *last = comments != NULL ? comments->pdata[comments->len - 1] : NULL;
  gboolean fits_beside = last != NULL && last->is_beside && !g_str_has_prefix (line, "title ")
                         && strlen (line) + strlen (last->text) + 2 <= SSG_MAX_LINE_BYTES;

  for (guint i = 0; comments != NULL && i < comments->len - (fits_beside ? 1 : 0); i++)
    g_string_append_printf (out, "%s\n", ((Comment *) comments->pdata[i])->text);
  g_string_append (out, line);
  if (fits_beside)
    g_string_append_printf (out, "  %s", last->text);
  g_string_append_c (out, '\n');
}

GString *
ssg_comments_insert (const GArray *comments, const char *text)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  Comment *all = (Comment *) comments->data;
  g_auto (Namer) namer = namer_new ();
  GString *out = g_string_new (NULL);

  for (Comment *comment = all; comment < all + comments->len; comment++)
    {
      if (comment->key == NULL)
        continue;
      if (!g_hash_table_contains (waiting, comment->key))
        g_hash_table_insert (waiting, comment->key, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (waiting, comment->key), comment);
    }

  for (; *text != '\0' && g_hash_table_size (waiting) > 0; text = strchr (text, '\n') + 1)
    {
      g_autofree char *line = g_strndup (text, strcspn (text, "\n"));
      g_autofree char *key = name_first_line (&namer, text);

      append_line (out, line, key != NULL ? g_hash_table_lookup (waiting, key) : NULL);
      if (key != NULL)
        g_hash_table_remove (waiting, key);
    }
  g_string_append (out, text);

  for (Comment *comment = all; comment < all + comments->len; comment++)
    if (comment->key == NULL || g_hash_table_contains (waiting, comment->key))
      g_string_append_printf (out, "%s\n", comment->text);
  return out;
}
