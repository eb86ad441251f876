// flags: -x hip -cl-single-precision-constant

#include <cfloat>
#include <limits>

TEST(the_headers_doubles_keep_their_values) {
  CHECK(sizeof 0x1p-1 == 4 && sizeof DBL_MIN == 8 && sizeof __DBL_MAX__ == 8);
  CHECK(RUN(DBL_MIN) > 0 && RUN(std::numeric_limits<double>::max()) / 2 < DBL_MAX);
}
