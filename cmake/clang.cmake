# Chooses Clang, which instruments code in less than half the time that GCC takes.
foreach(version RANGE 22 37)
  list(APPEND talus_clang_versions clang-${version})
endforeach()
find_program(CMAKE_C_COMPILER NAMES ${talus_clang_versions} clang REQUIRED)
list(TRANSFORM talus_clang_versions REPLACE "clang" "clang++")
find_program(CMAKE_CXX_COMPILER NAMES ${talus_clang_versions} clang++ REQUIRED)
unset(talus_clang_versions)
