# A user's project, which finds an installed gyre. The adoption stage adds the sources.
cmake_minimum_required(VERSION 4.4)
project(user C)

find_package(gyre 99 QUIET)
if(gyre_FOUND)
  message(FATAL_ERROR "gyre ${gyre_VERSION} was taken for version 99")
endif()
find_package(gyre 0.1 REQUIRED)

file(GLOB sources *.c)
add_executable(server ${sources})
target_link_libraries(server PRIVATE gyre::gyre)
add_executable(server-static ${sources})
target_link_libraries(server-static PRIVATE gyre::static)
