# The hooks that are linked into users' generators: one object, never built with sanitizers.
add_library(tiltlab_tape_parts OBJECT runner/support/tape/tape.c runner/support/tape/entropy.c
                                      runner/support/tape/rand.c runner/support/tape/testlib.c
                                      runner/support/tape/engines.c runner/support/tape/draws.c)
target_include_directories(tiltlab_tape_parts PRIVATE "${PROJECT_SOURCE_DIR}/include")
set_target_properties(tiltlab_tape_parts PROPERTIES POSITION_INDEPENDENT_CODE ON)
# The user's compiler need not be the one that built tiltlab, so the object holds machine code.
target_compile_options(tiltlab_tape_parts PRIVATE -fno-lto -fno-sanitize=all)

set(tape_object "${tree}/libexec/tiltlab/tape.o")
add_custom_command(OUTPUT "${tape_object}" COMMAND_EXPAND_LISTS VERBATIM
                   DEPENDS tiltlab_tape_parts $<TARGET_OBJECTS:tiltlab_tape_parts>
                   COMMAND "${CMAKE_COMMAND}" -E make_directory "${tree}/libexec/tiltlab"
                   COMMAND "${CMAKE_LINKER}" -r $<TARGET_OBJECTS:tiltlab_tape_parts> -o "${tape_object}")
add_custom_target(tiltlab_tape ALL DEPENDS "${tape_object}")
add_dependencies(tiltlab_support tiltlab_tape)
if(PROJECT_IS_TOP_LEVEL)
  install(FILES "${tape_object}" DESTINATION libexec/tiltlab)
endif()
