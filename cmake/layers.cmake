if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/windows.cmake)
endif()

# Gives a target options in the words of GCC and Clang, which clang-cl takes behind a prefix.
function(talus_options target)
  if(MSVC)
    list(TRANSFORM ARGN PREPEND /clang:)
  endif()
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${ARGN}>")
endfunction()

# Gives a target the project's compiler settings.
function(talus_configure target)
  talus_options(${target} -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)
  if(TALUS_WARNINGS_AS_ERRORS)
    talus_options(${target} -Werror)
  endif()
  target_compile_definitions(${target} PRIVATE $<$<BOOL:${TALUS_ASSERTIONS}>:TALUS_ASSERTIONS>)
endfunction()

# Declares the static library talus_<name> from the sources that follow.
function(talus_layer name)
  add_library(talus_${name} STATIC ${ARGN})
  target_include_directories(talus_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  talus_configure(talus_${name})
  # Instrumented code is slow to optimize, which pays only in the layers that loop over cells, pixels, samples or
  # the bytes of a file.
  if(name MATCHES "^(engine|io|images|render|video|audio|puzzle)$")
    target_compile_options(talus_${name} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
  endif()

  # Nor do these repay the third of their build that a release's further passes take.
  if(name MATCHES "^(presets|session|ui|cli)$" AND NOT MSVC)
    target_compile_options(talus_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()

  # Highway includes such a source again for each vector target, so it cannot share a unity batch.
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    if(EXISTS ${source})
      file(STRINGS ${source} dispatch REGEX "hwy/foreach_target\\.h")
      if(dispatch)
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      endif()
    endif()
  endforeach()
endfunction()

# Declares the test program <name>_tests from the sources that follow. It links to its own layer alone, so a layer
# that reaches for one it should not know fails to link.
function(talus_tests name)
  add_executable(${name}_tests ${ARGN})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE talus_${name} GTest::gmock GTest::gtest_main)
  talus_configure(${name}_tests)
  # A test's time is spent in the layer; optimizing the test itself would cost more than it saves.
  if(NOT MSVC)
    target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ${TALUS_UNITY_TESTS})
  if(WIN32 AND CMAKE_CROSSCOMPILING) # Wine takes longer to start a program than most tests take
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES LABELS ${name})
  elseif(CMAKE_BUILD_TYPE STREQUAL Sanitize) # and instrumented code longer to read the shipped materials
    foreach(shard RANGE 3)
      add_test(NAME ${name}.${shard} COMMAND ${name}_tests --gtest_brief=1)
      set_tests_properties(${name}.${shard} PROPERTIES
        LABELS ${name} TIMEOUT 1500 ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
    endforeach()
  else()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name})
  endif()
endfunction()
