/* The teams that a folder holds. */
#pragma once

#include <glib.h>

#define SSG_STANDINGS_FILE "standings.csv"

typedef struct
{
  char *entry;  /* its file or subfolder, as an absolute path */
  char *bot;    /* the file to run, which is the entry or lies in it; or NULL */
  char *name;   /* in UTF-8, and unlike that of any other team */
  char *folder; /* the name of the one that is handed back to it */
} SsgTeam;

/* An array of SsgTeam, in the order of their files' names. A subfolder or an archive is one even
 * without a bot, so that nobody's work is missing from the standings. Warns of whatever else is
 * there, but for hidden files, caches and the folder @out. Fails if there is no team, or @out lies
 * in one. */
GArray *ssg_teams_find (const char *folder, const char *out, GError **error);

/* Fails if it has no bot, its entry is a symbolic link, or its bot is one that leads out of its
 * folder. */
gboolean ssg_team_check (const SsgTeam *self, GError **error);

/* Adds the file or the whole folder at @path, without caches. No symbolic link is followed. */
void ssg_files_digest (const char *path, GChecksum *checksum);
