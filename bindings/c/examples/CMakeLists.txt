cmake_minimum_required(VERSION 3.16)
project(ladders C)
find_package(wordladder 1.1 REQUIRED)

add_executable(ladders ladders.c)
target_link_libraries(ladders wordladder::wordladder)
add_executable(ladders-static ladders.c)
target_link_libraries(ladders-static wordladder::static)
