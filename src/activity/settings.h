/* What is remembered from one run to the next. data/settings.gschema.xml.in has the keys. */
#pragma once

#include <gio/gio.h>

/* Finds the schema under any prefix, and in the build folder. NULL if it is missing. */
GSettings *ssg_settings_new (void);

/* For the keys that hold a number for each @grade of puzzle, from 1. */
guint ssg_settings_get_for_grade (GSettings *settings, const char *key, guint grade);
void ssg_settings_set_for_grade (GSettings *settings, const char *key, guint grade, guint value);

/* Forgets how far the lessons have come, and the graded puzzles that were passed. */
void ssg_settings_erase_progress (GSettings *settings);

gboolean ssg_settings_is_lesson_done (GSettings *settings, const char *id);
void ssg_settings_set_lesson_done (GSettings *settings, const char *id);

/* The commands of the outside programs, by name. */
GHashTable *ssg_settings_get_engines (GSettings *settings);

/* Their names, in the user's order. */
GStrv ssg_settings_list_engines (GSettings *settings);

/* Adds an engine, or replaces the one of that @name. Without a @command, removes it. */
void ssg_settings_set_engine (GSettings *settings, const char *name, const char *command);
