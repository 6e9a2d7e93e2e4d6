# What counts the edges of users' programs: an object to link into C and C++, and a library for
# Python. Neither is ever built with sanitizers.
add_library(tiltlab_coverage_part OBJECT runner/support/coverage.c)
set_target_properties(tiltlab_coverage_part PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(tiltlab_coverage_part PRIVATE -O2 -fno-lto -fno-sanitize=all)

add_library(tiltlab_coverage MODULE $<TARGET_OBJECTS:tiltlab_coverage_part>)
target_link_options(tiltlab_coverage PRIVATE LINKER:-z,now)
set_target_properties(tiltlab_coverage PROPERTIES OUTPUT_NAME coverage PREFIX "" LINKER_LANGUAGE C
                      LIBRARY_OUTPUT_DIRECTORY "${tree}/libexec/tiltlab")
set(coverage_object "${tree}/libexec/tiltlab/coverage.o")
add_custom_command(TARGET tiltlab_coverage POST_BUILD BYPRODUCTS "${coverage_object}" VERBATIM
                   COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_OBJECTS:tiltlab_coverage_part>
                           "${coverage_object}")
add_dependencies(tiltlab_support tiltlab_coverage)
if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS tiltlab_coverage DESTINATION libexec/tiltlab)
  install(FILES "${coverage_object}" DESTINATION libexec/tiltlab)
endif()
