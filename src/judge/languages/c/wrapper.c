// Serves a solution's function. The compiler's flags define the WRAPPER_ macros.
#include <wrapper.h>
#if WRAPPER_UTHASH
#include <uthash.h>
#endif

// All this comes before the solution, whose macros may redefine anything.
typedef WRAPPER_VALUE wrapper_value;
typedef int wrapper_int;
typedef long long wrapper_long;
static wrapper_long wrapper_call(wrapper_value *row, int length);

int main(void) {
  FILE *rows = fdopen(3, "r"), *answers = fdopen(3, "w");
  // What it printed must survive a crash.
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  fprintf(answers, "ready %d\n", (int)(8 * sizeof(wrapper_value)));
  for (int length; fflush(stdout), fflush(answers), fscanf(rows, "%d", &length) == 1;) {
    wrapper_value *row = malloc(length * sizeof *row);
    long long value;
    for (int k = 0; k < length && fscanf(rows, "%lld", &value) == 1; k++) row[k] = value;
    // The row is not freed, since the solution may have freed it.
    fprintf(answers, "%lld\n", wrapper_call(row, length));
  }
}

#define main wrapper_unused_main
#include "solution.c"

#ifndef WRAPPER_NO_CALL
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
static wrapper_long wrapper_call(wrapper_value *wrapper_row, wrapper_int wrapper_length) {
#if WRAPPER_LENGTH_AT == 0
  return WRAPPER_CALLEE(wrapper_length, wrapper_row);
#else
  return WRAPPER_CALLEE(wrapper_row, wrapper_length);
#endif
}
#endif
