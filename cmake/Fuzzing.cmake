# The instrumented parts from which Harness.cmake links the libFuzzer targets.
if(NOT TILTLAB_FUZZING)
  return()
endif()
find_program(TILTLAB_CLANG NAMES clang)
if(TILTLAB_CLANG AND NOT TILTLAB_LIBFUZZER_LINKS)
  file(WRITE "${tree}/fuzzing/probe.c" "int LLVMFuzzerTestOneInput(void) { return 0; }\n")
  execute_process(COMMAND "${TILTLAB_CLANG}" -fsanitize=fuzzer,address,undefined probe.c -o probe
                  WORKING_DIRECTORY "${tree}/fuzzing" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    set(TILTLAB_LIBFUZZER_LINKS ON CACHE INTERNAL "")
  endif()
endif()
if(NOT TILTLAB_LIBFUZZER_LINKS)
  message(STATUS "Without libFuzzer (clang, libclang-rt-dev), `fuzz` is not available")
  return()
endif()

set(parts "${tree}/lib/tiltlab")
set_property(GLOBAL PROPERTY TILTLAB_FUZZ_PARTS "${parts}")
file(MAKE_DIRECTORY "${parts}")
tiltlab_relative_path(root "${PROJECT_SOURCE_DIR}")
set(options "-I${root}")

# Coverage should steer towards the code under test, not towards the code that makes its input.
sources_of(harness_sources fuzz/problems/*/*.c fuzz/catalogue.c fuzz/generate.c fuzz/panel.c
           fuzz/sketch.c system/spelling.c system/strings.c)
set(model_sources ${harness_sources})
list(FILTER model_sources INCLUDE REGEX "/model\\.c$")
list(REMOVE_ITEM harness_sources ${model_sources})
# Tracing comparisons costs most of the time, and a mutator that knows the format has no use for it.
tiltlab_compile_for_fuzzing(covered "${tree}/fuzzing" SOURCES ${library_sources} ${model_sources}
                            OPTIONS ${options} -fno-sanitize-coverage=trace-cmp)
tiltlab_compile_for_fuzzing(uncovered "${tree}/fuzzing" SOURCES ${harness_sources}
                            OPTIONS ${options} -fno-sanitize=fuzzer-no-link)
set(outputs "${parts}/libtiltlab_fuzzing.a")
add_custom_command(OUTPUT ${outputs} DEPENDS ${covered} ${uncovered} VERBATIM
                   COMMAND "${CMAKE_COMMAND}" -E rm -f ${outputs}
                   COMMAND "${CMAKE_AR}" rcs ${outputs} ${covered} ${uncovered})
foreach(kind solvers-agree parser-is-sound)
  string(REPLACE "-" "_" file ${kind})
  tiltlab_compile_for_fuzzing(object "${tree}/fuzzing" SOURCES fuzz/targets/${file}.c
                              OPTIONS ${options} -fno-sanitize=fuzzer-no-link)
  add_custom_command(OUTPUT "${parts}/${kind}.o" DEPENDS "${object}" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" -E copy "${object}" "${parts}/${kind}.o")
  list(APPEND outputs "${parts}/${kind}.o")
endforeach()
add_custom_target(tiltlab_fuzz_parts DEPENDS ${outputs})
