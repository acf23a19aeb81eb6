// engine/history/packing.hpp without LZ4. A chunk is mostly runs of one byte and noise, so runs are all that is packed.
//
// Packed bytes are pairs of a stretch that is copied and a run: two bytes of the stretch's length, the stretch, two
// bytes of the run's length, and its byte.
#include <algorithm>
#include <cstdint>
#include <cstring>

#include "engine/history/packing.hpp"

namespace talus {
namespace {

constexpr int kShortestRun = 8;

bool begins_run(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word << 8 >> 8 == word >> 8;
}

char* put_length(char* out, std::ptrdiff_t length) {
  const auto bits = static_cast<std::uint16_t>(length);
  std::memcpy(out, &bits, sizeof bits);
  return out + sizeof bits;
}

int take_length(const char*& in) {
  std::uint16_t length = 0;
  std::memcpy(&length, in, sizeof length);
  in += sizeof length;
  return length;
}

}  // namespace

int pack_chunk(std::span<const char> plain, std::span<char> packed) {
  const char* const end = plain.data() + plain.size();
  char* out = packed.data();
  for (const char* stretch = plain.data(); stretch < end;) {
    const char* run = stretch;
    while (end - run >= kShortestRun && !begins_run(run)) ++run;
    if (end - run < kShortestRun) run = end - 1;
    const char* after = std::find_if(run, end, [byte = *run](char other) { return other != byte; });
    out = put_length(std::copy(stretch, run, put_length(out, run - stretch)), after - run);
    *out++ = *run;
    stretch = after;
  }
  return static_cast<int>(out - packed.data());
}

int unpack_chunk(std::span<const char> packed, std::span<char> plain) {
  char* out = plain.data();
  for (const char* in = packed.data(); in < packed.data() + packed.size();) {
    const int stretch = take_length(in);
    out = std::copy_n(in, stretch, out);
    in += stretch;
    const int run = take_length(in);
    out = std::fill_n(out, run, *in++);
  }
  return static_cast<int>(out - plain.data());
}

}  // namespace talus
