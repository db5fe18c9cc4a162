/* Keeps what files and programs say from steering the terminal. */
#pragma once

#include <glib.h>

/* From now on, g_print() and g_printerr() escape control characters. Each call of g_printerr() is
 * one message, so a line break inside it is escaped too. g_print() cannot tell whose a line break
 * is, so a name in it needs ssg_excerpt() or ssg_escape_for_terminal(). */
void ssg_terminal_guard (void);

/* Prints @text, whose line breaks are meant, to standard error. */
void ssg_terminal_print_lines (const char *text);
