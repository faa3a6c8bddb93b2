// Serves a solution's function. The compiler's flags define the WRAPPER_ macros.
#include <bits/stdc++.h>

// All this comes before the solution, whose macros may redefine anything.
namespace wrapper_parts {

template <class T>
std::string spell(const T& answer) {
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

// Of the overloads whose call is well-formed, the compiler picks the one of the highest rank.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <class Call, class Row>
auto pass(Call call, Row& row, int, Rank<2>) -> decltype(call(row)) {
  return call(row);
}

#if WRAPPER_LENGTH_AT >= 0
#if WRAPPER_LENGTH_AT == 0
#define WRAPPER_WITH_LENGTH(row) call(length, row)
#else
#define WRAPPER_WITH_LENGTH(row) call(row, length)
#endif

template <class Call, class Row>
auto pass(Call call, Row& row, int length, Rank<1>) -> decltype(WRAPPER_WITH_LENGTH(row)) {
  return WRAPPER_WITH_LENGTH(row);
}

template <class Call, class Row>
auto pass(Call call, Row& row, int length, Rank<0>) -> decltype(WRAPPER_WITH_LENGTH(row.data())) {
  return WRAPPER_WITH_LENGTH(row.data());
}
#endif

template <class Value, class Call>
auto serve_rows(Call call)
    -> decltype(pass(call, std::declval<std::vector<Value>&>(), 0, Rank<2>()), 0) {
  FILE *rows = fdopen(3, "r"), *answers = fdopen(3, "w");
  // What it printed must survive a crash.
  setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  fprintf(answers, "ready %d\n", int(8 * sizeof(Value)));
  fflush(answers);
  for (long long length, value; fscanf(rows, "%lld", &length) == 1;) {
    std::vector<Value> row;
    row.reserve(length);
    while (length-- > 0 && fscanf(rows, "%lld", &value) == 1) row.push_back(value);
    std::string answer = spell(pass(call, row, int(row.size()), Rank<2>()));
    std::cout.flush();
    fflush(stdout);
    fprintf(answers, "%s\n", answer.c_str());
    fflush(answers);
  }
  return 0;
}

template <class Call>
auto serve(Call call, Rank<2>) -> decltype(serve_rows<int>(call)) {
  return serve_rows<int>(call);
}

template <class Call>
auto serve(Call call, Rank<1>) -> decltype(serve_rows<long long>(call)) {
  return serve_rows<long long>(call);
}

template <class Call>
auto serve(Call call, Rank<0>) -> decltype(serve_rows<long>(call)) {
  return serve_rows<long>(call);
}

}  // namespace wrapper_parts

using namespace std;

WRAPPER_CLASS

#define main wrapper_unused_main
#include "solution.cpp"
#undef main

#ifndef WRAPPER_NO_CALL
signed main() {
  auto wrapper_call = [](auto&&... wrapper_row) -> decltype(WRAPPER_CALLEE(wrapper_row...)) {
    return WRAPPER_CALLEE(wrapper_row...);
  };
  return wrapper_parts::serve(wrapper_call, wrapper_parts::Rank<2>());
}
#endif
