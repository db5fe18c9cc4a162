#include "config.h"

#include "activity/settings.h"

#include "base/install.h"
#include "puzzles/puzzle.h"

GSettings *
ssg_settings_new (void)
{
  g_autofree char *compiled =
      ssg_install_find ("data/gschemas.compiled", "glib-2.0/schemas/gschemas.compiled");
  g_autofree char *folder = compiled != NULL ? g_path_get_dirname (compiled) : NULL;
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, source, FALSE, NULL)
                     : NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (own != NULL)
    source = own;
  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, SSG_APPLICATION_ID, TRUE);
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

guint
ssg_settings_get_for_grade (GSettings *settings, const char *key, guint grade)
{
  g_autoptr (GVariant) list = g_settings_get_value (settings, key);
  gsize length;
  const guint32 *values = g_variant_get_fixed_array (list, &length, sizeof (guint32));

  return grade <= length ? values[grade - 1] : 0;
}

void
ssg_settings_set_for_grade (GSettings *settings, const char *key, guint grade, guint value)
{
  guint32 values[SSG_N_GRADES];

  for (guint i = 1; i <= SSG_N_GRADES; i++)
    values[i - 1] = i == grade ? value : ssg_settings_get_for_grade (settings, key, i);
  g_settings_set_value (
      settings, key,
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, values, SSG_N_GRADES, sizeof (guint32)));
}

void
ssg_settings_erase_progress (GSettings *settings)
{
  g_settings_reset (settings, "lessons-done");
  g_settings_reset (settings, "lesson-steps");
  g_settings_reset (settings, "puzzles-passed");
  g_settings_reset (settings, "trees-solved");
}

gboolean
ssg_settings_is_lesson_done (GSettings *settings, const char *id)
{
  g_auto (GStrv) ids = g_settings_get_strv (settings, "lessons-done");

  return g_strv_contains ((const char *const *) ids, id);
}

void
ssg_settings_set_lesson_done (GSettings *settings, const char *id)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (settings, "lessons-done");
  g_auto (GStrv) after = NULL;

  g_strv_builder_addv (builder, (const char **) before);
  if (!ssg_settings_is_lesson_done (settings, id))
    g_strv_builder_add (builder, id);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, "lessons-done", (const char *const *) after);
}

GHashTable *
ssg_settings_get_engines (GSettings *settings)
{
  GHashTable *commands = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GVariantIter) engines = NULL;
  char *name, *command;

  g_settings_get (settings, "engines", "a(ss)", &engines);
  while (g_variant_iter_next (engines, "(ss)", &name, &command))
    g_hash_table_insert (commands, name, command);
  return commands;
}

GStrv
ssg_settings_list_engines (GSettings *settings)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GVariantIter) engines = NULL;
  const char *name;

  g_settings_get (settings, "engines", "a(ss)", &engines);
  while (g_variant_iter_next (engines, "(&s&s)", &name, NULL))
    g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

void
ssg_settings_set_engine (GSettings *settings, const char *name, const char *command)
{
  g_autoptr (GVariantBuilder) list = g_variant_builder_new (G_VARIANT_TYPE ("a(ss)"));
  g_autoptr (GVariantIter) engines = NULL;
  const char *other, *others_command;

  g_settings_get (settings, "engines", "a(ss)", &engines);
  while (g_variant_iter_next (engines, "(&s&s)", &other, &others_command))
    if (!g_str_equal (other, name))
      g_variant_builder_add (list, "(ss)", other, others_command);
  if (command != NULL)
    g_variant_builder_add (list, "(ss)", name, command);
  g_settings_set (settings, "engines", "a(ss)", list);
}
