template <class T> __global__ void take(T) {}
#define TAKE(...) take<<<1, 1>>>(__VA_ARGS__)

struct Empty {};
struct AlsoEmpty : Empty {};
struct Pod { int a; char b; };
struct NotPod { NotPod() {} int a; char b; };
class Private { int a; public: char b; };
struct AfterPod : Pod { char c; };
struct AfterNotPod : NotPod { char c; };
struct AfterPrivate : Private { char c; short d; };
struct EmptyFirst : Empty { int a; };
struct EmptyClash : Empty { Empty e; char c; };
struct EmptyTwice : Empty, AlsoEmpty { char c; };
struct EmptyInArray : Empty { AlsoEmpty e[2]; int a; };
struct Several : NotPod, Empty, Pod { double d; };
struct alignas(32) Aligned { char c; alignas(8) char d; };
struct AfterAligned : Aligned { char e; };
struct __attribute__((packed)) Packed { char c; long l; };
#pragma pack(push, 2)
struct Pragma { char c; double d; };
#pragma pack(pop)
union Either { char c[5]; int i; };
struct Bits { char a; unsigned b : 20, c : 7; long d : 40; int : 0; bool e : 1; short : 9; char f : 3; };
struct __attribute__((packed)) PackedBits { char a : 3; int b : 32; char c; };
struct Anonymous { char tag; union { short s; double d; }; bool flag; int *p; };

struct Defaulted { Defaulted() = default; int a; char b; };
struct AfterDefaulted : Defaulted { char c; };
struct Overlapping { [[no_unique_address]] Empty a, b; [[no_unique_address]] NotPod c; char d; };
struct OnlyOverlapping { [[no_unique_address]] Empty a; };
struct AfterOverlapping : OnlyOverlapping { char a : 3; [[no_unique_address]] AlsoEmpty b; char c : 3; };
struct __attribute__((packed)) PackedClasses { char a; Pod b; NotPod c; };
struct AlignedBits { char a; int b : 3 __attribute__((aligned(8))); int c : 30 __attribute__((packed)); };

struct Host {
  int field;
  void run(char c, double d, short s, int *p, Pod pod) {
    const int constant = 3;
    float array[3];
    int &reference = *p;
    take<<<1, 1>>>([] {});
    take<<<1, 1>>>([=] { return s + d + c + s; });
    take<<<1, 1>>>([c, s, d, p] {});
    take<<<1, 1>>>([=, &s] { return c + constant + sizeof(d); });
    take<<<1, 1>>>([=] { return array[1] + reference + pod.b; });
    take<<<1, 1>>>([=] { return *&constant + c; });
    take<<<1, 1>>>([c, wide = d * 2, &r = s, this] {});
    take<<<1, 1>>>([*this, c] {});
    take<<<1, 1>>>([=] { return c + field; });
    take<<<1, 1>>>([=](auto x) { char d = x; return [=] { return d + s + *p; }; });
    [&](auto... more) { take<<<1, 1>>>([more..., c] {}); }(s, d, c);
  }
};

void run() {
  TAKE(Empty()), TAKE(AlsoEmpty()), TAKE(AfterPod()), TAKE(AfterNotPod()), TAKE(AfterPrivate()), TAKE(EmptyFirst());
  TAKE(EmptyClash()), TAKE(EmptyTwice()), TAKE(EmptyInArray()), TAKE(Several()), TAKE(Aligned()), TAKE(AfterAligned());
  TAKE(Packed()), TAKE(Pragma()), TAKE(Either()), TAKE(Anonymous()), TAKE(Bits()), TAKE(PackedBits());
  TAKE(AfterDefaulted()), TAKE(Overlapping()), TAKE(AfterOverlapping()), TAKE(PackedClasses()), TAKE(AlignedBits());
  Host().run(0, 0, 0, nullptr, {});
}
