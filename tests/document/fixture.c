#include "document/fixture.h"

#include "activity/settings.h"
#include "document/launch.h"

SsgController *controller;
SsgDocument *document;
SsgGame *game;
char *failure;

static guint n_windows;

void
ssg_fixture_set_up (void)
{
  g_autofree char *folder = NULL;

  ssg_scratch_set_up ();
  folder = g_get_current_dir ();
  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_setenv ("XDG_CONFIG_HOME", folder, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
}

static void
end_program (void)
{
  g_clear_object (&controller);
  g_clear_pointer (&failure, g_free);
  ssg_spin_until (ssg_count_running_solves () == 0);
  ssg_spin (20);
}

void
ssg_fixture_tear_down (void)
{
  ssg_release_solver ();
  end_program ();
  ssg_scratch_tear_down ();
}

static void
note_failure (SsgController *emitter, const char *message)
{
  g_free (failure);
  failure = g_strdup (message);
}

static void
note_error (SsgController *emitter, const GError *error)
{
  note_failure (emitter, error->message);
}

static void
launched (gpointer owner, GPtrArray *controllers)
{
  n_windows = controllers->len;
  controller = g_object_ref (controllers->pdata[n_windows - 1]);
  document = ssg_controller_get_document (controller);
  game = document->game;
  ssg_game_set_pace (game, 0);
  g_signal_connect (controller, "refused", G_CALLBACK (note_error), NULL);
  g_signal_connect (controller, "autosave-failed", G_CALLBACK (note_failure), NULL);
  g_signal_connect (controller, "save-failed", G_CALLBACK (note_error), NULL);
}

guint
ssg_fixture_launch (const char *name)
{
  g_autoptr (GSettings) settings = ssg_settings_new ();
  g_autoptr (GFile) file = name != NULL ? g_file_new_for_path (name) : NULL;

  end_program ();
  ssg_launch (settings, &file, file != NULL, launched, NULL);
  ssg_spin_until (controller != NULL);
  ssg_fixture_wait ();
  return n_windows;
}

void
ssg_fixture_wait (void)
{
  ssg_spin_until (!ssg_controller_is_loading (controller)
                  && ssg_controller_get_state (controller) != SSG_STATE_SAVING);
}

void
ssg_fixture_open (SsgGameSource *source)
{
  ssg_controller_open (controller, source);
  ssg_fixture_wait ();
}

void
ssg_fixture_open_text (const char *text)
{
  ssg_fixture_open (ssg_game_source_new_text (text));
}

void
ssg_fixture_open_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  ssg_fixture_open (ssg_game_source_new_file (file));
}

void
ssg_fixture_answer (SsgAnswer answer)
{
  ssg_controller_answer (controller, answer);
  ssg_fixture_wait ();
}

void
ssg_fixture_choose (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  ck_assert_int_eq (ssg_controller_get_state (controller), SSG_STATE_CHOOSING_FILE);
  ssg_controller_choose_file (controller, file);
  ssg_fixture_wait ();
}

guint
ssg_fixture_get_cursor (void)
{
  return game->record->cursor;
}

guint
ssg_fixture_count_autosaves (const char *extension)
{
  g_autoptr (GDir) listing = g_dir_open ("shannon", 0, NULL);
  guint count = 0;

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    count += g_str_has_suffix (name, extension);
  return count;
}
