#include "ui/actions/actions.h"

#include "base/signals.h"
#include "ui/actions/action.h"

#define ACTION_KEY "ssg-action"

static const SsgAction *const tables[] = {
  ssg_play_actions,  ssg_file_actions,   ssg_study_actions,
  ssg_learn_actions, ssg_editor_actions, ssg_window_actions
};

static GSimpleAction *
look_up (SsgWindow *window, const char *prefix, const char *name)
{
  g_autofree char *whole = g_strconcat (prefix, name, NULL);

  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), whole));
}

static void
update (SsgWindow *window)
{
  SsgDocument *document = ssg_window_get_document (window);
  SsgWhere here = document->editor != NULL ? SSG_IN_EDITOR : SSG_IN_GAME;
  SsgViews views = ssg_analyst_get_views (document->analyst);

  if (ssg_window_is_learning (window))
    here = SSG_IN_LEARN;
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const SsgAction *action = tables[i]; action->name != NULL; action++)
      g_simple_action_set_enabled (
          look_up (window, "", action->name),
          (action->where & here) != 0
              && (action->is_enabled == NULL || action->is_enabled (document)));
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    g_simple_action_set_state (look_up (window, "show-", ssg_view_keywords[view]),
                               g_variant_new_boolean (ssg_views_have (views, view)));
  g_simple_action_set_state (look_up (window, "", "show-review"),
                             g_variant_new_boolean (ssg_reviewer_is_on (document->reviewer)));
}

static void
activated (GSimpleAction *simple, GVariant *parameter, gpointer window)
{
  const SsgAction *action = g_object_get_data (G_OBJECT (simple), ACTION_KEY);

  if (action->on_controller != NULL)
    action->on_controller (ssg_window_get_controller (window));
  else if (action->show != NULL)
    action->show (window);
  else
    action->activate (&(SsgCall){ window, ssg_window_get_controller (window),
                                  ssg_window_get_document (window), parameter, action->option });
}

/* The switches are named "show-" and a view's keyword, or "show-review". */
static void
switched (GSimpleAction *simple, GVariant *state, gpointer window)
{
  SsgDocument *document = ssg_window_get_document (window);
  const char *keyword = g_action_get_name (G_ACTION (simple)) + strlen ("show-");
  int view = ssg_keyword_parse (ssg_view_keywords, keyword, NULL);

  if (view >= 0)
    ssg_analyst_set_view (document->analyst, view, g_variant_get_boolean (state));
  else if (g_variant_get_boolean (state))
    ssg_reviewer_start (document->reviewer, FALSE);
  else
    ssg_reviewer_stop (document->reviewer);
}

static void
add_action (SsgWindow *window, const SsgAction *action)
{
  const GActionEntry entry = { action->name, activated, .parameter_type = action->parameter };

  g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, window);
  g_object_set_data (G_OBJECT (look_up (window, "", action->name)), ACTION_KEY, (gpointer) action);
}

static void
add_switch (SsgWindow *window, const char *keyword)
{
  g_autofree char *name = g_strconcat ("show-", keyword, NULL);
  const GActionEntry entry = { name, .state = "false", .change_state = switched };

  g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, window);
}

void
ssg_actions_add (SsgWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const SsgAction *action = tables[i]; action->name != NULL; action++)
      add_action (window, action);
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    add_switch (window, ssg_view_keywords[view]);
  add_switch (window, "review");
  ssg_listen (ssg_window_get_document (window), "changed", update, window);
  ssg_listen (ssg_window_get_document (window)->illustrator, "changed", update, window);
  update (window);
  ssg_file_actions_take_drops (window);
}
