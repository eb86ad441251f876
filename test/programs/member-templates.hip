// flags: -x hip
// Member templates that are specialised for one class, or defined outside theirs.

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
