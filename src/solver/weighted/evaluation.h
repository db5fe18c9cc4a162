/* A guess at the cost of a tight position, from its shape and its weights. No bound depends on it.
 */
#pragma once

#include "solver/weighted/tight-detours.h"

#define SSG_N_FEATURES 30

/* The features have factors of their own at 4, 8, 16, 32 and 64 vertices, and are blended between.
 */
#define SSG_N_SIZES 5

typedef struct
{
  float factors[2][SSG_N_SIZES][SSG_N_FEATURES]; /* by the side to move */
} SsgModel;

/* What self-play found. */
extern const SsgModel ssg_tuned_model;

typedef struct
{
  SsgSide mover;
  guint size;   /* the index of the size at or below the graph's */
  double blend; /* the share of the next size */
  double values[SSG_N_FEATURES];

  /* The current in each edge when one unit flows from source to target. */
  double currents[SSG_MAX_TIGHT_EDGES];
} SsgFeatures;

/* For a @graph that has edges. */
void ssg_features_measure (SsgFeatures *self, const SsgTightGraph *graph);
void ssg_features_measure_with (SsgFeatures *self, const SsgTightGraph *graph,
                                const SsgTightEnds *grouped, const SsgTightDetours *detours);

/* Fills @order with the indices of the graph's edges, most current first. */
void ssg_features_sort_edges (const SsgFeatures *self, guint n_edges, guint8 *order);

/* The model that learning starts from: the mean cost of a way with the current. */
void ssg_model_init (SsgModel *self);

double ssg_model_evaluate (const SsgModel *self, const SsgFeatures *features);
