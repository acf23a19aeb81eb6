#include "io/scenes/props.hpp"

#include <string>
#include <vector>

#include "io/files/embedded.hpp"

namespace talus {
namespace {

struct PropLibrary {
  PropLibrary() {
    const Json props = document.root().find("parts").value();
    for (const Json prop : props) {
      names.add(std::string(prop.find("name").value().string()));
      definitions.push_back(prop);
    }
  }

  JsonDocument document{embedded_file(kPropsFile), kPropsFile};
  NameIndex names;
  std::vector<Json> definitions;
};

const PropLibrary& prop_library() {
  static const PropLibrary library;
  return library;
}

}  // namespace

const NameIndex& prop_names() { return prop_library().names; }

Json prop_definition(std::size_t index) { return prop_library().definitions.at(index); }

FigurePlacement prop_placement(FigurePlacement placement, Place extent) {
  placement.size *= extent.y / kPropExtent.y;
  return placement;
}

}  // namespace talus
