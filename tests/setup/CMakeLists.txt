find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME setup.dev COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/dev_test.py)
set_tests_properties(setup.dev PROPERTIES LABELS setup)
