// The editor's pages of fields, laid out from the declarations in material_fields.hpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/material_draft.hpp"

namespace talus {

inline constexpr std::string_view kHeatPage = "Heat";

// Each group or list of a material has a page, and so do its tags. Its blast is with its heat, and the rest are on the
// first.
[[nodiscard]] std::vector<std::string> form_pages();
[[nodiscard]] std::string page_of(const Problem& problem);

void draw_form_page(MaterialDraft& draft, const std::string& page);

}  // namespace talus
