#include "editor/editor.h"

#include "base/signals.h"
#include "boards/thinning.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_HISTORY 500
#define TIDY_SPACING 1.2

G_DEFINE_FINAL_TYPE (SsgEditor, ssg_editor, G_TYPE_OBJECT)

static guint edited_signal, changed_signal, arranged_signal, refused_signal;

/* For both kinds of work. */
typedef struct
{
  SsgBoard *board;
  const char *class;
  SsgDrawing *drawing;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  ssg_board_unref (request->board);
  g_clear_pointer (&request->drawing, ssg_drawing_unref);
  g_free (request);
}

static Request *
request_new (SsgBoard *board)
{
  return g_memdup2 (&(Request){ .board = ssg_board_ref (board) }, sizeof (Request));
}

static gboolean
classify (gpointer data, GCancellable *cancellable, GError **error)
{
  static const char *const classes[] = { N_ ("Short wins, whoever starts"),
                                         N_ ("Fair: whoever starts wins"),
                                         N_ ("Cut wins, whoever starts") };
  Request *request = data;
  g_autoptr (SsgPosition) position = ssg_position_new (request->board);

  if (position->winner == SSG_SIDE_CUT)
    request->class = request->board->n_terminals > 2 ? _ ("No route leads to every house yet")
                                                     : _ ("No route joins the terminals yet");
  else if (position->winner == SSG_SIDE_SHORT)
    request->class = _ ("The terminals are joined already");
  else
    request->class = _ (classes[ssg_board_find_class (request->board)]);
  return TRUE;
}

static void
classified (gpointer owner, gpointer data, const GError *error)
{
  SSG_EDITOR (owner)->class = ((Request *) data)->class;
  g_signal_emit (owner, changed_signal, 0);
}

SsgRevision *
ssg_editor_get_revision (SsgEditor *self)
{
  return self->history->pdata[self->cursor];
}

SsgBoard *
ssg_editor_get_board (SsgEditor *self)
{
  return ssg_editor_get_revision (self)->board;
}

static void
show_board (SsgEditor *self)
{
  static const SsgJobSteps steps = { classify, classified, request_free };
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new_in_place (ssg_editor_get_board (self));

  g_clear_pointer (&self->scene, ssg_scene_unref);
  self->scene = ssg_scene_new_plain (drawing);
  ssg_job_cancel (&self->tidy_job);
  ssg_job_start (&self->class_job, &steps, self, request_new (drawing->board));
  g_signal_emit (self, edited_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static SsgBoard *
make_blank (void)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();

  ssg_builder_set_point (builder, ssg_builder_add_vertex (builder, "s", NULL), 0, 0);
  ssg_builder_set_point (builder, ssg_builder_add_vertex (builder, "t", NULL), 5, 0);
  return ssg_builder_finish (builder, 0, 1);
}

/* Coordinates that suit the editor's grid are kept. */
static SsgBoard *
place_on_grid (SsgBoard *board, const SsgDrawing *drawing)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);
  double scale =
      ssg_point_distance (board->points[board->terminals[0]], board->points[board->terminals[1]])
      / ssg_point_distance (drawing->points[board->terminals[0]],
                            drawing->points[board->terminals[1]]);
  gboolean suits = scale * drawing->spacing > 0.6 && scale * drawing->spacing < 3;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    suits = suits && fabs (board->points[v].x) + fabs (board->points[v].y) < 1e6;
  if (!suits)
    ssg_draft_place (draft, drawing->points, 1 / drawing->spacing);
  return ssg_draft_finish (draft, NULL);
}

gboolean
ssg_editor_check_size (guint32 n_vertices, guint32 n_edges, GError **error)
{
  if (MAX (n_vertices, n_edges) <= SSG_EDITOR_MAX_SIZE)
    return TRUE;
  return ssg_fail (error, _ ("The editor takes up to %u edges and vertices"), SSG_EDITOR_MAX_SIZE);
}

SsgEditor *
ssg_editor_new (const SsgRevision *start, const SsgDrawing *drawing)
{
  SsgEditor *self = g_object_new (SSG_TYPE_EDITOR, NULL);

  self->saved = start != NULL ? place_on_grid (start->board, drawing) : make_blank ();
  g_ptr_array_add (self->history, start != NULL
                                      ? ssg_revision_follow (start, self->saved, SSG_NONE, SSG_NONE)
                                      : ssg_revision_new (self->saved, NULL));
  show_board (self);
  return self;
}

void
ssg_editor_select (SsgEditor *self, SsgSelection selection)
{
  self->selection = selection;
  self->gesture = NULL;
  g_signal_emit (self, changed_signal, 0);
}

/* @draft lacks what was @deleted. */
static gboolean
commit (SsgEditor *self, const SsgDraft *draft, SsgSelection deleted, gconstpointer gesture,
        GError **error)
{
  g_autoptr (SsgBoard) board = NULL;
  SsgRevision *revision;

  if (!ssg_editor_check_size (draft->vertices->len, draft->edges->len, error))
    return FALSE;
  board = ssg_draft_finish (draft, error);
  if (board == NULL)
    return FALSE;

  revision =
      ssg_revision_follow (ssg_editor_get_revision (self), board, deleted.vertex, deleted.edge);
  if (gesture == NULL || gesture != self->gesture)
    self->cursor++;
  self->gesture = gesture;
  g_ptr_array_set_size (self->history, (int) self->cursor);
  g_ptr_array_add (self->history, revision);

  /* The first board stays, so that Undo always leads back to it. */
  if (self->cursor > MAX_HISTORY)
    {
      g_ptr_array_remove_index (self->history, 1);
      self->cursor--;
    }
  show_board (self);
  return TRUE;
}

gboolean
ssg_editor_commit (SsgEditor *self, const SsgDraft *draft, gconstpointer gesture, GError **error)
{
  return commit (self, draft, SSG_NO_SELECTION, gesture, error);
}

static char *
find_free_name (const SsgBoard *board)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_add (names, "s");
  g_hash_table_add (names, "t");
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    g_hash_table_add (names, (char *) board->names[v]);
  for (guint i = 0;; i++)
    {
      g_autofree char *name =
          i < 26 ? g_strdup_printf ("%c", 'a' + i) : g_strdup_printf ("v%u", i - 25);

      if (!g_hash_table_contains (names, name))
        return g_steal_pointer (&name);
    }
}

gboolean
ssg_editor_add (SsgEditor *self, SsgVertex from, SsgVertex to, SsgPoint point, GError **error)
{
  const SsgBoard *board = ssg_editor_get_board (self);
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);
  g_autofree char *name = find_free_name (board);
  const SsgDraftVertex vertex = { name, point };
  const SsgDraftEdge edge = {
    { from, to != SSG_NONE ? to : board->n_vertices }, SSG_WEIGHT_ONE, SSG_SIDE_NONE, NULL
  };
  SsgSelection added = to == SSG_NONE ? (SsgSelection){ board->n_vertices, SSG_NONE }
                                      : (SsgSelection){ SSG_NONE, board->n_edges };

  if (to == SSG_NONE)
    g_array_append_val (draft->vertices, vertex);
  if (from != SSG_NONE)
    g_array_append_val (draft->edges, edge);
  if (!ssg_editor_commit (self, draft, NULL, error))
    return FALSE;
  ssg_editor_select (self, added);
  return TRUE;
}

void
ssg_editor_move (SsgEditor *self, SsgPoint point)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (ssg_editor_get_board (self));

  if (self->selection.vertex == SSG_NONE
      || ssg_drawing_find_vertex (self->scene->drawing, point, 0.005) != SSG_NONE)
    return;
  ssg_draft_get_vertex (draft, self->selection.vertex)->point = point;
  ssg_editor_commit (self, draft, &self->selection, NULL);
}

void
ssg_editor_make_terminal (SsgEditor *self, guint which)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (ssg_editor_get_board (self));

  if (self->selection.vertex == SSG_NONE
      || self->selection.vertex == *ssg_draft_get_terminal (draft, which))
    return;
  ssg_draft_set_terminal (draft, which, self->selection.vertex);
  ssg_editor_commit (self, draft, NULL, NULL);
}

static gboolean
remove_terminal (SsgDraft *draft, SsgVertex vertex, GError **error)
{
  guint which = 0;

  if (draft->terminals->len == 2)
    return ssg_fail (error,
                     _ ("A board needs two terminals; make another vertex this terminal first"));
  while (*ssg_draft_get_terminal (draft, which) != vertex)
    which++;
  g_array_remove_index (draft->terminals, which);
  return TRUE;
}

gboolean
ssg_editor_toggle_terminal (SsgEditor *self, GError **error)
{
  const SsgBoard *board = ssg_editor_get_board (self);
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);
  SsgVertex vertex = self->selection.vertex;

  if (vertex == SSG_NONE)
    return TRUE;
  if (ssg_board_is_terminal (board, vertex))
    return remove_terminal (draft, vertex, error) && ssg_editor_commit (self, draft, NULL, error);
  if (ssg_rules_are_weighted (board->rules))
    return ssg_fail (error, _ ("Weighted rules need two terminals; choose classic rules first"));
  g_array_append_val (draft->terminals, vertex);
  return ssg_editor_commit (self, draft, NULL, error);
}

gboolean
ssg_editor_delete (SsgEditor *self, GError **error)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (ssg_editor_get_board (self));
  SsgSelection selection = self->selection;

  if (selection.vertex != SSG_NONE
      && ssg_board_is_terminal (ssg_editor_get_board (self), selection.vertex)
      && !remove_terminal (draft, selection.vertex, error))
    return FALSE;

  if (selection.vertex != SSG_NONE)
    ssg_draft_remove_vertex (draft, selection.vertex);
  else if (selection.edge != SSG_NONE)
    g_array_remove_index (draft->edges, selection.edge);
  else
    return TRUE;
  self->selection = SSG_NO_SELECTION;
  return commit (self, draft, selection, NULL, error);
}

static gboolean
lay_out (gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;
  g_autoptr (SsgDraft) draft = ssg_draft_new (request->board);
  g_autoptr (SsgBoard) unplaced = NULL;

  for (SsgVertex v = 0; v < draft->vertices->len; v++)
    ssg_draft_get_vertex (draft, v)->point = (SsgPoint){ NAN, NAN };
  unplaced = ssg_draft_finish (draft, NULL);
  request->drawing = ssg_drawing_new (unplaced, cancellable, error);
  return request->drawing != NULL;
}

static void
laid_out (gpointer owner, gpointer data, const GError *error)
{
  const Request *request = data;
  g_autoptr (SsgDraft) draft = ssg_draft_new (request->board);

  if (request->drawing->warning != NULL)
    {
      g_signal_emit (owner, refused_signal, 0, request->drawing->warning);
      return;
    }
  ssg_draft_place (draft, request->drawing->points, TIDY_SPACING / request->drawing->spacing);
  ssg_editor_commit (owner, draft, NULL, NULL);
  g_signal_emit (owner, arranged_signal, 0);
}

void
ssg_editor_tidy (SsgEditor *self)
{
  static const SsgJobSteps steps = { lay_out, laid_out, request_free };

  ssg_job_start (&self->tidy_job, &steps, self, request_new (ssg_editor_get_board (self)));
}

gboolean
ssg_editor_can_undo (SsgEditor *self)
{
  return self->cursor > 0;
}

gboolean
ssg_editor_can_redo (SsgEditor *self)
{
  return self->cursor + 1 < self->history->len;
}

static void
go_to (SsgEditor *self, guint cursor)
{
  self->cursor = cursor;
  self->gesture = NULL;
  self->selection = SSG_NO_SELECTION;
  show_board (self);
}

void
ssg_editor_undo (SsgEditor *self)
{
  if (ssg_editor_can_undo (self))
    go_to (self, self->cursor - 1);
}

void
ssg_editor_redo (SsgEditor *self)
{
  if (ssg_editor_can_redo (self))
    go_to (self, self->cursor + 1);
}

void
ssg_editor_set_saved (SsgEditor *self, const SsgRevision *saved)
{
  g_clear_pointer (&self->saved, ssg_board_unref);
  if (saved == NULL)
    return;

  self->saved = ssg_board_ref (saved->board);
  for (guint i = 0; i < self->history->len; i++)
    {
      g_autoptr (SsgRevision) old = self->history->pdata[i];

      self->history->pdata[i] = ssg_revision_rebase (old, saved);
    }
}

gboolean
ssg_editor_is_modified (SsgEditor *self)
{
  return ssg_editor_get_board (self) != self->saved;
}

static void
ssg_editor_finalize (GObject *object)
{
  SsgEditor *self = SSG_EDITOR (object);

  ssg_job_cancel (&self->class_job);
  ssg_job_cancel (&self->tidy_job);
  ssg_editor_set_saved (self, NULL);
  g_ptr_array_unref (self->history);
  ssg_scene_unref (self->scene);

  G_OBJECT_CLASS (ssg_editor_parent_class)->finalize (object);
}

static void
ssg_editor_class_init (SsgEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_editor_finalize;
  edited_signal = ssg_signal_new (klass, "edited", G_TYPE_NONE);
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  arranged_signal = ssg_signal_new (klass, "arranged", G_TYPE_NONE);
  refused_signal = ssg_signal_new (klass, "refused", G_TYPE_STRING);
}

static void
ssg_editor_init (SsgEditor *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_revision_unref);
  self->selection = SSG_NO_SELECTION;
  self->class = "";
}
