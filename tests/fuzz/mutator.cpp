// Changes to single bytes mostly break a file's syntax. These keep it, and so reach the code behind the parser.
#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <random>
#include <string>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

namespace {

using Random = std::minstd_rand;

constexpr std::string_view kNumberMarks = "0123456789.-";
constexpr std::array kNumbers{"0",     "1",     "2",    "-1",         "0.5",        "1e-9",
                              "1e-44", "1e39",  "-1e9", "1e308",      "nan",        "inf",
                              "16",    "64",    "100",  "255",        "256",        "4000",
                              "32768", "65536", "1e7",  "2147483647", "4294967296", "9223372036854775807"};
constexpr std::array kFloats{0.0F,
                             -0.0F,
                             1e-44F,
                             1e-20F,
                             0.5F,
                             1.0F,
                             -1.0F,
                             2e4F,
                             1e9F,
                             -1e9F,
                             1e20F,
                             std::numeric_limits<float>::max(),
                             std::numeric_limits<float>::quiet_NaN()};
constexpr std::array kWords{0U, 1U, 255U, 32768U, 0x7fffffffU, 0x80000000U, 0xfffffffeU, 0xffffffffU};

template <typename List>
auto any_of(const List& list, Random& random) {
  return list.at(random() % list.size());
}

void change_a_number(std::string& text, Random& random) {
  const std::size_t digit = text.find_first_of("0123456789", random() % text.size());
  if (digit == std::string::npos) return;
  const std::size_t start = text.find_last_not_of(kNumberMarks, digit) + 1;
  text.replace(start, text.find_first_not_of(kNumberMarks, digit) - start, any_of(kNumbers, random));
}

// Some stretch that lies between two marks, or an empty one.
std::string_view between(std::string_view text, char open, char close, Random& random) {
  const std::size_t start = text.find(open, random() % text.size());
  const std::size_t end = start == std::string::npos ? start : text.find(close, start + 1);
  return end == std::string::npos ? text.substr(0, 0) : text.substr(start + 1, end - start - 1);
}

void copy_a_stretch(std::string& text, char open, char close, Random& random) {
  const std::string source(between(text, open, close, random));
  const std::string_view target = between(text, open, close, random);
  text.replace(target.data() - text.data(), target.size(), source);
}

template <typename Value>
void overwrite(std::string& bytes, Value value, Random& random) {
  if (bytes.size() > sizeof value) std::memcpy(&bytes[random() % (bytes.size() - sizeof value)], &value, sizeof value);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room,
                                               unsigned int seed) {
  Random random(seed);
  if (size == 0 || random() % 3 == 0) return LLVMFuzzerMutate(bytes, size, room);
  std::string text(reinterpret_cast<const char*>(bytes), size);
  const auto choice = random() % 8;
  if (text.starts_with("TALUSWLD")) {
    if (choice < 4) overwrite(text, any_of(kFloats, random), random);
    if (choice >= 4) overwrite(text, any_of(kWords, random), random);
  } else if (choice < 5) {
    change_a_number(text, random);
  } else {
    copy_a_stretch(text, "\"\n{"[choice - 5], "\"\n}"[choice - 5], random);
  }
  return text.copy(reinterpret_cast<char*>(bytes), room);
}
