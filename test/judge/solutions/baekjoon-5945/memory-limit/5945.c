#include <stdio.h>
#include <string.h>
#include <unistd.h>
char table[193 << 20]; // says: more than 128 MB
int main() {
  memset(table, getchar(), sizeof table);
  return usleep(50000);
}
