#include "lettering.hpp"

#include <array>

namespace dig {

void for_each_dot(std::string_view text, const std::function<void(int, int)>& dot) {
  constexpr std::string_view kLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ:";
  // An octal digit for each row, from the top.
  constexpr std::array<int, kLetters.size()> kShapes{
      075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656, 034443,
      065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644,
      025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247, 002020};
  int left = 0;
  for (const char letter : text) {
    const std::size_t index = kLetters.find(letter);
    for (int bit = 0; bit < 15 && index != std::string_view::npos; ++bit) {
      if ((kShapes[index] >> (14 - bit) & 1) != 0) dot(left + bit % 3, bit / 3);
    }
    left += kLetterPitch;
  }
}

}  // namespace dig
