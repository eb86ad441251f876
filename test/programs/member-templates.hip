// flags: -x hip
// Members that are defined outside their class template, or specialised for one class.

#include <type_traits>

template <class T> struct Outer {
  template <class U> __device__ static int early(U);
  template <class U> __device__ static int late(U);
  template <class U> struct Inside { static constexpr int id = 1; };
  template <class U> struct Inside<U *> { static constexpr int id = 2; };
  template <class U> struct Outside;
  template <class U> static constexpr int constant = 1;
  template <class U> static const int defined;
};

template <class T> template <class U> __device__ int Outer<T>::early(U) { return 1; }
template <> template <class U> __device__ int Outer<char>::early(U) { return 2; }
template <> template <class U> __device__ int Outer<char>::late(U) { return 2; }
template <class T> template <class U> __device__ int Outer<T>::late(U) { return 1; }

TEST(functions) {
  CHECK(Outer<int>::early(0) == 1 && Outer<char>::early(0) == 2);
  CHECK(Outer<int>::late(0) == 1 && Outer<char>::late(0) == 2);
}

template <> template <class U> struct Outer<char>::Inside { static constexpr int id = 3; };
template <class T> template <class U> struct Outer<T>::Outside { static constexpr int id = 1; };
template <class T> template <class U> struct Outer<T>::Outside<U *> { static constexpr int id = 2; };
template <> template <class U> struct Outer<char>::Outside { static constexpr int id = 3; };
template <> template <class U> struct Outer<char>::Outside<U &> { static constexpr int id = 4; };

TEST(classes) {
  CHECK(Outer<int>::Inside<int *>::id == 2 && Outer<char>::Inside<int *>::id == 3);
  CHECK(Outer<int>::Outside<int *>::id == 2 && Outer<int>::Outside<int &>::id == 1);
  CHECK(Outer<char>::Outside<int>::id == 3 && Outer<char>::Outside<int *>::id == 3);
  CHECK(Outer<char>::Outside<int &>::id == 4);
}

template <class T> template <class U> constexpr int Outer<T>::constant<U *> = 2;
template <> template <class U> constexpr int Outer<char>::constant = 3;
template <class T> template <class U> const int Outer<T>::defined = sizeof(T) * 10 + sizeof(U);

TEST(variables) {
  CHECK(Outer<int>::constant<int> == 1 && Outer<int>::constant<int *> == 2 && Outer<char>::constant<int *> == 3);
  CHECK((Outer<short>::defined<long>) == 28);
}

template <class T, class = void, class... Rest> struct Split {
  __device__ Split();
  __device__ static int method();
  template <class U> __device__ static int generic(U);
  static const int constant;
  struct Nested;
  int made;
};
template <class T, class... Rest> struct Split<T *, void, Rest...> {
  __device__ Split();
  __device__ static int method();
  template <class U> __device__ static int generic(U);
  static const int constant;
  struct Nested;
  int made;
};
template <class T> struct Split<T, std::enable_if_t<sizeof(T) == 1>> { __device__ static int method(); };
template <class T> struct Split<T, std::enable_if_t<sizeof(T) == 2>> { __device__ static int method(); };

#define MEMBERS(id, Class, ...) \
  template <__VA_ARGS__> __device__ Class::Split() : made(id) {} \
  template <__VA_ARGS__> __device__ int Class::method() { return id; } \
  template <__VA_ARGS__> template <class U> __device__ int Class::generic(U) { return id; } \
  template <__VA_ARGS__> const int Class::constant = id; \
  template <__VA_ARGS__> struct Class::Nested { int made = id; };
#define POINTER Split<T *, void, Rest...>
#define PRIMARY Split<T, V, Rest...>
MEMBERS(2, POINTER, class T, class... Rest)
MEMBERS(1, PRIMARY, class T, class V, class... Rest)
template <class T> __device__ int Split<T, std::enable_if_t<sizeof(T) == 1>>::method() { return 3; }
template <class T> __device__ int Split<T, std::enable_if_t<sizeof(T) == 2>>::method() { return 4; }

template <class S> __device__ bool hasOnly(int id) {
  return S().made == id && S::method() == id && S::generic(0) == id && S::constant == id && typename S::Nested().made == id;
}

TEST(each_partial_specialisation_has_its_own_members) {
  CHECK(hasOnly<Split<int>>(1) && hasOnly<Split<int *>>(2));
  CHECK(Split<char>::method() == 3 && Split<short>::method() == 4);
}

struct Names { using T = char; };
template <class T> struct Hiding : Names { template <class U> __device__ int size(U); };
template <class T> template <class U> __device__ int Hiding<T>::size(U) { return sizeof(T) * 10 + sizeof(U); }

TEST(a_member_of_a_base_hides_a_parameter_of_the_class) { CHECK(Hiding<long>().size(0) == 14); }
