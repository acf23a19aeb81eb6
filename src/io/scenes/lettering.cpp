#include "io/scenes/lettering.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "io/scenes/figure_reader.hpp"

namespace talus {
namespace {

constexpr std::size_t kLongestText = 200;
constexpr double kLetterRows = 8;
constexpr double kLetterColumns = 4;
constexpr double kLetterPitch = 6.5;

// Each is a character and then its lines. A line is its points, each as a column from 0 to 4 and a row from 0 to 8.
constexpr std::string_view kLetters[] = {
    "A 080110304148 0545",
    "B 3404003041433445473808 0408",
    "C 4130100107183847",
    "D 003041473808 0008",
    "E 40000848 0434",
    "F 400008 0434",
    "G 41301001071838474424",
    "H 0008 4048 0444",
    "I 1030 2028 1838",
    "J 404738180706",
    "K 0008 401404 1448",
    "L 000848",
    "M 0800244048",
    "N 08004840",
    "O 103041473818070110",
    "P 08003041433404",
    "Q 103041473818070110 2648",
    "R 08003041433404 2448",
    "S 413010010314344547381807",
    "T 0040 2028",
    "U 000718384740",
    "V 0004284440",
    "W 0008244840",
    "X 00014748 40410708",
    "Y 0002244240 2428",
    "Z 004041070848",
    "0 103041473818070110",
    "1 112028 1838",
    "2 0110304143060848",
    "3 01103041433424 344547381807",
    "4 20050646 3338",
    "5 400003334447381807",
    "6 30100107183847453404",
    "7 00404118",
    "8 140301103041433414050718384745 3445",
    "9 18384741301001031444",
    ". 2828",
    ", 2718",
    ": 2222 2727",
    "! 2025 2828",
    "? 01103041422425 2828",
    "' 2022",
    "- 1434",
    "+ 0444 2226",
    "= 0343 0646",
    "/ 0840",
    "< 410447",
    "> 014407",
    "( 30121638",
    ") 10323618",
    "  ",
};

const std::string_view* letter_for(char character) {
  if (character >= 'a' && character <= 'z') character = static_cast<char>(character - 'a' + 'A');
  const auto* found = std::find_if(std::begin(kLetters), std::end(kLetters),
                                   [&](std::string_view letter) { return letter.front() == character; });
  return found != std::end(kLetters) ? found : nullptr;
}

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

void add_letter(std::vector<Figure>& lines, std::string_view letter, const Figure& pen,
                const FigurePlacement& placement) {
  for (std::size_t at = 1; at + 1 < letter.size(); at += 2) {
    if (letter[at] == ' ') {
      lines.push_back(pen);
      ++at;
    }
    const Place point{static_cast<double>(letter[at] - '0'), static_cast<double>(letter[at + 1] - '0')};
    lines.back().places.push_back(placed(point, placement));
  }
}

}  // namespace

std::vector<Figure> read_lettering(JsonObject& fields, Place extent) {
  const JsonField field = fields["text"];
  std::string text = field.text().value_or("");
  std::erase_if(text, continues_a_character);
  const Place middle = read_pair(fields.require("at"), {-extent.x, -extent.y}, {2 * extent.x, 2 * extent.y});
  const double height = fields.require("height").number(0, extent.y).value_or(0);
  const Figure pen{.kind = FigureKind::kLine,
                   .places = {},
                   .radius = fields["radius"].number(0, extent.y).value_or(height / 16),
                   .line = fields.field().value().line()};
  if (text.size() > kLongestText) {
    field.fail("it has " + std::to_string(text.size()) + " characters, and the limit is " +
               std::to_string(kLongestText));
    return {};
  }
  if (!std::all_of(text.begin(), text.end(), letter_for)) {
    field.warn("only A to Z, digits and . , : ! ? ' - + = / < > ( ) can be drawn, so the rest is left blank");
  }

  const double unit = height / kLetterRows;
  const double width = ((static_cast<double>(text.size()) - 1) * kLetterPitch + kLetterColumns) * unit;
  FigurePlacement placement{{middle.x - width / 2, middle.y - height / 2}, unit};
  std::vector<Figure> lines;
  for (const char character : text) {
    if (const std::string_view* letter = letter_for(character)) add_letter(lines, *letter, pen, placement);
    placement.origin.x += kLetterPitch * unit;
  }
  return lines;
}

}  // namespace talus
