# Writes OUTPUT, the C table that src/words/data.h declares, from the FILES under DATA.
set(arrays "")
set(entries "")
foreach(name IN LISTS FILES)
    string(MAKE_C_IDENTIFIER "${name}" identifier)
    file(READ "${DATA}/${name}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char ${identifier}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", (const char *)${identifier}},\n")
endforeach()
file(WRITE "${OUTPUT}"
    "#include \"words/data.h\"\n${arrays}const wg_data_file wg_data_files[] = {\n${entries}    {0},\n};\n")
