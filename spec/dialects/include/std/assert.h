// Has no guard, since each inclusion looks at NDEBUG again. SPIR-V cannot stop a kernel, so a failure only prints.
#undef assert

#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) \
  ((__VA_ARGS__) ? (void)0 : (void)printf("%s:%d: assertion failed: %s\n", __FILE__, __LINE__, #__VA_ARGS__))
#endif
