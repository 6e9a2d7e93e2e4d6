cmake_minimum_required(VERSION 3.21)
project(tiltlab VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Stress tests, fuzzing and benchmarks for breadth-first-search problems")

option(TILTLAB_FUZZING "Build the libFuzzer targets, if clang can" ON)
option(TILTLAB_BENCHMARK "Use Google Benchmark, if it is installed" ON)
option(TILTLAB_TESTS "Build the tests" OFF)
option(TILTLAB_WERROR "Treat warnings as errors" OFF)
option(TILTLAB_SANITIZE "Build under ASan and UBSan" OFF)
if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
                    "$<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes;-Wstrict-prototypes;-Wvla>"
                    "$<$<BOOL:${TILTLAB_WERROR}>:-Werror>" "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
include_directories("${PROJECT_SOURCE_DIR}")

# The build tree is laid out like an installed one, so tiltlab finds its files the same way in both.
set(tree "${PROJECT_BINARY_DIR}")
set_property(GLOBAL PROPERTY TILTLAB_TREE "${tree}")
include(cmake/Support.cmake)
include(cmake/Messages.cmake)
include(cmake/Tape.cmake)
include(cmake/Coverage.cmake)
include(cmake/Edits.cmake)

if(TILTLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# Every C file of a folder belongs to it, so a new solver or problem needs no line here.
function(sources_of variable)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  list(FILTER files EXCLUDE REGEX "/((fuzz/targets|runner/support|builtin/package)/.*|no_[a-z_]*\\.c)$")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

sources_of(library_sources base/*.c solver/*.c)
sources_of(engine_sources system/*.c runner/*.c fuzz/*.c cases/*.c problem/*.c judge/*.c bench/*.c report/*.c)
sources_of(cli_sources cli/*.c)

add_library(tiltlab_library STATIC ${library_sources})
target_include_directories(tiltlab_library PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                                  "$<INSTALL_INTERFACE:include>")
set_target_properties(tiltlab_library PROPERTIES OUTPUT_NAME tiltlab EXPORT_NAME tiltlab
                                                 POSITION_INDEPENDENT_CODE ON)
add_library(tiltlab::tiltlab ALIAS tiltlab_library)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GLIB QUIET glib-2.0>=2.68)
if(NOT GLIB_FOUND)
  message(FATAL_ERROR "GLib is missing; on Debian, install the package libglib2.0-dev")
endif()
foreach(need "json-c/json.h;libjson-c-dev" "sha2.h;libmd-dev" "yaml.h;libyaml-dev"
             "seccomp.h;libseccomp-dev" "archive.h;libarchive-dev" "expat.h;libexpat1-dev"
             "toml++/toml.h;libtomlplusplus-dev" "microhttpd.h;libmicrohttpd-dev")
  list(GET need 0 header)
  list(GET need 1 package)
  find_path(TILTLAB_${package} ${header})
  if(NOT TILTLAB_${package})
    message(FATAL_ERROR "${header} is missing; on Debian, install the package ${package}")
  endif()
endforeach()
# The shims are object libraries, so that a project that links the engines need not know of C++.
add_library(tiltlab_toml OBJECT system/settings/toml_shim.cpp)
target_include_directories(tiltlab_toml PRIVATE include)
target_compile_options(tiltlab_toml PRIVATE -O1 -g0 -fno-sanitize=all)
add_library(tiltlab_engines STATIC ${engine_sources} $<TARGET_OBJECTS:tiltlab_toml>)
set_target_properties(tiltlab_engines PROPERTIES LINKER_LANGUAGE C)
target_include_directories(tiltlab_engines SYSTEM PUBLIC "$<BUILD_INTERFACE:${GLIB_INCLUDE_DIRS}>")
target_link_libraries(tiltlab_engines PUBLIC tiltlab_library archive expat glib-2.0 json-c md seccomp
                                             yaml stdc++ m Threads::Threads ${CMAKE_DL_LIBS})

if(TILTLAB_BENCHMARK)
  find_package(benchmark QUIET)
endif()
if(benchmark_FOUND)
  add_library(tiltlab_shim OBJECT bench/shim.cpp)
  target_link_libraries(tiltlab_shim PRIVATE benchmark::benchmark)
  target_sources(tiltlab_engines PRIVATE $<TARGET_OBJECTS:tiltlab_shim>)
  if(benchmark_VERSION VERSION_GREATER_EQUAL 1.8)
    target_compile_definitions(tiltlab_shim PRIVATE TILTLAB_BENCHMARK_WANTS_UNITS)
  endif()
  # By its path, since a project that links the installed engines does not import its target.
  get_target_property(benchmark_library benchmark::benchmark LOCATION)
  target_link_libraries(tiltlab_engines PUBLIC "${benchmark_library}" stdc++)
else()
  message(STATUS "Without Google Benchmark (libbenchmark-dev), `bench` times only programs")
  target_sources(tiltlab_engines PRIVATE bench/no_shim.c)
endif()

add_library(tiltlab_cli STATIC ${cli_sources})
target_compile_definitions(tiltlab_cli PRIVATE TILTLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(tiltlab_cli PUBLIC tiltlab_engines)
add_library(tiltlab::cli ALIAS tiltlab_cli)
set_target_properties(tiltlab_engines PROPERTIES EXPORT_NAME engines)
set_target_properties(tiltlab_cli PROPERTIES EXPORT_NAME cli)

include(cmake/Harness.cmake)
include(cmake/Fuzzing.cmake)
tiltlab_add_harness(tiltlab fuzz/no_extra_solvers.c)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
else()
  tiltlab_optimise_this_folder()
endif()
if(TILTLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
