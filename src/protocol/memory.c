#include "protocol/memory.h"

typedef struct
{
  GPid id, parent;
} Process;

/* The number after the last @key in a @file of the process, or 0 if that has ended. */
static guint64
read_number (GPid id, const char *file, const char *key, gsize skipped)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/%s", id, file);
  g_autofree char *text = NULL;
  const char *found = g_file_get_contents (path, &text, NULL, NULL) ? g_strrstr (text, key) : NULL;

  return found != NULL ? g_ascii_strtoull (found + strlen (key) + skipped, NULL, 10) : 0;
}

/* In "stat", the parent follows the name, which is in brackets, and a letter for the state. */
static GArray *
list_processes (void)
{
  GArray *processes = g_array_new (FALSE, FALSE, sizeof (Process));
  g_autoptr (GDir) folder = g_dir_open ("/proc", 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_ascii_isdigit (*name))
      {
        Process process = { (GPid) g_ascii_strtoull (name, NULL, 10), 0 };

        process.parent = (GPid) read_number (process.id, "stat", ") ", 1);
        g_array_append_val (processes, process);
      }
  return processes;
}

guint64
ssg_memory_count_megabytes (GPid program)
{
  g_autoptr (GArray) processes = list_processes ();
  g_autoptr (GArray) family = g_array_new (FALSE, FALSE, sizeof (GPid));
  guint64 kilobytes = 0;

  g_array_append_val (family, program);
  for (guint i = 0; i < family->len && i <= processes->len; i++)
    {
      GPid member = g_array_index (family, GPid, i);

      kilobytes += read_number (member, "smaps_rollup", "\nPss:", 0);
      for (guint j = 0; j < processes->len; j++)
        if (g_array_index (processes, Process, j).parent == member)
          g_array_append_val (family, g_array_index (processes, Process, j).id);
    }
  return kilobytes / 1024;
}
