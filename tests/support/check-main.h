/* Each test program defines ssg_add_tests(), and links to the main() that runs them. */
#pragma once

#include <check.h>
#include <glib.h>

void ssg_add_tests (TCase *tests);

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
