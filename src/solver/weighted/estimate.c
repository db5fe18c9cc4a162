#include "solver/weighted/estimate.h"

#include <math.h>

/* The lower bound grows with the width of a board, the upper with its area, and the cost in
 * between. So the guess lies a fixed part of the way from one to the other, by their logarithms. */
#define PART 0.25

/* A guess that a bound has refuted moves this share of itself past that bound. */
#define MARGIN 0.02

/* Euclid's method. */
SsgWeight
ssg_board_find_unit (const SsgBoard *board)
{
  SsgWeight unit = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    for (SsgWeight other = board->weights[e]; other != 0;)
      {
        SsgWeight rest = unit % other;

        unit = other;
        other = rest;
      }
  return MAX (unit, 1);
}

void
ssg_bounds_prefer (SsgBounds *self, SsgEdge edge)
{
  self->rival = self->has_rival ? self->rival : self->edge;
  self->edge = edge;
  self->has_rival = self->rival != edge;
}

void
ssg_bounds_note (SsgBounds *self, SsgSide mover, SsgSide winner, SsgWeight bound, SsgEdge move)
{
  if (winner == SSG_SIDE_SHORT)
    self->upper = bound / self->unit * self->unit;
  else
    self->lower = (bound + self->unit - 1) / self->unit * self->unit;
  if (winner == mover)
    {
      self->rival = move;
      self->has_rival = move != self->edge;
    }
}

SsgWeight
ssg_estimate_between (SsgWeight lower, SsgWeight upper)
{
  double guess = PART * (double) upper;

  if (lower > 0)
    guess = (double) lower * pow ((double) upper / (double) lower, PART);
  return ssg_estimate_round (guess, lower, upper);
}

SsgWeight
ssg_estimate_round (double guess, SsgWeight lower, SsgWeight upper)
{
  SsgWeight gap = upper - lower,
            margin = (SsgWeight) MIN (MARGIN * (double) lower, (double) gap / 2);
  SsgWeight weight =
      (SsgWeight) CLAMP (guess, (double) (lower + margin), (double) (upper - margin));
  SsgWeight rounded = weight;

  for (SsgWeight unit = 10; unit <= MIN (gap, weight) / 10; unit *= 10)
    {
      SsgWeight coarser = (weight + unit / 2) / unit * unit;

      if (lower < coarser && coarser < upper)
        rounded = coarser;
    }
  return CLAMP (rounded, lower, upper);
}
