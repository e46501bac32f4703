# A game with settings of its own, which Jib must neither change nor be broken by.
cmake_minimum_required(VERSION 3.21)
project(game C)
set(CMAKE_C_STANDARD 99)
set(CMAKE_UNITY_BUILD ON)
set(BUILD_SHARED_LIBS ON)
add_compile_options(-ffast-math)

add_subdirectory(jib)
if(CMAKE_BUILD_TYPE OR NOT CMAKE_C_STANDARD EQUAL 99)
  message(FATAL_ERROR "Jib changed the game's settings")
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE jib::jib)
