#pragma once

#include <cfenv>

#if defined(__MINGW32__) && defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace talus {

// The usual rounding, no flushing to zero and no traps, for as long as this lives. Games and audio hosts often change
// these, and the particles would then differ from every other machine's.
class StandardArithmetic {
 public:
  StandardArithmetic() {
    std::fegetenv(&hosts_);
    std::fesetenv(FE_DFL_ENV);
  }
  StandardArithmetic(const StandardArithmetic&) = delete;
  StandardArithmetic& operator=(const StandardArithmetic&) = delete;
  ~StandardArithmetic() { std::fesetenv(&hosts_); }

 private:
#if defined(__MINGW32__) && defined(__x86_64__)
  // MinGW's fesetenv sets only the x87 unit, and floats do not use that.
  struct VectorUnit {
    VectorUnit() { _mm_setcsr(_MM_MASK_MASK); }
    ~VectorUnit() { _mm_setcsr(hosts); }
    unsigned hosts = _mm_getcsr();
  } vector_unit_;
#endif
  std::fenv_t hosts_{};
};

}  // namespace talus
