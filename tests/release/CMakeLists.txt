# Tests that ASan rules out. Each runs on a build of its own.
set(release ${CMAKE_CURRENT_BINARY_DIR}/release)
add_test(NAME release-prepare COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/prepare ${release})
set_tests_properties(release-prepare PROPERTIES FIXTURES_SETUP release COST 100)
foreach(name install limits docs npm promises solver)
    add_test(NAME release-${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${release}/prefix/bin)
    set_tests_properties(release-${name} PROPERTIES FIXTURES_REQUIRED release)
endforeach()

set(threads ${CMAKE_CURRENT_BINARY_DIR}/threads)
add_test(NAME threads-prepare COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${PROJECT_SOURCE_DIR} ${threads} --build-generator ${CMAKE_GENERATOR}
    --build-noclean --build-target wordgrid
    --build-options -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-g1 -DWORDGRID_SANITIZE=thread)
add_test(NAME threads COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/threads.sh ${threads})
set_tests_properties(threads-prepare PROPERTIES FIXTURES_SETUP threads)
set_tests_properties(threads PROPERTIES FIXTURES_REQUIRED threads)
