/* Runs the real shannon-cli. @arguments are split as a shell would, and @input may be NULL. */
#pragma once

#include <json-glib/json-glib.h>

/* Asserts the exit @status. Returns standard output if that is 0, and else standard error. */
char *ssg_run_cli (const char *arguments, const char *input, int status);

/* Standard error of a command that prints results before it exits with status 1. */
char *ssg_run_cli_for_errors (const char *arguments, const char *input);

/* Adds --json, and returns the object. */
JsonObject *ssg_run_cli_json (const char *arguments, const char *input);

/* The same for a match, which prints its report whatever its exit @status. */
JsonObject *ssg_run_match (const char *arguments, int status);

/* Asserts that the JSON output has each member of the object @expected, in which ' stands for ". */
void ssg_assert_cli_json (const char *arguments, const char *input, const char *expected);

/* The object that @text holds. */
JsonObject *ssg_json_parse_object (const char *text);

/* The object at @index in the array @list of @object. */
JsonObject *ssg_json_get_element (JsonObject *object, const char *list, guint index);
