/* When each SsgCommand is enabled, and what it does. They are the same in every mode. */
#pragma once

#include "activity/mode.h"

void ssg_commands_enable (SsgParts *parts, gboolean is_enabled[SSG_N_COMMANDS]);

/* @command must be enabled. */
void ssg_commands_do (SsgParts *parts, SsgCommand command);

/* Goes back to plain play. */
void ssg_commands_close_task (SsgParts *parts);
