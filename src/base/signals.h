#pragma once

#include <glib-object.h>

/* A plain signal of the class @klass, with one @argument, or with none for G_TYPE_NONE. */
static inline guint
ssg_signal_new (gpointer klass, const char *name, GType argument)
{
  guint n_arguments = argument == G_TYPE_NONE ? 0 : 1;

  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, n_arguments, argument);
}

/* Calls @handler, with the object @listener as its first argument, for as long as that lives. */
#define ssg_listen(emitter, signal, handler, listener)                                             \
  g_signal_connect_object (emitter, signal, G_CALLBACK (handler), listener, G_CONNECT_SWAPPED)
