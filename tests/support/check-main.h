/* Each test program defines ssg_add_tests(), and links to the main() that runs them. */
#pragma once

#include <check.h>
#include <glib.h>

void ssg_add_tests (TCase *tests);

/* How often to try: @quick, or @thorough under `build-aux/test --thorough`. */
guint ssg_rounds (guint quick, guint thorough);

/* For ssg_add_tests(): without @program, ends the run so that it is reported as skipped. */
void ssg_skip_without (const char *program);
void ssg_skip (const char *missing);

#define ssg_assert_no_error(error)                                                                 \
  ck_assert_msg ((error) == NULL, "%s", (error) != NULL ? (error)->message : "")

#define ssg_assert_contains(text, part)                                                            \
  ck_assert_msg (strstr ((text), (part)) != NULL, "no “%s” in “%s”", (part), (text))

/* For inner loops: Check writes to a file for each of its own assertions that passes. */
#define ssg_require(condition, ...)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      ck_abort_msg (__VA_ARGS__);                                                                  \
  }                                                                                                \
  G_STMT_END
