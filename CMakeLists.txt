cmake_minimum_required(VERSION 3.16)
file(STRINGS include/wordgrid/core.h version_line REGEX "define WG_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(wordgrid VERSION ${version} LANGUAGES C
    DESCRIPTION "Makes, prints, plays and solves word searches and Unscramblers")

option(WORDGRID_PROGRAMS "Build the programs, which need cairo, pango and ncurses" ON)
option(WORDGRID_WEB "Build the browser page, which needs clang, wasi-libc and npm" OFF)
option(WORDGRID_TESTS "Build the tests, which need cmocka" OFF)
option(WORDGRID_STRICT "Treat warnings in the product's source as errors" OFF)
option(WORDGRID_FUZZ "Link the fuzz targets with libFuzzer, as scripts/fuzz does" OFF)
set(WORDGRID_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(GNUInstallDirs)

if(WORDGRID_SANITIZE)
    add_compile_options(-fsanitize=${WORDGRID_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${WORDGRID_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET icu-i18n icu-uc jansson libcmark-gfm uchardet)

# What all of the product's source is compiled with. In C, the constant of an enum is a plain int.
set(product_flags
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wformat=2 -Wno-format-nonliteral -Wvla -Wwrite-strings -Wundef -ffp-contract=off
    -Wno-enum-float-conversion -Wno-enum-enum-conversion)
if(WORDGRID_STRICT)
    list(APPEND product_flags -Werror)
endif()
add_library(product INTERFACE)
target_include_directories(product INTERFACE include src)
target_compile_options(product INTERFACE ${product_flags})

# The engine: portable C11 with no I/O.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS
    src/util/*.c src/core/*.c src/words/*.c src/layout/*.c src/kind/*.c src/hunt/*.c src/search/*.c src/trail/*.c
    src/scramble/*.c
    src/puzzle/*.c src/edition/*.c)
file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data
    data/dictionary.txt data/headwords.txt data/misspellings.txt data/shapes.txt
    data/sums.txt data/proverbs/*.txt data/blocked/*.txt data/reader/*.txt
    data/topics/*/*.txt data/pictures/*.txt data/pictures/names/*.txt
    data/notices/fluent-emoji.txt data/wording/*.properties)
list(TRANSFORM data_files PREPEND ${PROJECT_SOURCE_DIR}/data/ OUTPUT_VARIABLE data_paths)
add_custom_command(OUTPUT data_files.c DEPENDS cmake/embed.cmake ${data_paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=data_files.c -DDATA=${PROJECT_SOURCE_DIR}/data
        "-DFILES=${data_files}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_custom_target(embedded_data DEPENDS data_files.c)
list(APPEND engine_sources ${PROJECT_BINARY_DIR}/data_files.c)

# The library: the engine, with ICU, uchardet, jansson and cmark-gfm as its host.
add_library(library_objects OBJECT ${engine_sources} src/host/encoding.c src/host/icu.c src/host/json.c
    src/host/markdown.c src/host/message.c)
add_dependencies(library_objects embedded_data)
target_link_libraries(library_objects PRIVATE product PkgConfig::TEXT)
add_library(wordgrid_shared SHARED $<TARGET_OBJECTS:library_objects>)
add_library(wordgrid_static STATIC $<TARGET_OBJECTS:library_objects>)
set(static_dependencies cmark-gfm-extensions ${TEXT_STATIC_LIBRARIES} stdc++ pthread)
foreach(library wordgrid_shared wordgrid_static)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME wordgrid)
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${library} PRIVATE "$<BUILD_INTERFACE:PkgConfig::TEXT;Threads::Threads>")
endforeach()
target_link_libraries(wordgrid_static INTERFACE "$<INSTALL_INTERFACE:${TEXT_LIBRARIES};pthread>")
set_target_properties(wordgrid_static PROPERTIES EXPORT_NAME static)
set_target_properties(wordgrid_shared PROPERTIES EXPORT_NAME wordgrid
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_executable(solvers EXCLUDE_FROM_ALL bench/solvers.c bench/measure.c bench/plain.c)
target_link_libraries(solvers PRIVATE wordgrid_static)
add_executable(trails EXCLUDE_FROM_ALL bench/trails.c bench/measure.c)
target_link_libraries(trails PRIVATE wordgrid_static)

if(WORDGRID_PROGRAMS)
    add_subdirectory(apps)
endif()
if(WORDGRID_WEB)
    add_subdirectory(web)
endif()
if(WORDGRID_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
include(cmake/install.cmake)
