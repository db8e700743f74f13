# The programs, over the host layer: what they need from the operating system.
pkg_check_modules(FILES REQUIRED IMPORTED_TARGET GLOBAL expat fontconfig gdk-pixbuf-2.0 harfbuzz
    libqrencode libzip pangocairo zlib)
pkg_check_modules(TERMINAL REQUIRED IMPORTED_TARGET ncursesw)

file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS ../src/host/*.c)
list(FILTER host_sources EXCLUDE REGEX "/(encoding|icu|json|markdown|message)\\.c$")
add_library(host STATIC ${host_sources})
target_compile_definitions(host PUBLIC _GNU_SOURCE)
target_link_libraries(host PUBLIC wordgrid_static PkgConfig::FILES PRIVATE product PkgConfig::TEXT m)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c terminal/*.c)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
add_library(commands STATIC ${command_sources})
target_include_directories(commands PRIVATE .)
target_link_libraries(commands PRIVATE product host PkgConfig::TERMINAL)

function(add_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE product host commands)
    target_link_options(${name} PRIVATE LINKER:--as-needed)
endfunction()

add_program(wordgrid cli/main.c)
add_program(unscrambler classic/unscrambler.c classic/arguments.c)
add_program(wspuzzle classic/wspuzzle.c classic/arguments.c)
install(TARGETS wordgrid unscrambler wspuzzle)

set(described ${CMAKE_CURRENT_BINARY_DIR}/described)
file(MAKE_DIRECTORY ${described})
add_program(describe describe/main.c describe/manual.c describe/completions.c)
set_target_properties(describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(describe PRIVATE INSTALLED_DOCS="PREFIX/${CMAKE_INSTALL_DOCDIR}/")
add_custom_command(OUTPUT ${described}/wordgrid.1 DEPENDS describe
    COMMAND describe WORKING_DIRECTORY ${described})
add_custom_target(manual ALL DEPENDS ${described}/wordgrid.1)

install(DIRECTORY ${described}/ classic/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
    FILES_MATCHING PATTERN *.1)
install(FILES ${described}/wordgrid.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME wordgrid)
install(FILES ${described}/wordgrid.fish
    DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in a folder of its own under /usr, and the prefix may be given late.
install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES /usr$ AND EXISTS /etc/debian_version)
        set(folder vendor-completions)
    endif()
    file(INSTALL \"${described}/_wordgrid\"
        DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")
