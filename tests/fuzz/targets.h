/* One function for each parser, which takes any bytes. libFuzzer and the quick test share them. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name; /* also that of its seeds in tests/fuzz/seeds */
  void (*feed) (const char *name, GBytes *bytes);
} SsgFuzzTarget;

/* Ends in one without a name. */
extern const SsgFuzzTarget ssg_fuzz_targets[];
