# A distribution's packages serve its own Python, which need not be the first on the PATH.
function(talus_has_mido result python)
  execute_process(COMMAND ${python} -c "import mido, rtmidi" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(TALUS_MIDO_PYTHON python3 VALIDATOR talus_has_mido REQUIRED)

function(talus_sound_test name)
  add_test(NAME sound.${name} COMMAND ${TALUS_MIDO_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py
                                      $<TARGET_FILE:talus>)
  set(desktop ${PROJECT_SOURCE_DIR}/tests/desktop)
  set_tests_properties(sound.${name} PROPERTIES LABELS sound ENVIRONMENT
    "PYTHONPATH=${desktop};LSAN_OPTIONS=suppressions='${desktop}/leaks.txt'")
endfunction()

talus_sound_test(files)
if(TALUS_WINDOW)
  find_program(JACKD jackd REQUIRED)
  talus_sound_test(devices)
endif()
