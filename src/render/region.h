/* Smooth outlines round groups of vertices. */
#pragma once

#include "base/union-find.h"
#include "render/canvas.h"

/* The data of a layer with one of the symbols below: a group's number for each of @n_vertices, or
 * SSG_NONE. Each of the @sets with two or more vertices is a group. */
guint32 *ssg_region_number_groups (SsgUnionFind *sets, guint32 n_vertices);

/* Adds the outlines of all @groups to the current path. Each runs round a group's vertices and the
 * uncut edges between them. It never encloses another vertex, and has a hole only to leave one out.
 * Where a drawing leaves no way through, a group is in several pieces. */
void ssg_region_trace (const SsgCanvas *canvas, const guint32 *groups);

/* Groups that Short can hold together, and groups that only count as one vertex. They mark no edge.
 */
extern const SsgSymbol ssg_safe_region_symbol, ssg_merged_region_symbol;
