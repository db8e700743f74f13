# With WORDGRID_FUZZ, each fuzz_NAME.c is a libFuzzer program. Otherwise it replays corpus/NAME.
add_library(fuzzing OBJECT fuzz.c office.c $<$<NOT:$<BOOL:${WORDGRID_FUZZ}>>:replay.c>)
target_include_directories(fuzzing PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzzing PUBLIC host PkgConfig::TEXT PkgConfig::FILES)

file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
foreach(source IN LISTS targets)
    string(REGEX REPLACE "fuzz_(.*)\\.c" "\\1" name ${source})
    file(GLOB corpus CONFIGURE_DEPENDS corpus/${name}/*)
    add_executable(fuzz-${name} ${source})
    target_link_libraries(fuzz-${name} PRIVATE fuzzing)
    target_link_options(fuzz-${name} PRIVATE $<$<BOOL:${WORDGRID_FUZZ}>:-fsanitize=fuzzer>)
    add_test(NAME fuzz-${name} COMMAND fuzz-${name} ${corpus})
endforeach()
