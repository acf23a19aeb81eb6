#include "shells/web/file_relay.hpp"

#include <sstream>
#include <utility>

#include "io/images/image_import.hpp"
#include "io/worlds/world_file.hpp"

namespace talus::web {
namespace {

Data pack_into(std::string& parcel, const WorldState& state) {
  parcel.clear();
  write_world(state, [&](std::string_view piece) { parcel += piece; });
  return Data::bytes(parcel.data(), parcel.size());
}

WorldState unpack_world(std::string bytes, const std::string& file) {
  std::istringstream input(std::move(bytes));
  Problems none;  // this very version has just written it
  return read_world(input, file, none);
}

}  // namespace

Data describe_stage(const WorldInPlay& present, std::string& parcel) {
  return Data::object({{"world", pack_into(parcel, {present.materials, Grid(1, 1), present.seed})},
                       {"width", present.width},
                       {"height", present.height}});
}

Data read_for_page(const Arguments& stage, std::string& parcel) {
  const std::string file = stage.text("name");
  const auto split = static_cast<std::size_t>(stage.object("world").number("size"));
  const WorldState empty = unpack_world(parcel.substr(0, split), file);
  std::istringstream input(std::exchange(parcel, {}).substr(split));
  if (!is_image(input) && kind_of(input, file) != FileKind::kCanvas) return {};

  const OpenedFile opened =
      read_opened_file(input, file, {empty.materials, stage.integer("width"), stage.integer("height"), empty.seed});
  Data problems = Data::object({});
  int count = 0;
  for (const Problem& problem : opened.problems) {
    problems.add(std::to_string(count++).c_str(), Data::object({{"severity", static_cast<int>(problem.severity)},
                                                                {"place", problem.place},
                                                                {"cause", problem.cause}}));
  }
  return Data::object({{"world", pack_into(parcel, *opened.state)},
                       {"canvas", opened.kind.has_value()},
                       {"ownMaterials", opened.own_materials},
                       {"problems", problems}});
}

OpenedFile take_relayed(const Arguments& relayed, std::string bytes, const std::string& file,
                        const WorldInPlay& described, const WorldInPlay& present) {
  OpenedFile opened{relayed.flag("canvas") ? std::optional(FileKind::kCanvas) : std::nullopt,
                    unpack_world(std::move(bytes), file)};
  // If the materials have changed meanwhile, it brings the former ones, as a saved world would.
  opened.own_materials = relayed.flag("ownMaterials") || described.materials != present.materials;
  if (!opened.own_materials) opened.state->materials = present.materials;
  const Arguments problems = relayed.object("problems");
  for (int index = 0; problems.has(std::to_string(index)); ++index) {
    const Arguments problem = problems.object(std::to_string(index));
    opened.problems.push_back(
        {static_cast<Severity>(problem.integer("severity")), file, problem.text("place"), problem.text("cause")});
  }
  return opened;
}

}  // namespace talus::web
