#pragma once
#include <stdint.h>

typedef ptrdiff_t ssize_t;
typedef long off_t;
typedef unsigned char u_char;
typedef unsigned char u_int8_t;
typedef unsigned short ushort;
typedef unsigned short u_short;
typedef unsigned short u_int16_t;
typedef unsigned int uint;
typedef unsigned int u_int;
typedef unsigned int u_int32_t;
typedef unsigned long ulong;
typedef unsigned long u_long;
typedef unsigned long u_int64_t;
