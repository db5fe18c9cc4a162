/* libFuzzer's way in. The environment variable SSG_FUZZ_TARGET names the parser. */
#include "fuzz/targets.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  const SsgFuzzTarget *target = ssg_fuzz_targets;

  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("SSG_FUZZ_TARGET")) != 0)
    target++;
  g_assert_nonnull (target->name);
  target->feed (target->name, bytes);
  return 0;
}
