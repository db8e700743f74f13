# wordgrid.html: the engine as WebAssembly, inside the page.
find_program(WORDGRID_CLANG clang)
find_program(WORDGRID_NPM npm)
find_program(WORDGRID_NODE node)
if(NOT WORDGRID_CLANG OR NOT WORDGRID_NPM)
    message(FATAL_ERROR "The page needs npm, and clang with lld, wasi-libc and its wasm32 runtime. "
        "On Debian, scripts/page installs them.")
endif()

# The engine keeps whole boards on its stack. Below 2 GiB, every address is positive in JavaScript.
file(GLOB bridge_sources CONFIGURE_DEPENDS engine/*.c ../src/host/notice.c ../src/host/office/*.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS engine/*.h ../src/*.h ../include/*.h)
add_custom_command(OUTPUT engine.wasm VERBATIM
    DEPENDS embedded_data ${engine_sources} ${bridge_sources} ${headers}
    COMMAND ${WORDGRID_CLANG} --target=wasm32-wasi -mexec-model=reactor -std=c11 -D_GNU_SOURCE -O2 -msimd128
        ${product_flags} -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
        ${engine_sources} ${bridge_sources} -o engine.wasm
        -Wl,--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=2147483648)

# The packages go into the build folder, so that the source stays untouched.
set(manifests ${PROJECT_SOURCE_DIR}/package.json ${PROJECT_SOURCE_DIR}/package-lock.json)
add_custom_command(OUTPUT packages.stamp DEPENDS ${manifests} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${WORDGRID_NPM} ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch packages.stamp)

set(page ${PROJECT_BINARY_DIR}/wordgrid.html)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS html/*.html src/*.ts src/*.json style/*.css ../data/notices/*.txt
    ../data/wording/*.properties)
add_custom_command(OUTPUT ${page} VERBATIM
    DEPENDS bundle.js engine.wasm packages.stamp ${page_sources}
    COMMAND ${WORDGRID_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle.js engine.wasm page.part
    COMMAND ${CMAKE_COMMAND} -E rename page.part ${page})
add_custom_target(page ALL DEPENDS ${page})
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_DATADIR}/wordgrid)
