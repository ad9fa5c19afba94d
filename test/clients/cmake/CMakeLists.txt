# CMake and CTest on gyre. Both start their children through libuv.
cmake_minimum_required(VERSION 4.4)
project(client C)

execute_process(COMMAND "$ENV{CHECK_LIBRARY}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND seq 100000 COMMAND tail -n 1 OUTPUT_VARIABLE last)
if(NOT last STREQUAL "100000\n")
  message(FATAL_ERROR "the pipeline gave '${last}'")
endif()

file(WRITE "${CMAKE_BINARY_DIR}/nothing.c" "int main(void) { return 0; }\n")
add_executable(nothing "${CMAKE_BINARY_DIR}/nothing.c")

enable_testing()
add_test(NAME library COMMAND "$ENV{CHECK_LIBRARY}")
add_test(NAME built COMMAND nothing)
add_test(NAME fails COMMAND false)
add_test(NAME hangs COMMAND sleep 60)
set_tests_properties(hangs PROPERTIES TIMEOUT 0.3)

# Opening a FIFO waits for its other end, so this pair passes only side by side.
execute_process(COMMAND mkfifo "${CMAKE_BINARY_DIR}/fifo")
add_test(NAME writer COMMAND sh -c "echo hello >fifo")
add_test(NAME reader COMMAND grep hello fifo)

foreach(i RANGE 1 15)
  add_test(NAME output-${i} COMMAND seq ${i}000)
  set_tests_properties(output-${i} PROPERTIES PASS_REGULAR_EXPRESSION "\n${i}000\n")
endforeach()
