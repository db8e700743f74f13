# What the native build and that of WebAssembly share: the target `product`, with the flags of all the
# product's source, and `engine_sources`, which are portable C11 with no I/O.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

# In C, the constant of an enum is a plain int.
add_library(product INTERFACE)
target_include_directories(product INTERFACE ${root}/include ${root}/src)
target_compile_options(product INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wformat=2 -Wno-format-nonliteral -Wvla -Wwrite-strings -Wundef -ffp-contract=off
    -Wno-enum-float-conversion -Wno-enum-enum-conversion $<$<BOOL:${WORDGRID_STRICT}>:-Werror>)

set(patterns util core words layout kind hunt search trail scramble puzzle edition)
list(TRANSFORM patterns REPLACE ".+" "${root}/src/\\0/*.c")
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS ${patterns})

set(patterns dictionary.txt headwords.txt misspellings.txt shapes.txt sums.txt proverbs/*.txt
    blocked/*.txt reader/*.txt topics/*/*.txt pictures/*.txt pictures/names/*.txt
    notices/fluent-emoji.txt wording/*.properties)
list(TRANSFORM patterns PREPEND ${root}/data/)
file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${root}/data ${patterns})
list(TRANSFORM data_files PREPEND ${root}/data/ OUTPUT_VARIABLE data_paths)
add_custom_command(OUTPUT data_files.c DEPENDS ${root}/cmake/embed.cmake ${data_paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=data_files.c -DDATA=${root}/data "-DFILES=${data_files}"
        -P ${root}/cmake/embed.cmake)
list(APPEND engine_sources ${PROJECT_BINARY_DIR}/data_files.c)
