// It is compiled once with the released headers and once with today's. A name that has gone fails to compile, and a
// function that the library has lost, or moved to another version, fails to link.
#include "c_api/released/facts.hpp"

#include <talus/talus.h>

#include <cstddef>
#include <typeinfo>

#ifdef TALUS_HAS_VERSION_SCRIPTS
#define TALUS_BIND(name) __asm__(".symver " #name ", " #name "@TALUS_0.1");
#else
#define TALUS_BIND(name)
#endif

namespace host {
namespace {

template <typename Function>
std::string type_of_linked(Function* function) {
  Function* volatile linked = function;
  return linked != nullptr ? typeid(Function).name() : "";
}

}  // namespace

#define TALUS_FROZEN(type) facts[#type] = std::to_string(sizeof(type)) + " bytes";
#define TALUS_MEMBER(type, member) \
  facts[#type "." #member] = typeid(decltype(type::member)).name() + (" at " + std::to_string(offsetof(type, member)));
#define TALUS_VALUE(name) facts[#name] = std::to_string(name);
#define TALUS_FUNCTION(name) TALUS_BIND(name) facts[#name] = type_of_linked(name);

Facts TALUS_FACTS() {
  Facts facts;
#include <released_names.inc>
  return facts;
}

}  // namespace host
