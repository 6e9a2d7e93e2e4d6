# tiltlab_add_harness(NAME SOURCE...)
#
# Builds bin/NAME: the whole of tiltlab, with the solvers that the sources register in
# tl_extra_solvers, and with libFuzzer targets of its own where those can be built. The sources
# may be C or C++.

# With no build type CMake does not optimise, and times would mislead. A build type or an -O among
# the flags is the user's choice, and the target's own options come later and so win.
function(tiltlab_optimise_by_default target)
  get_property(own_flags TARGET ${target} PROPERTY COMPILE_FLAGS)
  foreach(language C CXX)
    if(NOT " ${CMAKE_${language}_FLAGS} ${own_flags}" MATCHES " -O")
      target_compile_options(${target} BEFORE PRIVATE
                             "$<$<AND:$<CONFIG:>,$<COMPILE_LANGUAGE:${language}>>:-O3>")
    endif()
  endforeach()
endfunction()

function(tiltlab_optimise_this_folder)
  get_property(targets DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(NOT type MATCHES "UTILITY|INTERFACE_LIBRARY")
      tiltlab_optimise_by_default(${target})
    endif()
  endforeach()
endfunction()

# Runs when the project has been read to its end, so that whatever was said of the harness after
# tiltlab_add_harness is there to copy.
function(tiltlab_copy_build_settings harness copy)
  foreach(property SOURCES COMPILE_FLAGS C_STANDARD C_EXTENSIONS CXX_STANDARD CXX_EXTENSIONS
                   PRECOMPILE_HEADERS LINK_DIRECTORIES LINK_OPTIONS LINK_FLAGS)
    get_property(value TARGET ${harness} PROPERTY ${property})
    if(NOT "${value}" STREQUAL "")
      set_property(TARGET ${copy} PROPERTY ${property} "${value}")
    endif()
  endforeach()
  # These take in what the harness's libraries ask of it, tiltlab's among them.
  foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS COMPILE_FEATURES INCLUDE_DIRECTORIES)
    set_property(TARGET ${copy} PROPERTY ${property} "$<TARGET_PROPERTY:${harness},${property}>")
  endforeach()
  get_property(libraries TARGET ${harness} PROPERTY LINK_LIBRARIES)
  list(REMOVE_ITEM libraries tiltlab::cli)
  set_property(TARGET ${copy} APPEND PROPERTY LINK_LIBRARIES ${libraries} m)
  get_property(earlier TARGET ${harness} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  list(FILTER earlier EXCLUDE REGEX "^${harness}-(solvers-agree|parser-is-sound)$")
  if(earlier)
    add_dependencies(${copy} ${earlier})
  endif()
endfunction()

# Each is a twin of the harness, so that `fuzz` tests the code that `check` does. libFuzzer needs
# clang, whatever compiles the rest, and a launcher puts that in the compiler's place.
function(tiltlab_add_fuzz_targets name)
  get_property(tree GLOBAL PROPERTY TILTLAB_TREE)
  get_property(prebuilt GLOBAL PROPERTY TILTLAB_FUZZ_PARTS)
  set(launcher sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/with-libfuzzer.sh" "${TILTLAB_CLANG}")
  foreach(kind solvers-agree parser-is-sound)
    set(twin ${name}-${kind})
    add_executable(${twin} EXCLUDE_FROM_ALL)
    set_target_properties(${twin} PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY "${tree}/libexec/tiltlab" INTERPROCEDURAL_OPTIMIZATION OFF
      EXPORT_COMPILE_COMMANDS OFF
      C_COMPILER_LAUNCHER "${launcher};gcc" CXX_COMPILER_LAUNCHER "${launcher};g++"
      C_LINKER_LAUNCHER "${launcher};gcc" CXX_LINKER_LAUNCHER "${launcher};g++"
      # The target goes in as an object: libFuzzer would not find its mutator in a library.
      LINK_LIBRARIES "${prebuilt}/${kind}.o;${prebuilt}/libtiltlab_fuzzing.a")
    if(TARGET tiltlab_fuzz_parts)
      add_dependencies(${twin} tiltlab_fuzz_parts)
    endif()
    add_dependencies(${name} ${twin})
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
                                             CALL tiltlab_copy_build_settings ${name} ${twin})")
  endforeach()
  # One after the other, or both might write a generated source at once.
  add_dependencies(${name}-parser-is-sound ${name}-solvers-agree)
endfunction()

function(tiltlab_define_harness name)
  get_property(tree GLOBAL PROPERTY TILTLAB_TREE)
  get_property(prebuilt GLOBAL PROPERTY TILTLAB_FUZZ_PARTS)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tiltlab::cli)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${tree}/bin")
  # For the files of --add-solver.
  target_link_options(${name} PRIVATE "LINKER:--dynamic-list=${tree}/libexec/tiltlab/public-symbols")
  if(TARGET tiltlab_support)
    add_dependencies(${name} tiltlab_support)
  endif()
  # tiltlab's own targets are linked in Fuzzing.cmake.
  if(name STREQUAL "tiltlab" AND PROJECT_NAME STREQUAL "tiltlab")
    if(TARGET tiltlab_fuzz_targets)
      add_dependencies(tiltlab tiltlab_fuzz_targets)
    endif()
    return()
  endif()
  target_compile_options(${name} BEFORE PRIVATE $<$<NOT:$<CONFIG:Debug,RelWithDebInfo>>:-g1>) # For a crash's line.
  cmake_language(EVAL CODE "cmake_language(DEFER CALL tiltlab_optimise_by_default ${name})")
  if(prebuilt AND TILTLAB_CLANG)
    tiltlab_add_fuzz_targets(${name})
  endif()
  # It has to lie in tiltlab's tree, so another project gets a link in its own build folder.
  file(CREATE_LINK "${tree}/bin/${name}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" SYMBOLIC)
endfunction()

# A macro, since a function cannot enable a language. CMake skips sources in one that is not enabled.
macro(tiltlab_add_harness name)
  if(NOT CMAKE_C_COMPILER_LOADED AND "${ARGN}" MATCHES "[.]c(;|$)")
    enable_language(C)
  endif()
  if(NOT CMAKE_CXX_COMPILER_LOADED AND "${ARGN}" MATCHES "[.](cpp|cc|cxx|c[+][+]|C|CPP)(;|$)")
    enable_language(CXX)
  endif()
  tiltlab_define_harness(${name} ${ARGN})
endmacro()
