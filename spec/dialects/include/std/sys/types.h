#pragma once
#include <stdint.h>

typedef ptrdiff_t ssize_t;
typedef long off_t;
typedef unsigned char u_char, u_int8_t;
typedef unsigned short ushort, u_short, u_int16_t;
typedef unsigned int uint, u_int, u_int32_t;
typedef unsigned long ulong, u_long, u_int64_t;
