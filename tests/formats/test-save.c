/* Saving over links, and over files with an owner, a group and a mode. Only root can make a file of
 * another user's, so the tests of those are added only for root. */
#include "formats/files.h"
#include "support/check-main.h"
#include "support/scratch.h"

#include <endian.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <grp.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NEW_TEXT "the new content"
#define ACCESS_ACL "system.posix_acl_access"

/* None of these need exist. */
enum
{
  USER = 60001,
  OTHER_USER,
  OWN_GROUP,
  SHARED_GROUP,
  FOREIGN_GROUP
};

/* Every save is watched: the temporary file must stay private until its group has been set. */
static gboolean has_set_group;

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker gives these their names. */
int __real_fchown (int fd, uid_t owner, gid_t group);
int __wrap_fchown (int fd, uid_t owner, gid_t group);
int __real_fchmod (int fd, mode_t mode);
int __wrap_fchmod (int fd, mode_t mode);

int
__wrap_fchown (int fd, uid_t owner, gid_t group)
{
  GStatBuf status;

  ck_assert (fstat (fd, &status) == 0);
  has_set_group = TRUE;
  ck_assert_msg ((status.st_mode & 077) == 0, "open to others before it has its group");
  return __real_fchown (fd, owner, group);
}

int
__wrap_fchmod (int fd, mode_t mode)
{
  ck_assert_msg (has_set_group, "the mode is set before the group");
  return __real_fchmod (fd, mode);
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

/* Returns the error's message, or NULL. */
static char *
try_save (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_static (NEW_TEXT, strlen (NEW_TEXT));
  g_autoptr (GError) error = NULL;

  return ssg_save_bytes (bytes, file, &error) ? NULL : g_strdup (error->message);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = ssg_scratch_read (path);

  ck_assert_str_eq (text, expected);
}

static void
save (const char *path)
{
  g_autofree char *message = try_save (path);

  ck_assert_pstr_eq (message, NULL);
  assert_holds (path, NEW_TEXT);
}

static void
assert_refusal (const char *message, const char *path, const char *cause)
{
  g_autofree char *end = g_strdup_printf ("/%s”: %s", path, cause);

  ck_assert_ptr_nonnull (message);
  ssg_assert_contains (message, end);
}

static void
assert_refused (const char *path, const char *cause)
{
  g_autofree char *message = try_save (path);

  assert_refusal (message, path, cause);
}

static void
assert_is_link (const char *path)
{
  ck_assert_msg (g_file_test (path, G_FILE_TEST_IS_SYMLINK), "%s is no link", path);
}

static void
assert_access (const char *path, uid_t owner, gid_t group, mode_t mode)
{
  GStatBuf status;

  ck_assert (g_stat (path, &status) == 0);
  ck_assert_uint_eq (status.st_uid, owner);
  ck_assert_uint_eq (status.st_gid, group);
  ck_assert_uint_eq (status.st_mode & 07777, mode);
}

static void
make_file (const char *path, uid_t owner, gid_t group, mode_t mode)
{
  ssg_scratch_write (path, "old");
  ck_assert (chown (path, owner, group) == 0 && g_chmod (path, (int) mode) == 0);
}

static guint
count_files (void)
{
  g_autoptr (GDir) listing = g_dir_open (".", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

/* Root becomes USER, a member of SHARED_GROUP, until the test ends. */
static void
drop_privileges (void)
{
  if (getuid () != 0)
    return;
  ck_assert (chown (".", USER, OWN_GROUP) == 0);
  ck_assert (setgroups (1, (gid_t[]){ SHARED_GROUP }) == 0);
  ck_assert (setregid (OWN_GROUP, OWN_GROUP) == 0 && setreuid (USER, USER) == 0);
}

/* Lets the group of @path read, and neither OTHER_USER nor the others. Returns FALSE on a file
 * system without access control lists. */
static gboolean
set_acl (const char *path, const char *attribute)
{
  const struct
  {
    struct posix_acl_xattr_header header;
    struct posix_acl_xattr_entry entries[5];
  } acl = { { htole32 (POSIX_ACL_XATTR_VERSION) },
            { { htole16 (ACL_USER_OBJ), htole16 (ACL_READ | ACL_WRITE), 0 },
              { htole16 (ACL_USER), 0, htole32 (OTHER_USER) },
              { htole16 (ACL_GROUP_OBJ), htole16 (ACL_READ), 0 },
              { htole16 (ACL_MASK), htole16 (ACL_READ | ACL_WRITE), 0 },
              { htole16 (ACL_OTHER), 0, 0 } } };

  return setxattr (path, attribute, &acl, sizeof acl, 0) == 0;
}

START_TEST (a_chain_of_links_is_followed_whether_or_not_the_file_exists)
{
  g_autofree char *absolute = g_canonicalize_filename ("shortcut/third", NULL);

  /* The last link's ".." leads from deep/inner to deep, not from shortcut to here. */
  ck_assert (g_mkdir_with_parents ("deep/inner", 0777) == 0);
  ck_assert (symlink ("deep/inner", "shortcut") == 0 && symlink ("deep/second", "first") == 0);
  ck_assert (symlink (absolute, "deep/second") == 0 && symlink ("../game", absolute) == 0);
  if (_i == 1)
    ssg_scratch_write ("deep/game", "old");

  save ("first");
  assert_holds ("deep/game", NEW_TEXT);
  assert_is_link ("first");
  assert_is_link ("deep/second");
  assert_is_link ("deep/inner/third");
}
END_TEST

START_TEST (links_that_lead_nowhere_are_refused_and_kept)
{
  ck_assert (symlink ("b", "a") == 0 && symlink ("a", "b") == 0);
  ck_assert (symlink ("missing/game", "lost") == 0);

  assert_refused ("a", g_strerror (ELOOP));
  assert_refused ("lost", g_strerror (ENOENT));
  assert_is_link ("a");
  assert_is_link ("lost");
  ck_assert_uint_eq (count_files (), 3);
}
END_TEST

START_TEST (only_a_writable_regular_file_is_replaced)
{
  drop_privileges ();
  ck_assert (g_mkdir ("folder", 0777) == 0 && mkfifo ("pipe", 0666) == 0);
  make_file ("locked", getuid (), getgid (), 0444);

  assert_refused ("folder", g_strerror (EISDIR));
  assert_refused ("pipe", "it is not a regular file");
  assert_refused ("locked", g_strerror (EACCES));
  assert_holds ("locked", "old");
}
END_TEST

START_TEST (a_failed_write_leaves_the_old_file_and_nothing_else)
{
  g_autofree char *message = NULL;
  struct rlimit old;

  ssg_scratch_write ("game", "old");
  ck_assert (symlink ("game", "link") == 0);

  /* As on a full disk, the write stops part of the way. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &old);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5, old.rlim_max });
  message = try_save ("link");
  setrlimit (RLIMIT_FSIZE, &old);

  assert_refusal (message, "link", g_strerror (EFBIG));
  assert_holds ("game", "old");
  ck_assert_uint_eq (count_files (), 2);
}
END_TEST

START_TEST (the_umask_applies_only_to_a_new_file)
{
  umask (027);
  save ("new");
  assert_access ("new", getuid (), getgid (), 0640);

  make_file ("game", getuid (), getgid (), 0664);
  save ("game");
  assert_access ("game", getuid (), getgid (), 0664);
}
END_TEST

START_TEST (any_group_of_the_users_is_kept)
{
  g_autofree gid_t *groups = NULL;
  int n_groups;

  drop_privileges ();
  n_groups = getgroups (0, NULL);
  groups = g_new (gid_t, n_groups + 1);
  ck_assert_int_eq (getgroups (n_groups, groups), n_groups);
  groups[n_groups] = getgid ();

  for (int i = 0; i <= n_groups; i++)
    {
      make_file ("game", getuid (), groups[i], 0640);
      save ("game");
      assert_access ("game", getuid (), groups[i], 0640);
    }
}
END_TEST

START_TEST (an_access_control_list_is_neither_lost_nor_gained)
{
  char before[256], after[256];
  gssize size;

  ssg_scratch_write ("listed", "old");
  ssg_scratch_write ("plain", "old");
  ck_assert (set_acl ("listed", ACCESS_ACL));
  size = getxattr ("listed", ACCESS_ACL, before, sizeof before);
  save ("listed");
  ck_assert_int_eq (getxattr ("listed", ACCESS_ACL, after, sizeof after), size);
  ck_assert_mem_eq (after, before, size);

  ck_assert (set_acl (".", "system.posix_acl_default"));
  save ("plain");
  ck_assert_int_eq (getxattr ("plain", ACCESS_ACL, NULL, 0), -1);
}
END_TEST

START_TEST (root_keeps_the_owner)
{
  make_file ("game", OTHER_USER, FOREIGN_GROUP, 0640);
  save ("game");
  assert_access ("game", OTHER_USER, FOREIGN_GROUP, 0640);
}
END_TEST

START_TEST (what_cannot_be_kept_gives_nobody_more_access)
{
  make_file ("shared", OTHER_USER, SHARED_GROUP, 0660);
  make_file ("group-may-more", USER, FOREIGN_GROUP, 0664);
  make_file ("group-may-less", USER, FOREIGN_GROUP, 0604);
  drop_privileges ();

  save ("shared");
  assert_access ("shared", USER, SHARED_GROUP, 0660);
  save ("group-may-more");
  assert_access ("group-may-more", USER, OWN_GROUP, 0644);
  save ("group-may-less");
  assert_access ("group-may-less", USER, OWN_GROUP, 0600);
}
END_TEST

START_TEST (a_list_does_not_pass_to_another_group)
{
  make_file ("game", USER, FOREIGN_GROUP, 0600);
  ck_assert (set_acl ("game", ACCESS_ACL) && g_chmod ("game", 0664) == 0);
  drop_privileges ();

  save ("game");
  assert_access ("game", USER, OWN_GROUP, 0600);
}
END_TEST

static gboolean
can_set_acl (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  gboolean is_set = set_acl (folder, ACCESS_ACL);

  g_rmdir (folder);
  return is_set;
}

void
ssg_add_tests (TCase *tests)
{
  gboolean has_acls = can_set_acl ();

  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, a_chain_of_links_is_followed_whether_or_not_the_file_exists, 0, 2);
  tcase_add_test (tests, links_that_lead_nowhere_are_refused_and_kept);
  tcase_add_test (tests, only_a_writable_regular_file_is_replaced);
  tcase_add_test (tests, a_failed_write_leaves_the_old_file_and_nothing_else);
  tcase_add_test (tests, the_umask_applies_only_to_a_new_file);
  tcase_add_test (tests, any_group_of_the_users_is_kept);
  if (has_acls)
    tcase_add_test (tests, an_access_control_list_is_neither_lost_nor_gained);
  if (getuid () != 0)
    {
      g_print ("Skipped: the cases of other owners need root\n");
      return;
    }

  tcase_add_test (tests, root_keeps_the_owner);
  tcase_add_test (tests, what_cannot_be_kept_gives_nobody_more_access);
  if (has_acls)
    tcase_add_test (tests, a_list_does_not_pass_to_another_group);
}
