# A project that tries solvers of its own, in C and in C++, without editing tiltlab.
cmake_minimum_required(VERSION 3.21)
project(mylab C)

if(TILTLAB_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(tiltlab GIT_REPOSITORY "${TILTLAB_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(tiltlab)
else()
  find_package(tiltlab REQUIRED)
endif()

tiltlab_add_harness(mylab levels.c solvers.cpp)

add_executable(answer answer.c)
target_link_libraries(answer PRIVATE tiltlab::tiltlab)
