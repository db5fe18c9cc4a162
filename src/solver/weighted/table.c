#include "solver/weighted/table.h"

#define BUCKET_SIZE 4
#define N_BUSY 1024
#define FIRST_ORDER 12
#define GROWTH_ORDER 1
#define ENTRIES_PER_CHECK 16384

/* The low bits of a tag, beside the rest of the key. */
#define WINNER_BIT G_GUINT64_CONSTANT (1)
#define NOTE_BITS G_GUINT64_CONSTANT (0x7f)

/* @seal is the tag XOR the carrier, so an entry that two threads tear matches no key. */
typedef struct
{
  guint64 seal, carrier;
} Entry;

struct SsgTable
{
  Entry *entries;
  guint order; /* there are 2 to this power of buckets */
  guint64 busy[N_BUSY];
};

static Entry *
find_bucket (const SsgTable *self, guint64 key)
{
  return self->entries + (key >> (64 - self->order)) * BUCKET_SIZE;
}

static guint64
read_tag (const Entry *entry, SsgBits *carrier)
{
  *carrier = __atomic_load_n (&entry->carrier, __ATOMIC_RELAXED);
  return __atomic_load_n (&entry->seal, __ATOMIC_RELAXED) ^ *carrier;
}

SsgTable *
ssg_table_new (void)
{
  SsgTable *self = g_new0 (SsgTable, 1);

  self->entries = g_new0 (Entry, BUCKET_SIZE << FIRST_ORDER);
  self->order = FIRST_ORDER;
  return self;
}

void
ssg_table_free (SsgTable *self)
{
  g_free (self->entries);
  g_free (self);
}

gboolean
ssg_table_lookup (const SsgTable *self, guint64 key, SsgOutcome *outcome)
{
  const Entry *bucket = find_bucket (self, key);

  for (guint i = 0; i < BUCKET_SIZE; i++)
    {
      guint64 tag = read_tag (&bucket[i], &outcome->carrier);

      if (tag != 0 && (tag ^ key) <= NOTE_BITS)
        {
          outcome->winner = tag & WINNER_BIT;
          return TRUE;
        }
    }
  return FALSE;
}

static void
put (SsgTable *self, guint64 tag, SsgBits carrier)
{
  Entry *bucket = find_bucket (self, tag), *weakest = bucket;
  guint64 least = G_MAXUINT64;

  for (guint i = 0; i < BUCKET_SIZE; i++)
    {
      SsgBits ignored;
      guint64 worth = read_tag (&bucket[i], &ignored) & NOTE_BITS;

      if (worth < least)
        {
          least = worth;
          weakest = &bucket[i];
        }
    }
  __atomic_store_n (&weakest->seal, tag ^ carrier, __ATOMIC_RELAXED);
  __atomic_store_n (&weakest->carrier, carrier, __ATOMIC_RELAXED);
}

void
ssg_table_store (SsgTable *self, guint64 key, SsgOutcome outcome, gint64 nodes)
{
  put (self, (key & ~NOTE_BITS) | g_bit_storage (nodes) << 1 | outcome.winner, outcome.carrier);
}

void
ssg_table_set_busy (SsgTable *self, guint64 key, gboolean busy)
{
  __atomic_store_n (&self->busy[key % N_BUSY], busy ? key : 0, __ATOMIC_RELAXED);
}

gboolean
ssg_table_is_busy (const SsgTable *self, guint64 key)
{
  return __atomic_load_n (&self->busy[key % N_BUSY], __ATOMIC_RELAXED) == key;
}

gboolean
ssg_table_should_grow (const SsgTable *self, gint64 nodes, gsize memory)
{
  gsize size = (gsize) BUCKET_SIZE << self->order;

  return nodes > (gint64) size && (size << GROWTH_ORDER) * sizeof (Entry) <= memory;
}

void
ssg_table_grow (SsgTable *self, SsgBudget *budget)
{
  g_autofree Entry *old = self->entries;
  gsize size = (gsize) BUCKET_SIZE << self->order;

  self->order += GROWTH_ORDER;
  self->entries = g_new0 (Entry, size << GROWTH_ORDER);
  for (gsize i = 0; i < size && (i % ENTRIES_PER_CHECK != 0 || ssg_budget_spend (budget, 0)); i++)
    if (old[i].seal != old[i].carrier)
      put (self, old[i].seal ^ old[i].carrier, old[i].carrier);
}
