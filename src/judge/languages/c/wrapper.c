// Serves a solution's function. The compiler's flags define WRAPPER_CALLEE and WRAPPER_WINS.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// All this comes before the solution, whose macros may redefine anything.
static long long wrapper_call(int *row, int length);

int main(void) {
  FILE *rows = fdopen(3, "r"), *answers = fdopen(3, "w");
  fputs("ready 32\n", answers);
  for (int length; fflush(answers), fscanf(rows, "%d", &length) == 1;) {
    int *row = malloc(length * sizeof *row);
    for (int k = 0; k < length; k++)
      if (fscanf(rows, "%d", row + k) != 1) return 1;
    // The row is not freed, since the solution may have freed it.
    long long answer = wrapper_call(row, length);
    if (WRAPPER_WINS) fputs(answer ? "true\n" : "false\n", answers);
    else fprintf(answers, "%lld\n", answer);
  }
}

typedef int wrapper_int;
typedef long long wrapper_long;

#define main wrapper_unused_main
#include "solution.c"

#ifndef WRAPPER_NO_CALL
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
static wrapper_long wrapper_call(wrapper_int *wrapper_row, wrapper_int wrapper_length) {
  return WRAPPER_CALLEE(wrapper_row, wrapper_length);
}
#endif
