cmake_minimum_required(VERSION 3.16)
project(embed C)
find_package(wordgrid 1 REQUIRED)

add_executable(search search.c)
target_link_libraries(search PRIVATE wordgrid::wordgrid)

add_executable(unscramble unscramble.c)
target_link_libraries(unscramble PRIVATE wordgrid::static)
