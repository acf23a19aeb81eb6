#include "platform/desktop/installed_fonts.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>
#include <vector>

#include "platform/windows/win32.hpp"

// These need Windows's own header first.
#include <dwrite.h>
#include <wrl/client.h>

namespace talus {
namespace {

using Microsoft::WRL::ComPtr;

// The families of Windows's own interface. Chinese, Japanese and Korean share characters and draw them differently, so
// the user's language comes first.
std::vector<const wchar_t*> preferred_families() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  ::GetUserDefaultLocaleName(name.data(), name.size());
  const std::wstring_view locale = name.data();
  std::vector<const wchar_t*> families{L"Segoe UI"};
  if (locale.starts_with(L"ja")) families.push_back(L"Yu Gothic UI");
  if (locale.starts_with(L"ko")) families.push_back(L"Malgun Gothic");
  if (locale == L"zh-TW" || locale == L"zh-HK" || locale == L"zh-MO") families.push_back(L"Microsoft JhengHei UI");
  families.insert(families.end(), {L"Microsoft YaHei UI", L"Yu Gothic UI", L"Malgun Gothic", L"Nirmala UI",
                                   L"Leelawadee UI", L"Ebrima", L"Segoe UI Symbol"});
  return families;
}

// The plain style of every family.
std::vector<ComPtr<IDWriteFont>> sort_system_fonts() {
  ComPtr<IDWriteFactory> factory;
  ComPtr<IDWriteFontCollection> all;
  if (FAILED(::DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
      FAILED(factory->GetSystemFontCollection(all.GetAddressOf(), FALSE))) {
    return {};
  }
  std::vector<UINT32> order(all->GetFontFamilyCount());
  std::iota(order.begin(), order.end(), 0);
  auto rest = order.begin();
  for (const wchar_t* name : preferred_families()) {
    UINT32 index = 0;
    BOOL exists = FALSE;
    all->FindFamilyName(name, &index, &exists);
    rest = std::stable_partition(rest, order.end(), [&](UINT32 family) { return exists && family == index; });
  }

  std::vector<ComPtr<IDWriteFont>> fonts;
  for (const UINT32 index : order) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(all->GetFontFamily(index, family.GetAddressOf())) &&
        SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                               DWRITE_FONT_STYLE_NORMAL, font.GetAddressOf()))) {
      fonts.push_back(font);
    }
  }
  return fonts;
}

}  // namespace

struct InstalledFonts::List {
  std::vector<ComPtr<IDWriteFont>> sorted = sort_system_fonts();
};

InstalledFonts::InstalledFonts() : list_(std::make_unique<List>()) {}
InstalledFonts::~InstalledFonts() = default;

int InstalledFonts::count() const { return static_cast<int>(list_->sorted.size()); }

bool InstalledFonts::has(int font, char32_t character) const {
  BOOL exists = FALSE;
  return SUCCEEDED(list_->sorted[font]->HasCharacter(character, &exists)) && exists != FALSE;
}

InstalledFonts::Place InstalledFonts::place_of(int font) const {
  ComPtr<IDWriteFontFace> face;
  UINT32 files = 1;
  ComPtr<IDWriteFontFile> file;
  const void* key = nullptr;
  UINT32 key_size = 0;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> local;
  UINT32 length = 0;
  if (FAILED(list_->sorted[font]->CreateFontFace(face.GetAddressOf())) ||
      FAILED(face->GetFiles(&files, file.GetAddressOf())) || FAILED(file->GetReferenceKey(&key, &key_size)) ||
      FAILED(file->GetLoader(loader.GetAddressOf())) || FAILED(loader.As(&local)) ||
      FAILED(local->GetFilePathLengthFromKey(key, key_size, &length))) {
    return {};
  }
  std::vector<wchar_t> path(length + 1);
  local->GetFilePathFromKey(key, key_size, path.data(), length + 1);
  return {path.data(), static_cast<int>(face->GetIndex())};
}

}  // namespace talus
