#include "io/links/plane_coder.hpp"

#include <array>
#include <optional>
#include <utility>

namespace talus::links {
namespace {

// Who dealt a cell its shade: painting at tick 0, painting at the present tick, or neither.
enum Dealer : std::uint8_t { kFirstTick, kPresentTick, kNobody };

std::array<ShadeDealer, kNobody> dealers_along(const WorldHead& head, int y) {
  return {ShadeDealer(head.seed, 0, y), ShadeDealer(head.seed, head.tick, y)};
}

}  // namespace

Sheet PlaneCoder::take(const std::string& section, Place place) const {
  Sheet sheet = blank();
  for (int y = 0; !reading_ && y < head_.height; ++y) {
    for (int plane = 0; plane < place.planes; ++plane) {
      const char* bytes =
          &section[static_cast<std::size_t>(y * place.section_planes + place.first_plane + plane) * head_.width];
      for (int x = 0; x < head_.width; ++x) sheet.row(y)[x] |= static_cast<std::uint8_t>(bytes[x]) << 8 * plane;
    }
  }
  return sheet;
}

void PlaneCoder::put(const Sheet& sheet, std::string& section, Place place) const {
  for (int y = 0; reading_ && y < head_.height; ++y) {
    for (int plane = 0; plane < place.planes; ++plane) {
      char* bytes =
          &section[static_cast<std::size_t>(y * place.section_planes + place.first_plane + plane) * head_.width];
      const std::uint16_t* values = sheet.row(y);
      for (int x = 0; x < sheet.width(); ++x) bytes[x] = static_cast<char>(values[x] >> 8 * plane);
    }
  }
}

void PlaneCoder::code_grid(std::string& section) {
  constexpr Place kMaterial{0, 1, 3};
  constexpr Place kLife{1, 1, 3};
  constexpr Place kGrain{2, 1, 3};
  materials_ = take(section, kMaterial);
  sheets_.code(materials_, SheetKind::kSymbols, blank());
  put(materials_, section, kMaterial);

  Sheet sheet = take(section, kLife);
  sheets_.code(sheet, SheetKind::kSymbols, materials_);
  put(sheet, section, kLife);

  sheet = take(section, kGrain);
  code_grain(sheet);
  put(sheet, section, kGrain);
}

void PlaneCoder::code_planes(std::string& section, int count) {
  const int planes = count % 2 == 0 ? 2 : 1;
  std::optional<Sheet> guide;
  for (Place place{0, planes, count}; place.first_plane < count; place.first_plane += planes) {
    Sheet sheet = take(section, place);
    sheets_.code(sheet, planes == 2 ? SheetKind::kNumbers : SheetKind::kSymbols, guide ? *guide : materials_);
    put(sheet, section, place);
    if (planes == 1) guide = std::move(sheet);
  }
}

// Where both would do, it is that of a neighbour.
Sheet PlaneCoder::dealers_of(const Sheet& grain) const {
  Sheet dealers = blank();
  for (int y = 0; !reading_ && y < head_.height; ++y) {
    const auto dice = dealers_along(head_, y);
    const std::uint16_t* materials = materials_.row(y);
    std::uint16_t* row = dealers.row(y);
    for (int x = 0; x < head_.width; ++x) {
      const int material = materials[x];
      if (head_.shading.mask(material) == 0) continue;
      const auto dealt = [&](int dealer) {
        return dice[dealer].shade(x, material, head_.shading) == (grain.row(y)[x] & head_.shading.mask(material));
      };
      const int nearest = materials[x - 1] == material ? row[x - 1] : dealers.row(y - 1)[x];
      const int likely = nearest == kPresentTick ? kPresentTick : kFirstTick;
      row[x] = dealt(likely) ? likely : dealt(1 - likely) ? 1 - likely : kNobody;
    }
  }
  return dealers;
}

// As three sheets: the bits that are not shade, who dealt the shade, and the shades that nobody did.
void PlaneCoder::code_grain(Sheet& grain) {
  Sheet dealers = dealers_of(grain);
  sheets_.code(dealers, SheetKind::kSymbols, materials_);

  Sheet owners = blank();
  Sheet shades = blank();
  for (int y = 0; y < head_.height; ++y) {
    for (int x = 0; x < head_.width; ++x) {
      const int material = materials_.row(y)[x];
      if (dealers.row(y)[x] >= kNobody) {
        owners.row(y)[x] = material;
        shades.row(y)[x] = grain.row(y)[x] & head_.shading.mask(material);
      }
      grain.row(y)[x] &= ~head_.shading.mask(material);
    }
  }
  sheets_.code(shades, SheetKind::kSymbols, owners);
  sheets_.code(grain, SheetKind::kSymbols, materials_);

  for (int y = 0; reading_ && y < head_.height; ++y) {
    const auto dice = dealers_along(head_, y);
    for (int x = 0; x < head_.width; ++x) {
      if (head_.shading.mask(materials_.row(y)[x]) == 0) continue;
      const int dealer = dealers.row(y)[x];
      grain.row(y)[x] |=
          dealer < kNobody ? dice[dealer].shade(x, materials_.row(y)[x], head_.shading) : shades.row(y)[x];
    }
  }
}

}  // namespace talus::links
