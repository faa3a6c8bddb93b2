// Serves a solution's function. The compiler's flags define WRAPPER_CALLEE and WRAPPER_WINS.
#include <bits/stdc++.h>

// All this comes before the solution, whose macros may redefine anything.
namespace wrapper_parts {

template <class T>
std::string spell(const T& answer) {
  if (WRAPPER_WINS) return answer ? "true" : "false";
  return std::to_string(static_cast<long long>(answer));
}

template <class T>
std::string spell(const std::pair<T, T>& totals) {
  return std::to_string(totals.first) + " " + std::to_string(totals.second);
}

template <class T>
std::string spell(const std::vector<T>& totals) {
  std::string text;
  for (T total : totals) text += std::to_string(total) + " ";
  return text;
}

template <class Value, class Call>
int serve_rows(Call call) {
  FILE *rows = fdopen(3, "r"), *answers = fdopen(3, "w");
  fprintf(answers, "ready %d\n", int(8 * sizeof(Value)));
  for (long long length, value; fflush(answers), fscanf(rows, "%lld", &length) == 1;) {
    std::vector<Value> row;
    row.reserve(length);
    while (length-- > 0 && fscanf(rows, "%lld", &value) == 1) row.push_back(value);
    fprintf(answers, "%s\n", spell(call(row)).c_str());
  }
  return 0;
}

// The compiler picks the overload whose call is well-formed. With both, 0 prefers the first.
template <class Call>
auto serve(Call call, int) -> decltype(call(std::declval<std::vector<int>&>()), 0) {
  return serve_rows<int>(call);
}

template <class Call>
auto serve(Call call, long) -> decltype(call(std::declval<std::vector<long long>&>()), 0) {
  return serve_rows<long long>(call);
}

}  // namespace wrapper_parts

using namespace std;

#define main wrapper_unused_main
#include "solution.cpp"
#undef main

#ifndef WRAPPER_NO_CALL
signed main() {
  return wrapper_parts::serve(
      [](auto& wrapper_row) -> decltype(WRAPPER_CALLEE(wrapper_row)) { return WRAPPER_CALLEE(wrapper_row); }, 0);
}
#endif
