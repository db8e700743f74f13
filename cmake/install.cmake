# Installing the library and the docs, and the Debian package.
include(CMakePackageConfigHelpers)

install(TARGETS wordgrid_shared wordgrid_static EXPORT wordgrid
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/wordgrid TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wordgrid)
write_basic_package_version_file(wordgrid-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT wordgrid NAMESPACE wordgrid:: FILE wordgrid-config.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/wordgrid-config-version.cmake DESTINATION ${package_folder})

# With Requires.private, even a program on the shared library would need its libraries' files.
list(JOIN static_dependencies " -l" WORDGRID_PC_PRIVATE)
file(RELATIVE_PATH WORDGRID_PC_TO_PREFIX /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(cmake/wordgrid.pc.in wordgrid.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wordgrid.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Laid out as in the source, so that the links and the commands of the docs work there.
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
install(FILES data/README.md examples/themes.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/data)
install(FILES data/pictures/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/data/pictures)
install(DIRECTORY data/notices data/wording DESTINATION ${CMAKE_INSTALL_DOCDIR}/data)
install(FILES data/headwords.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/data)

# Debian looks for all the licences in one file.
file(GLOB notices data/notices/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notices})
file(WRITE ${PROJECT_BINARY_DIR}/copyright "")
foreach(notice ${PROJECT_SOURCE_DIR}/LICENSE ${notices})
    file(READ ${notice} text)
    file(APPEND ${PROJECT_BINARY_DIR}/copyright "${text}\n")
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The wordgrid authors")
set(CPACK_PACKAGE_DESCRIPTION "A command line, a terminal game and a C library, for worksheets and
puzzle books in any language.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-noto-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-noto-cjk, fonts-sil-andika, fonts-symbola, fonts-open-sans, fonts-vollkorn, fonts-comfortaa")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libicu-dev, libjansson-dev, libcmark-gfm-extensions-dev, libuchardet-dev")
include(CPack)
