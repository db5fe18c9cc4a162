#include "ui/editor/edit-page.h"

#include "base/signals.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _SsgEditPage
{
  GtkBox parent_instance;

  SsgEditView *view;
  AdwToastOverlay *toasts;
  GtkStack *properties;
  GtkLabel *class_label, *help;
  GtkToggleButton *move_button, *terminal_button;
  GtkEditable *title_entry, *name_entry, *weight_entry, *label_entry;
  GtkDropDown *rules, *first, *owner;

  SsgEditor *editor;
  gboolean is_filling, is_typing;
  GtkEditable *typed_in; /* its text is newer than the board's */
  SsgSelection shown;
  gconstpointer shown_board;
};

G_DEFINE_FINAL_TYPE (SsgEditPage, ssg_edit_page, GTK_TYPE_BOX)

static void
show_help (SsgEditPage *self)
{
  const char *text = _ ("Click to add a vertex, and drag from one to add an edge");

  if (self->editor->selection.edge != SSG_NONE)
    text = _ ("The edge’s weight, name, and owner at the start");
  else if (ssg_edit_view_has_cursor (self->view))
    text = _ ("Enter adds a vertex, or starts or ends an edge at one");
  else if (gtk_toggle_button_get_active (self->move_button))
    text = _ ("Drag a vertex to move it, or the background to pan");
  gtk_widget_remove_css_class (GTK_WIDGET (self->help), "error");
  gtk_label_set_text (self->help, text);
}

static void
fill_entry (SsgEditPage *self, GtkEditable *entry, const char *text)
{
  if (entry != self->typed_in && !g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

static void
update (SsgEditPage *self)
{
  const SsgBoard *board = ssg_editor_get_board (self->editor);
  SsgSelection selection = self->editor->selection;
  const char *page = "board";

  if (selection.vertex != self->shown.vertex || selection.edge != self->shown.edge
      || self->typed_in == NULL || (board != self->shown_board && !self->is_typing)
      || !(gtk_widget_get_state_flags (GTK_WIDGET (self->typed_in)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    {
      self->typed_in = NULL;
      show_help (self);
    }
  self->shown = selection;
  self->shown_board = board;

  self->is_filling = TRUE;
  fill_entry (self, self->title_entry, board->title != NULL ? board->title : "");
  gtk_drop_down_set_selected (self->rules, board->rules);
  gtk_drop_down_set_selected (self->first, board->first);
  if (selection.vertex != SSG_NONE)
    {
      page = "vertex";
      fill_entry (self, self->name_entry, board->names[selection.vertex]);
      gtk_toggle_button_set_active (self->terminal_button,
                                    ssg_board_is_terminal (board, selection.vertex));
    }
  if (selection.edge != SSG_NONE)
    {
      const char *label = ssg_board_get_label (board, selection.edge);

      page = "edge";
      fill_entry (self, self->label_entry, label != NULL ? label : "");
      fill_entry (self, self->weight_entry,
                  ssg_weight_to_local_text (board->weights[selection.edge]).text);
      gtk_drop_down_set_selected (self->owner, board->setup[selection.edge]);
    }
  self->is_filling = FALSE;

  gtk_stack_set_visible_child_name (self->properties, page);
  gtk_label_set_text (self->class_label, self->editor->class);
}

static void
refuse (SsgEditPage *self, const char *message)
{
  g_autofree char *sentence = ssg_capitalise (message);

  gtk_label_set_text (self->help, sentence);
  gtk_widget_add_css_class (GTK_WIDGET (self->help), "error");
}

static gboolean
apply_text (SsgEditPage *self, GtkEditable *entry, SsgDraft *draft, char *text, GError **error)
{
  gboolean is_rounded;

  for (char *c = text; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  if (entry == self->weight_entry)
    return ssg_weight_parse (text, &ssg_draft_get_edge (draft, self->shown.edge)->weight,
                             &is_rounded, error);
  if (entry == self->title_entry)
    draft->title = text;
  else if (entry == self->label_entry)
    ssg_draft_get_edge (draft, self->shown.edge)->label = *text != '\0' ? text : NULL;
  else if (*text == '\0')
    return ssg_fail (error, _ ("A vertex needs a name"));
  else
    ssg_draft_get_vertex (draft, self->shown.vertex)->name = text;
  return TRUE;
}

static void
typed (SsgEditPage *self, GtkEditable *entry)
{
  g_autoptr (SsgDraft) draft =
      self->is_filling ? NULL : ssg_draft_new (ssg_editor_get_board (self->editor));
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autoptr (GError) error = NULL;

  if (draft == NULL
      || ((entry == self->weight_entry || entry == self->label_entry)
          && self->shown.edge == SSG_NONE)
      || (entry == self->name_entry && self->shown.vertex == SSG_NONE))
    return;

  self->typed_in = entry;
  self->is_typing = TRUE;
  show_help (self);
  if (!apply_text (self, entry, draft, text, &error)
      || !ssg_editor_commit (self->editor, draft, entry, &error))
    refuse (self, error->message);
  self->is_typing = FALSE;
}

/* A list that is set back after a refusal reports that as one more choice, which changes nothing.
 */
static void
chosen (SsgEditPage *self)
{
  const SsgBoard *board = self->is_filling ? NULL : ssg_editor_get_board (self->editor);
  SsgSide owner = gtk_drop_down_get_selected (self->owner);
  SsgEdge edge = self->shown.edge;
  g_autoptr (SsgDraft) draft = NULL;
  g_autoptr (GError) error = NULL;

  if (board == NULL)
    return;

  draft = ssg_draft_new (board);
  draft->rules = gtk_drop_down_get_selected (self->rules);
  draft->first = gtk_drop_down_get_selected (self->first);
  if (edge != SSG_NONE && owner != board->setup[edge])
    ssg_draft_get_edge (draft, edge)->owner = owner;
  else if (draft->rules == board->rules && draft->first == board->first)
    return;
  if (ssg_editor_commit (self->editor, draft, NULL, &error))
    return;
  update (self);
  refuse (self, error->message);
}

static void
focus_board (SsgEditPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  update (self);
}

static void
make_source (SsgEditPage *self)
{
  ssg_editor_make_terminal (self->editor, 0);
}

static void
make_target (SsgEditPage *self)
{
  ssg_editor_make_terminal (self->editor, 1);
}

/* The button first goes back to what the board has, in case the change is refused. */
static void
toggle_terminal (SsgEditPage *self)
{
  if (self->is_filling)
    return;
  update (self);
  ssg_edit_view_try (self->view, ssg_editor_toggle_terminal);
}

static void
delete_selection (SsgEditPage *self)
{
  focus_board (self);
  ssg_edit_view_try (self->view, ssg_editor_delete);
}

SsgEditPage *
ssg_edit_page_new (SsgEditor *editor)
{
  SsgEditPage *self = g_object_new (SSG_TYPE_EDIT_PAGE, NULL);

  self->editor = g_object_ref (editor);
  ssg_edit_view_set_editor (self->view, editor);
  ssg_listen (editor, "changed", update, self);
  update (self);
  return self;
}

SsgEditView *
ssg_edit_page_get_view (SsgEditPage *self)
{
  return self->view;
}

AdwToastOverlay *
ssg_edit_page_get_toasts (SsgEditPage *self)
{
  return self->toasts;
}

static void
ssg_edit_page_dispose (GObject *object)
{
  SsgEditPage *self = SSG_EDIT_PAGE (object);

  /* The action holds the view. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", NULL);
  self->is_filling = TRUE;
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (ssg_edit_page_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgEditPage, field)

static void
ssg_edit_page_class_init (SsgEditPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_edit_page_dispose;

  g_type_ensure (SSG_TYPE_EDIT_VIEW);
  ssg_template_set (klass, "edit-page.ui", CHILD (view), CHILD (toasts), CHILD (properties),
                    CHILD (class_label), CHILD (help), CHILD (move_button), CHILD (terminal_button),
                    CHILD (title_entry), CHILD (name_entry), CHILD (weight_entry), CHILD (rules),
                    CHILD (owner), CHILD (first), CHILD (label_entry), SSG_HANDLER (typed),
                    SSG_HANDLER (chosen), SSG_HANDLER (focus_board), SSG_HANDLER (make_source),
                    SSG_HANDLER (make_target), SSG_HANDLER (toggle_terminal),
                    SSG_HANDLER (delete_selection));
}

static void
ssg_edit_page_init (SsgEditPage *self)
{
  g_autoptr (GListModel) rules = ssg_rules_list_new ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) snap = NULL;

  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->rules, rules);

  snap = g_property_action_new ("snap", self->view, "snapping");
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (snap));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (actions));
  g_object_bind_property (self->move_button, "active", self->view, "moving", G_BINDING_DEFAULT);
  g_signal_connect_swapped (self->move_button, "toggled", G_CALLBACK (show_help), self);
  g_signal_connect_swapped (self->view, "refused", G_CALLBACK (refuse), self);
}
