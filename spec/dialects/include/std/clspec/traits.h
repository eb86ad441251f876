// The part of <type_traits> that the other headers need, and that every compile therefore reads.
#pragma once
#include <cstddef>

namespace std {

template <class T, T Value> struct integral_constant {
  using value_type = T;
  using type = integral_constant;
  static constexpr T value = Value;
  constexpr operator T() const { return Value; }
  constexpr T operator()() const { return Value; }
};
template <bool Value> using bool_constant = integral_constant<bool, Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

template <class...> using void_t = void;
template <class T> struct type_identity { using type = T; };
template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool, class T, class F> struct conditional { using type = F; };
template <class T, class F> struct conditional<true, T, F> { using type = T; };
template <class T> using type_identity_t = typename type_identity<T>::type;
template <bool Test, class T = void> using enable_if_t = typename enable_if<Test, T>::type;
template <bool Test, class T, class F> using conditional_t = typename conditional<Test, T, F>::type;

template <class T> T &&declval() noexcept;

// Taking types apart.

template <class T> struct remove_const { using type = T; };
template <class T> struct remove_const<const T> { using type = T; };
template <class T> struct remove_volatile { using type = T; };
template <class T> struct remove_volatile<volatile T> { using type = T; };
template <class T> struct remove_reference { using type = T; };
template <class T> struct remove_reference<T &> { using type = T; };
template <class T> struct remove_reference<T &&> { using type = T; };
template <class T> struct remove_extent { using type = T; };
template <class T> struct remove_extent<T[]> { using type = T; };
template <class T, size_t N> struct remove_extent<T[N]> { using type = T; };
template <class T> using remove_const_t = typename remove_const<T>::type;
template <class T> using remove_volatile_t = typename remove_volatile<T>::type;
template <class T> using remove_reference_t = typename remove_reference<T>::type;
template <class T> using remove_extent_t = typename remove_extent<T>::type;

// A transformation whose alias comes first, and its class from that.
#define __CLSPEC_TRANSFORM(name, ...) \
  template <class T> using name##_t = __VA_ARGS__; \
  template <class T> struct name { using type = name##_t<T>; };

__CLSPEC_TRANSFORM(remove_cv, remove_const_t<remove_volatile_t<T>>)

template <class T, class Whole> struct __pointee { using type = Whole; };
template <class T, class Whole> struct __pointee<T *, Whole> { using type = T; };
__CLSPEC_TRANSFORM(remove_pointer, typename __pointee<remove_cv_t<T>, T>::type)

// Questions.

template <class T, class... Types> constexpr bool __is_one_of = (__is_same(T, Types) || ...);

#define __CLSPEC_TEST(name, ...) \
  template <class T> constexpr bool name##_v = __VA_ARGS__; \
  template <class T> struct name : bool_constant<name##_v<T>> {};

__CLSPEC_TEST(is_void, __is_same(remove_cv_t<T>, void))
__CLSPEC_TEST(is_unsigned, __is_one_of<remove_cv_t<T>, bool, unsigned char, unsigned short, unsigned, unsigned long,
                                       unsigned long long, __uint128_t, char16_t, char32_t>)
__CLSPEC_TEST(is_integral, is_unsigned_v<T> || __is_one_of<remove_cv_t<T>, char, signed char, short, int, long, long long,
                                                           __int128, wchar_t>)
__CLSPEC_TEST(is_floating_point, __is_one_of<remove_cv_t<T>, float, double, long double>)
__CLSPEC_TEST(is_arithmetic, is_integral_v<T> || is_floating_point_v<T>)
__CLSPEC_TEST(is_signed, is_arithmetic_v<T> && !is_unsigned_v<T>)
__CLSPEC_TEST(is_const, !__is_same(T, remove_const_t<T>))
__CLSPEC_TEST(is_volatile, !__is_same(T, remove_volatile_t<T>))
__CLSPEC_TEST(is_pointer, !__is_same(T, remove_pointer_t<T>))
__CLSPEC_TEST(is_array, !__is_same(T, remove_extent_t<T>))
__CLSPEC_TEST(is_reference, !__is_same(T, remove_reference_t<T>))
__CLSPEC_TEST(is_class, __is_class(T))
__CLSPEC_TEST(is_union, __is_union(T))
__CLSPEC_TEST(is_enum, __is_enum(T))
__CLSPEC_TEST(is_empty, __is_empty(T))
template <class T> constexpr bool __points_to_member = false;
template <class T, class Owner> constexpr bool __points_to_member<T Owner::*> = true;
__CLSPEC_TEST(is_scalar, is_arithmetic_v<T> || is_pointer_v<T> || __points_to_member<remove_cv_t<T>> || __is_enum(T) || __is_same(remove_cv_t<T>, nullptr_t))
__CLSPEC_TEST(is_trivially_copyable, __is_trivially_copyable(T))
__CLSPEC_TEST(is_trivial, __is_trivial(T))
__CLSPEC_TEST(is_copy_constructible, __is_constructible(T, const T &))
__CLSPEC_TEST(is_move_constructible, __is_constructible(T, T &&))
__CLSPEC_TEST(is_default_constructible, __is_constructible(T))

// Only a function and a reference cannot be const.
__CLSPEC_TEST(is_function, !is_const_v<const T> && !is_reference_v<T>)

template <class T> constexpr bool is_lvalue_reference_v = false;
template <class T> constexpr bool is_lvalue_reference_v<T &> = true;
template <class T> struct is_lvalue_reference : bool_constant<is_lvalue_reference_v<T>> {};
__CLSPEC_TEST(is_rvalue_reference, is_reference_v<T> && !is_lvalue_reference_v<T>)

template <class A, class B> constexpr bool is_same_v = __is_same(A, B);
template <class A, class B> struct is_same : bool_constant<__is_same(A, B)> {};
template <class Base, class T> constexpr bool is_base_of_v = __is_base_of(Base, T);
template <class Base, class T> struct is_base_of : bool_constant<__is_base_of(Base, T)> {};
template <class From, class To> constexpr bool is_convertible_v = __is_convertible(From, To);
template <class From, class To> struct is_convertible : bool_constant<__is_convertible(From, To)> {};
template <class T, class... Args> constexpr bool is_constructible_v = __is_constructible(T, Args...);
template <class T, class... Args> struct is_constructible : bool_constant<__is_constructible(T, Args...)> {};

template <class T> constexpr size_t rank_v = 0;
template <class T> constexpr size_t rank_v<T[]> = rank_v<T> + 1;
template <class T, size_t N> constexpr size_t rank_v<T[N]> = rank_v<T> + 1;
template <class T> struct rank : integral_constant<size_t, rank_v<T>> {};
template <class T, unsigned I = 0> constexpr size_t extent_v = 0;
template <class T, unsigned I> constexpr size_t extent_v<T[], I> = I == 0 ? 0 : extent_v<T, I - 1>;
template <class T, size_t N, unsigned I> constexpr size_t extent_v<T[N], I> = I == 0 ? N : extent_v<T, I - 1>;
template <class T, unsigned I = 0> struct extent : integral_constant<size_t, extent_v<T, I>> {};
template <class T> constexpr size_t alignment_of_v = alignof(T);
template <class T> struct alignment_of : integral_constant<size_t, alignof(T)> {};

template <class Test> struct negation : bool_constant<!Test::value> {};
template <class... Tests> struct conjunction : true_type {};
template <class Test, class... Rest>
struct conjunction<Test, Rest...> : conditional_t<bool(Test::value), conjunction<Rest...>, false_type> {};
template <class... Tests> struct disjunction : false_type {};
template <class Test, class... Rest>
struct disjunction<Test, Rest...> : conditional_t<bool(Test::value), true_type, disjunction<Rest...>> {};
template <class Test> constexpr bool negation_v = !Test::value;
template <class... Tests> constexpr bool conjunction_v = conjunction<Tests...>::value;
template <class... Tests> constexpr bool disjunction_v = disjunction<Tests...>::value;

// Putting types together.

__CLSPEC_TRANSFORM(add_const, const T)
__CLSPEC_TRANSFORM(add_pointer, remove_reference_t<T> *)
__CLSPEC_TRANSFORM(underlying_type, __underlying_type(T))

template <class T>
using __decayed = conditional_t<is_array_v<T> || is_function_v<T>, remove_extent_t<T> *, remove_cv_t<T>>;
__CLSPEC_TRANSFORM(decay, __decayed<remove_reference_t<T>>)

// The first of the candidates that is as wide as T. Of the two that have 64 bits, long long keeps its own rank.
template <class T, class Byte, class Short, class Int, class Long, class LongLong, class Wide>
using __as_wide_as = conditional_t<
    __is_one_of<remove_cv_t<T>, long long, unsigned long long>, LongLong,
    conditional_t<sizeof(T) == 1, Byte,
                  conditional_t<sizeof(T) == 2, Short, conditional_t<sizeof(T) == 4, Int, conditional_t<sizeof(T) == 8, Long, Wide>>>>>;
template <class From, class To> using __const_like = conditional_t<is_const_v<From>, const To, To>;
__CLSPEC_TRANSFORM(make_signed, __const_like<T, __as_wide_as<T, signed char, short, int, long, long long, __int128>>)
__CLSPEC_TRANSFORM(make_unsigned, __const_like<T, __as_wide_as<T, unsigned char, unsigned short, unsigned, unsigned long,
                                                                unsigned long long, __uint128_t>>)

template <class... Types> struct common_type {};
template <class T> struct common_type<T> { using type = decay_t<T>; };
template <class A, class B, class... Rest>
struct common_type<A, B, Rest...> : common_type<decltype(false ? declval<A>() : declval<B>()), Rest...> {};
template <class... Types> using common_type_t = typename common_type<Types...>::type;

// The object for a pointer to a member of Owner: the argument itself, or what it points to.
template <class Owner, class T> constexpr enable_if_t<__is_base_of(Owner, decay_t<T>), T &&> __object(T &&object) noexcept {
  return static_cast<T &&>(object);
}
template <class Owner, class T, class = enable_if_t<!__is_base_of(Owner, decay_t<T>)>>
constexpr auto __object(T &&pointer) noexcept(noexcept(*pointer)) -> decltype(*pointer) { return *pointer; }

#define __CLSPEC_RETURNS(...) noexcept(noexcept(__VA_ARGS__)) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
template <class F, class... Args>
constexpr auto __invoke(F &&callee, Args &&...args) __CLSPEC_RETURNS(static_cast<F &&>(callee)(static_cast<Args &&>(args)...))
template <class M, class Owner, class T, class... Args, class = enable_if_t<__is_function(M)>>
constexpr auto __invoke(M Owner::*method, T &&object, Args &&...args)
    __CLSPEC_RETURNS((std::__object<Owner>(static_cast<T &&>(object)).*method)(static_cast<Args &&>(args)...))
template <class M, class Owner, class T, class = enable_if_t<!__is_function(M)>>
constexpr auto __invoke(M Owner::*field, T &&object) __CLSPEC_RETURNS(std::__object<Owner>(static_cast<T &&>(object)).*field)
#undef __CLSPEC_RETURNS

template <class F, class... Args> using invoke_result_t = decltype(std::__invoke(declval<F>(), declval<Args>()...));
template <class Void, class F, class... Args> struct __invoke_result {};
template <class F, class... Args> struct __invoke_result<void_t<invoke_result_t<F, Args...>>, F, Args...> {
  using type = invoke_result_t<F, Args...>;
};
template <class F, class... Args> struct invoke_result : __invoke_result<void, F, Args...> {};
template <class Void, class F, class... Args> struct __invocable : false_type {};
template <class F, class... Args> struct __invocable<void_t<invoke_result_t<F, Args...>>, F, Args...> : true_type {};
template <class F, class... Args> struct is_invocable : __invocable<void, F, Args...> {};
template <class F, class... Args> constexpr bool is_invocable_v = is_invocable<F, Args...>::value;

template <size_t Size, size_t Alignment = 16> struct aligned_storage {
  struct type { alignas(Alignment) unsigned char bytes[Size]; };
};
template <size_t Size, size_t Alignment = 16> using aligned_storage_t = typename aligned_storage<Size, Alignment>::type;

#undef __CLSPEC_TEST
#undef __CLSPEC_TRANSFORM

}
