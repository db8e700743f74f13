# Each test_*.c is a cmocka program that sees only the public API.
# Each programs/*.sh drives the real programs.
# Each web/*.test.js drives the page in Chromium, with the packages of `npm ci`.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC wordgrid_static PkgConfig::CMOCKA PkgConfig::TEXT)

file(GLOB api_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS api_tests)
    string(REGEX REPLACE "/test_(.*)\\.c$" "-\\1" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_options(core-memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

file(GLOB program_tests CONFIGURE_DEPENDS programs/*.sh)
foreach(script IN LISTS program_tests)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME programs-${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR})
endforeach()

add_subdirectory(fuzz)
add_subdirectory(release)

if(WORDGRID_WEB)
    file(GLOB page_tests CONFIGURE_DEPENDS web/*.test.js)
    foreach(script IN LISTS page_tests)
        get_filename_component(name ${script} NAME_WE)
        add_test(NAME web-${name} COMMAND node --test-reporter=spec ${script})
        set_tests_properties(web-${name} PROPERTIES ENVIRONMENT WORDGRID_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endif()
