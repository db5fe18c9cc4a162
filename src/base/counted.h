/* Reference counting for what never changes, so that threads can share it. Such a thing is
 * allocated with g_atomic_rc_box_new0(). */
#pragma once

#include <glib.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses. */

/* Declares prefix_ref() and prefix_unref(), both of which accept NULL, and g_autoptr (Type). */
#define SSG_DECLARE_COUNTED(Type, prefix)                                                          \
  Type *prefix##_ref (Type *self);                                                                 \
  void prefix##_unref (Type *self);                                                                \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC (Type, prefix##_unref)

/* Defines them. @clear takes a Type, and frees its fields after the last reference. */
#define SSG_DEFINE_COUNTED(Type, prefix, clear)                                                    \
  Type *prefix##_ref (Type *self) { return self != NULL ? g_atomic_rc_box_acquire (self) : NULL; } \
  void prefix##_unref (Type *self)                                                                 \
  {                                                                                                \
    if (self != NULL)                                                                              \
      g_atomic_rc_box_release_full (self, (GDestroyNotify) (clear));                               \
  }

/* NOLINTEND(bugprone-macro-parentheses) */
