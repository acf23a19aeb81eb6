#pragma once

#if defined(__MINGW32__) && !defined(__clang__)
#include <cxxabi.h>

extern "C" void* __dso_handle;
#elif defined(__EMSCRIPTEN__)
#include <pthread.h>
#endif

namespace talus {

// This thread's one object of a type, which ends with the thread. With MinGW's GCC, a thread_local object's memory is
// freed before its destructor runs, and in a module without threads Emscripten's linker lays it over other data.
template <typename Object>
Object& thread_own() {
#if defined(__MINGW32__) && !defined(__clang__)
  thread_local Object* own = nullptr;
  if (own == nullptr) {
    own = new Object;
    abi::__cxa_thread_atexit([](void* ended) { delete static_cast<Object*>(ended); }, own, &__dso_handle);
  }
  return *own;
#elif defined(__EMSCRIPTEN__)
  static const pthread_key_t key = [] {
    pthread_key_t made{};
    pthread_key_create(&made, [](void* ended) { delete static_cast<Object*>(ended); });
    return made;
  }();
  if (pthread_getspecific(key) == nullptr) pthread_setspecific(key, new Object);
  return *static_cast<Object*>(pthread_getspecific(key));
#else
  thread_local Object own;
  return own;
#endif
}

}  // namespace talus
