/* Written by build-aux/tune. */
#include "solver/weighted/influence.h"

const SsgTuning ssg_tuned = { .share = { 0.439, 0.393 }, .price = { 1.593, 3.042 } };
