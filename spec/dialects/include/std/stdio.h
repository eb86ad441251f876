// printf is a builtin, and the rest of this header is for the host alone.
#pragma once
#include <stddef.h>

#define EOF (-1)
