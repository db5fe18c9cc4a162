#pragma once

#include <glib.h>

/* The median time of a call, in milliseconds, over about a third of a second and at least 3 calls.
 */
double ssg_time_call (void (*call) (gpointer data), gpointer data);

/* The median and the largest of @times, which it sorts. */
double ssg_times_median (GArray *times);
double ssg_times_worst (GArray *times);

/* Adds the milliseconds since @start, a monotonic time, to @times. */
void ssg_times_add_since (GArray *times, gint64 start);

GArray *ssg_times_new (void);

/* A @field of the process's status, such as "VmRSS:", in bytes. */
double ssg_read_memory (const char *field);

/* How far a call raises the resident memory at its peak, in bytes. */
double ssg_measure_peak (void (*call) (gpointer data), gpointer data);
