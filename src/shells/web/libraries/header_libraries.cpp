// The bodies of the libraries that the browser's build takes from their headers alone.
#include <hwy/base.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#include <stb/stb_image.h>

void hwy::Abort(const char* file, int line, const char* format, ...) {  // NOLINT(modernize-avoid-variadic-functions)
  std::va_list values;
  va_start(values, format);
  std::fprintf(stderr, "%s:%d: ", file, line);
  std::vfprintf(stderr, format, values);
  va_end(values);
  std::abort();
}
