# The engine as WebAssembly, and what holds it: the npm package in dist/, and beside this build's
# folder wordgrid.html and site/. None of them needs the libraries of the native build.
cmake_minimum_required(VERSION 3.16)
find_program(CMAKE_C_COMPILER clang)
find_program(WORDGRID_NPM npm)
find_program(WORDGRID_NODE node)
if(NOT CMAKE_C_COMPILER OR NOT WORDGRID_NPM)
    message(FATAL_ERROR "This needs npm, and clang with lld, wasi-libc and its wasm32 runtime. "
        "On Debian, scripts/page installs them.")
endif()
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS "-O2 -msimd128 -mbulk-memory")
set(CMAKE_EXE_LINKER_FLAGS "") # those of the environment are for this machine
project(wordgrid_web C)
include(../cmake/engine.cmake)

# The engine keeps whole boards on its stack. Below 2 GiB, every address is positive in JavaScript.
file(GLOB bridge_sources CONFIGURE_DEPENDS engine/*.c ../src/host/notice.c ../src/host/office/*.c)
add_executable(engine.wasm ${engine_sources} ${bridge_sources})
target_compile_definitions(engine.wasm PRIVATE _GNU_SOURCE)
target_link_libraries(engine.wasm PRIVATE product)
target_link_options(engine.wasm PRIVATE -mexec-model=reactor
    LINKER:--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=2147483648)

# The packages go into the build folder, so that the source stays untouched. The last three flags
# undo those of an npm command that this may run within.
set(manifests ${root}/package.json ${root}/package-lock.json)
add_custom_command(OUTPUT packages.stamp DEPENDS ${manifests} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${WORDGRID_NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
        --include=dev --dry-run=false --global=false
    COMMAND ${CMAKE_COMMAND} -E touch packages.stamp)
add_custom_target(packages DEPENDS packages.stamp)

# Runs bundle/NAME.js whenever it is out of date with the files that the patterns name.
function(bundle name)
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS bundle/*.js module/* ../data/notices/*.txt ${ARGN})
    add_custom_command(OUTPUT ${name}.stamp DEPENDS engine.wasm ${manifests} ${inputs} VERBATIM
        COMMAND ${WORDGRID_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle/${name}.js
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.stamp)
    add_custom_target(${name} ALL DEPENDS ${name}.stamp)
    add_dependencies(${name} packages)
endfunction()

bundle(module)
bundle(page html/* site/* src/* style/* ../data/wording/*.properties)
