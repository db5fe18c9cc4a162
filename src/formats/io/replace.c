/* The content goes into a temporary file beside the old one, reaches the disk, and is then renamed
 * over it. GLib's two ways will not do. g_file_set_contents() cannot set the group before the
 * rename, and g_file_replace() may overwrite in place, and installs a half-written file when its
 * stream is closed after an error. */
#include "formats/io/replace.h"

#include "core/types.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#define MAX_LINKS 40 /* as in the kernel */
#define ACL_ATTRIBUTE "system.posix_acl_access"

static gboolean
fail_with_errno (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Where a chain of links ends; unlike with realpath(), nothing need be there. A ".." is left to the
 * kernel, since the folder before it may be a link too. */
static char *
follow_links (const char *start, GError **error)
{
  g_autofree char *path = g_strdup (start);

  for (guint n_links = 0; n_links <= MAX_LINKS; n_links++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        return g_steal_pointer (&path);
      g_free (path);
      path = g_build_filename (g_path_is_absolute (target) ? "/" : folder, target, NULL);
    }
  return ssg_fail_null (error, "%s", g_strerror (ELOOP));
}

/* Opens up @fd, which only its owner may use so far, to those who may use the file at @path.
 *
 * Whoever opens a file keeps that access, so no step may grant too much. The group therefore comes
 * first. If it cannot be kept, people pass between "group" and "others" in both directions, so each
 * class gets only what both had. With an access control list, the mode's group bits are the list's
 * mask, and mean something else without it. So the file stays private unless it has just the old
 * file's list, and not one that it inherited from the folder. */
static void
copy_access (int fd, const char *path, const GStatBuf *old)
{
  g_autofree char *acl = g_malloc (XATTR_SIZE_MAX);
  gssize acl_size = getxattr (path, ACL_ATTRIBUTE, acl, XATTR_SIZE_MAX);
  gboolean keeps_group =
      fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0;
  mode_t mode = old->st_mode & 0777, common = mode & (mode >> 3) & S_IRWXO;
  gboolean keeps_acl;

  if (acl_size > 0)
    keeps_acl = keeps_group && fsetxattr (fd, ACL_ATTRIBUTE, acl, acl_size, 0) == 0;
  else
    keeps_acl = fremovexattr (fd, ACL_ATTRIBUTE) == 0 || fgetxattr (fd, ACL_ATTRIBUTE, NULL, 0) < 0;

  if (!keeps_acl)
    mode &= S_IRWXU;
  else if (!keeps_group)
    mode = (mode & S_IRWXU) | common << 3 | common;

  /* A file system without modes, such as FAT, may refuse. */
  (void) fchmod (fd, mode);
}

/* Closes @fd. Returns the first error's number, or 0. */
static int
write_to_disk (int fd, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  int code = 0;

  for (gsize done = 0; done < size && code == 0;)
    {
      gssize count = write (fd, data + done, size - done);

      if (count >= 0)
        done += count;
      else if (errno != EINTR)
        code = errno;
    }
  if (code == 0 && fsync (fd) != 0)
    code = errno;
  if (close (fd) != 0 && code == 0)
    code = errno;
  return code;
}

/* So that the rename outlasts a crash. If it does not, the old file is still whole. */
static void
sync_folder (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_CLOEXEC);

  if (fd < 0)
    return;
  fsync (fd);
  close (fd);
}

/* @path is no link. @old is NULL if nothing is there. */
static gboolean
write_and_rename (const char *path, const GStatBuf *old, GBytes *bytes, GError **error)
{
  /* Not the file's own name with more added, since that may be as long as a name can be. */
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".shannon-XXXXXX", NULL);
  int mode = old != NULL ? (int) old->st_mode & S_IRWXU : 0666;
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, mode), code;

  if (fd < 0)
    return fail_with_errno (errno, error);

  if (old != NULL)
    copy_access (fd, path, old);
  code = write_to_disk (fd, bytes);
  if (code == 0 && g_rename (temporary, path) != 0)
    code = errno;
  if (code != 0)
    {
      g_unlink (temporary);
      return fail_with_errno (code, error);
    }
  sync_folder (folder);
  return TRUE;
}

gboolean
ssg_replace_contents (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  /* This also refuses links that the kernel will not follow, such as a loop. */
  if (!exists && errno != ENOENT)
    return fail_with_errno (errno, error);
  if (exists && S_ISDIR (old.st_mode))
    return fail_with_errno (EISDIR, error);
  if (exists && g_access (path, W_OK) != 0)
    return fail_with_errno (errno, error);
  if (exists && !S_ISREG (old.st_mode))
    return ssg_fail (error, _ ("it is not a regular file"));

  target = follow_links (path, error);
  return target != NULL && write_and_rename (target, exists ? &old : NULL, bytes, error);
}
