// What the native peers share.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

// A file's bytes, followed by `spare` zeros.
static void *load(const char *path, size_t *size, size_t spare) {
  struct stat about;
  FILE *file = fopen(path, "rb");
  if (file == NULL || stat(path, &about) != 0) exit(1);
  void *bytes = calloc(about.st_size + spare, 1);
  *size = fread(bytes, 1, about.st_size, file);
  fclose(file);
  return bytes;
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec * 1e-6;
}
