/* Confines a bot with bubblewrap. It sees the system's programs and libraries, Python or Julia, and
 * its own files in /team. It can write only to a small /tmp, and has no network, none of our
 * environment, no sight of other processes, and neither of Shannon's programs. */
#pragma once

#include <glib.h>

typedef struct SsgSandbox SsgSandbox;

/* Fails if no program can be confined here. The @secrets are folders that stay hidden even if they
 * lie among the system's. */
SsgSandbox *ssg_sandbox_new (guint megabytes, const char *const *secrets, GError **error);
void ssg_sandbox_free (SsgSandbox *self);

/* A command for ssg_command_parse() that runs @bot confined. That is the absolute path of a .py or
 * .jl file or of a program, and with @has_folder the bot sees all of its folder. Fails if the
 * interpreter does not run in the sandbox, which is no fault of the bot. */
char *ssg_sandbox_confine (SsgSandbox *self, const char *bot, gboolean has_folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgSandbox, ssg_sandbox_free)
