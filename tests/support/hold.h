/* Holds the solver up on purpose. A program that uses this is linked with --wrap=ssg_verdict_new,
 * so the product needs no hook. A held solve does not notice cancellation, which is the worst case.
 */
#pragma once

#include <glib.h>

void ssg_hold_solver (void);
void ssg_release_solver (void);

/* How many solves are being held, and how many have begun but not returned. */
guint ssg_count_held_solves (void);
guint ssg_count_running_solves (void);

/* Runs the main loop for a while, or until @condition holds. */
void ssg_spin (guint milliseconds);

#define ssg_spin_until(condition)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    for (guint tries = 0; (void) tries, !(condition); tries++)                                     \
      {                                                                                            \
        ssg_require (tries < 3000, "still not true: %s", #condition);                              \
        ssg_spin (5);                                                                              \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END
