# find_package(tiltlab) gives the library tiltlab::tiltlab and the function tiltlab_add_harness.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/Targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Harness.cmake")

# A harness cannot be put into the installed tree, so it gets a tree of links to that.
function(tiltlab_link_tree prefix tree)
  set_property(GLOBAL PROPERTY TILTLAB_TREE "${tree}")
  file(MAKE_DIRECTORY "${tree}/libexec/tiltlab" "${tree}/share")
  file(GLOB helpers RELATIVE "${prefix}" "${prefix}/libexec/tiltlab/*")
  list(FILTER helpers EXCLUDE REGEX "/tiltlab-") # A harness has libFuzzer targets of its own.
  foreach(name share/tiltlab ${helpers})
    file(CREATE_LINK "${prefix}/${name}" "${tree}/${name}" SYMBOLIC)
  endforeach()
  if(EXISTS "${prefix}/lib/tiltlab/libtiltlab_fuzzing.a")
    set_property(GLOBAL PROPERTY TILTLAB_FUZZ_PARTS "${prefix}/lib/tiltlab")
    find_program(TILTLAB_CLANG NAMES clang)
  endif()
endfunction()

get_filename_component(tiltlab_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)
tiltlab_link_tree("${tiltlab_PREFIX}" "${CMAKE_BINARY_DIR}/tiltlab-tree")
