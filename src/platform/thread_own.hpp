#pragma once

#if defined(__MINGW32__) && !defined(__clang__)
#include <cxxabi.h>

extern "C" void* __dso_handle;
#endif

namespace talus {

// This thread's one object of a type, which ends with the thread. With MinGW's GCC, a thread_local object's memory is
// freed before its destructor runs.
template <typename Object>
Object& thread_own() {
#if defined(__MINGW32__) && !defined(__clang__)
  thread_local Object* own = nullptr;
  if (own == nullptr) {
    own = new Object;
    abi::__cxa_thread_atexit([](void* ended) { delete static_cast<Object*>(ended); }, own, &__dso_handle);
  }
  return *own;
#else
  thread_local Object own;
  return own;
#endif
}

}  // namespace talus
