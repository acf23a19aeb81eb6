// Sets of materials, and the other things that are passed to worlds.
#include "bindings/python/arguments.hpp"

namespace talus::python {
namespace {

std::vector<int> ids_in(const TalusFilter& filter) {
  std::vector<int> ids;
  for (int id = 0; id < TALUS_EDGE; ++id) {
    if (talus_filter_has(&filter, id)) ids.push_back(id);
  }
  return ids;
}

nb::tuple described(const TalusMaterials& materials, int id) {
  TalusMaterialInfo info = talus_default_material_info();
  attempt([&](TalusError* error) { return talus_materials_describe(&materials, id, &info, error); });
  return nb::make_tuple(info.name, info.group, info.description, info.phase,
                        nb::make_tuple(info.color.red, info.color.green, info.color.blue), info.density, info.mass,
                        info.strength);
}

// With no base, the file stands alone.
TalusMaterials* read_materials(const OwnedSource& file, const TalusMaterials* base) {
  const WithoutGil released;
  const TalusSource source = file.source();
  return attempt([&](TalusError* error) {
    return base ? talus_materials_read_overlay(base, &source, error) : talus_materials_read_core(&source, error);
  });
}

}  // namespace

void bind_materials(nb::module_& module) {
  nb::class_<OwnedShape>(module, "Shape")
      .def(nb::init<const std::array<std::int32_t, kShapeNumbers>&, const std::vector<WholePair>&>());

  nb::class_<OwnedSource>(module, "Source")
      .def(
          "__init__",
          [](OwnedSource* self, const nb::bytes& path, const std::optional<nb::bytes>& content) {
            new (self) OwnedSource{{path.c_str(), path.size()}, std::nullopt};
            if (content) self->bytes.emplace(content->c_str(), content->size());
          },
          nb::arg(), nb::arg().none());

  nb::class_<TalusFilter>(module, "Filter").def("__init__", [](TalusFilter* self, const std::vector<int>& ids) {
    new (self) TalusFilter{};
    for (const int id : ids) talus_filter_set(self, id, true);
  });

  nb::class_<TalusMaterials>(module, "Materials")
      .def_static("shipped", [] { return attempt(talus_materials_shipped); })
      .def_static("read", read_materials, nb::arg(), nb::arg().none())
      .def("warnings", talus_materials_warnings)
      .def("count", talus_materials_count)
      .def("describe", described)
      .def("equals",
           [](const TalusMaterials& one, const TalusMaterials& other) {
             return one.table == other.table || one.table->set() == other.table->set();
           })
      .def("find",
           [](const TalusMaterials& materials, const char* name) {
             return attempt([&](TalusError* error) { return talus_materials_find(&materials, name, error); });
           })
      .def("with_tag", [](const TalusMaterials& materials, const char* tag) {
        TalusFilter filter{};
        attempt([&](TalusError* error) { return talus_materials_with_tag(&materials, tag, &filter, error); });
        return ids_in(filter);
      });
}

}  // namespace talus::python
