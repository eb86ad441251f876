#pragma once

typedef decltype(sizeof(0)) size_t;
typedef decltype((char *)0 - (char *)0) ptrdiff_t;
typedef decltype(nullptr) nullptr_t;

#undef NULL
#define NULL 0L
#define offsetof(type, member) __builtin_offsetof(type, member)
