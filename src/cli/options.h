/* The options that commands share. */
#pragma once

#include "cli/commands.h"
#include "core/record.h"
#include "core/seat.h"
#include "formats/files.h"
#include "solver/budget.h"

/* Which shared options a command takes, besides --json. */
typedef enum
{
  SSG_TAKES_RULES = 1 << 0,
  SSG_TAKES_SEED = 1 << 1,
  SSG_TAKES_LIMITS = 1 << 2,
  SSG_TAKES_MORE_OPERANDS = 1 << 3,
  SSG_TAKES_TEXT = 1 << 7, /* --format, --ends and --encoding */
  SSG_TAKES_FILE = 1 << 4 | SSG_TAKES_TEXT | SSG_TAKES_RULES,
  SSG_TAKES_LEVEL = 1 << 5,
  SSG_TAKES_PROGRAMS = 1 << 6,
} SsgTakes;

typedef struct
{
  gboolean json;
  int rules;    /* an SsgRules, or -1 */
  guint32 seed; /* random unless given */
  gboolean has_seed;
  SsgLevel level;
  SsgLimits limits;
  guint startup_seconds;    /* of an outside program; 0 for the default */
  char *terminals;          /* as given: names for a file, or a count for generated boards */
  SsgImportChoices choices; /* owns its strings */
  gboolean trims;
  SsgImportReport report; /* on the file that was loaded last */
  char **operands;
  gint64 started; /* a monotonic time */
} SsgOptions;

/* Parses @arguments, among which must be @n_operands that are not options. @own lists the command's
 * own options, or is NULL. */
gboolean ssg_options_parse (SsgOptions *self, const SsgCommand *command, SsgTakes takes,
                            const GOptionEntry *own, guint n_operands, char **arguments,
                            GError **error);

/* The same with several @lists of its own, ending in NULL. */
gboolean ssg_options_parse_lists (SsgOptions *self, const SsgCommand *command, SsgTakes takes,
                                  const GOptionEntry *const *lists, guint n_operands,
                                  char **arguments, GError **error);
/* Puts --terminals among the choices for reading a file. A fault is bad usage. */
gboolean ssg_options_read_terminals (SsgOptions *self, GError **error);

void ssg_options_clear (SsgOptions *self);

/* The limits, less the time that the command has taken so far. */
SsgLimits ssg_options_get_limits_left (const SsgOptions *self);

/* Reports bad usage, and returns FALSE. */
gboolean ssg_refuse_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These parse the value of @option, and report a fault as bad usage. The first returns -1 then.
 * The second leaves @count as it is if @value is NULL. */
int ssg_option_parse_keyword (const char *option, const char *const *keywords, const char *value,
                              GError **error);
gboolean ssg_option_parse_count (const char *option, const char *value, guint64 min, guint64 max,
                                 guint64 *count, GError **error);
gboolean ssg_option_parse_seconds (const char *option, const char *value, double *seconds,
                                   GError **error);

/* The index of the extension of @path among @keywords, or -1 as bad usage. */
int ssg_option_parse_extension (const char *path, const char *const *keywords, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgOptions, ssg_options_clear)
