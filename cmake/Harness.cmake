# tiltlab_add_harness(NAME SOURCE...)
#
# Builds bin/NAME: the whole of tiltlab, with the solvers that the sources register in
# tl_extra_solvers, and with libFuzzer targets of its own where those can be built.

# Sanitizers write paths into the code just as they were given, so they are given relative ones.
function(tiltlab_relative_path variable path)
  file(REAL_PATH "${path}" path)
  file(REAL_PATH "${CMAKE_CURRENT_BINARY_DIR}" here)
  file(RELATIVE_PATH path "${here}" "${path}")
  set(${variable} "./${path}" PARENT_SCOPE)
endfunction()

# libFuzzer needs clang, whatever compiles the rest, so these objects come from plain commands.
function(tiltlab_compile_for_fuzzing objects_variable folder)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "SOURCES;OPTIONS")
  get_property(include GLOBAL PROPERTY TILTLAB_INCLUDE)
  tiltlab_relative_path(include "${include}")
  file(MAKE_DIRECTORY "${folder}")
  set(objects)
  foreach(source IN LISTS given_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM stem)
    string(MD5 hash "${source}")
    string(SUBSTRING ${hash} 0 8 hash)
    tiltlab_relative_path(relative "${source}")
    set(object "${folder}/${stem}-${hash}.o")
    add_custom_command(
      OUTPUT "${object}" DEPENDS "${source}" DEPFILE "${object}.d" VERBATIM COMMAND_EXPAND_LISTS
      COMMENT "Compiling ${stem} for libFuzzer"
      COMMAND "${TILTLAB_CLANG}" -std=c17 -D_GNU_SOURCE -O2 -gline-tables-only -fdebug-compilation-dir=.
              -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all "-I${include}"
              ${given_OPTIONS} -MD -MF "${object}.d" -c "${relative}" -o "${object}")
    list(APPEND objects "${object}")
  endforeach()
  set(${objects_variable} "${objects}" PARENT_SCOPE)
endfunction()

function(tiltlab_add_fuzz_targets name)
  get_property(tree GLOBAL PROPERTY TILTLAB_TREE)
  get_property(prebuilt GLOBAL PROPERTY TILTLAB_FUZZ_PARTS)
  tiltlab_compile_for_fuzzing(objects "${CMAKE_CURRENT_BINARY_DIR}/${name}-fuzzing" SOURCES ${ARGN}
    OPTIONS "-I$<JOIN:$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>,$<SEMICOLON>-I>")
  set(targets)
  foreach(kind solvers-agree parser-is-sound)
    set(target "${tree}/libexec/tiltlab/${name}-${kind}")
    # The target goes in as an object: libFuzzer would not find its mutator in a library.
    set(parts ${objects} "${prebuilt}/${kind}.o" "${prebuilt}/libtiltlab_fuzzing.a")
    add_custom_command(OUTPUT "${target}" DEPENDS ${parts} VERBATIM COMMENT "Linking ${name}-${kind}"
      COMMAND "${TILTLAB_CLANG}" -fsanitize=fuzzer,address,undefined ${parts} -lm -o "${target}")
    list(APPEND targets "${target}")
  endforeach()
  add_custom_target(${name}_fuzz_targets DEPENDS ${targets})
  if(TARGET tiltlab_fuzz_parts)
    add_dependencies(${name}_fuzz_targets tiltlab_fuzz_parts)
  endif()
  add_dependencies(${name} ${name}_fuzz_targets)
endfunction()

function(tiltlab_add_harness name)
  get_property(tree GLOBAL PROPERTY TILTLAB_TREE)
  get_property(prebuilt GLOBAL PROPERTY TILTLAB_FUZZ_PARTS)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tiltlab::cli)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${tree}/bin")
  if(TARGET tiltlab_support)
    add_dependencies(${name} tiltlab_support)
  endif()
  if(prebuilt AND TILTLAB_CLANG)
    tiltlab_add_fuzz_targets(${name} ${ARGN})
  endif()
  # It has to lie in tiltlab's tree, so another project gets a link in its own build folder.
  if(NOT PROJECT_NAME STREQUAL "tiltlab")
    file(CREATE_LINK "${tree}/bin/${name}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" SYMBOLIC)
  endif()
endfunction()
