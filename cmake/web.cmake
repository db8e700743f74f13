# web/ has another compiler, so it is a project of its own.
include(ExternalProject)
ExternalProject_Add(web SOURCE_DIR ${PROJECT_SOURCE_DIR}/web BINARY_DIR web PREFIX web-steps
    CMAKE_ARGS -DWORDGRID_STRICT=${WORDGRID_STRICT} BUILD_ALWAYS ON INSTALL_COMMAND "")
install(FILES ${PROJECT_BINARY_DIR}/wordgrid.html DESTINATION ${CMAKE_INSTALL_DATADIR}/wordgrid)
install(DIRECTORY ${PROJECT_BINARY_DIR}/site DESTINATION ${CMAKE_INSTALL_DATADIR}/wordgrid)
