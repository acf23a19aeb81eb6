#include "bindings/python/calls.hpp"

NB_MODULE(_core, module) {  // NOLINT: nanobind's macro
  using namespace talus::python;
  nb::set_leak_warnings(false);  // a daemon thread rightly keeps its worlds to the end
  module.attr("VERSION") = talus_version();
  module.attr("RULE_VERSION") = talus_rule_version();
  module.attr("TICKS_PER_SECOND") = int{TALUS_TICKS_PER_SECOND};
  module.def("scenario_name", talus_scenario_name);
  module.def("preset_name", talus_preset_name);
  bind_calls(module);
  bind_materials(module);
  bind_world(module);
  bind_edits(module);
  bind_pictures(module);
  bind_batch(module);
  bind_puzzle(module);
}
