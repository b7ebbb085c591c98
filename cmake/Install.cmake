include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS shove EXPORT shove INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/shove TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/shove RENAME copyright)

set(two_files ${PROJECT_BINARY_DIR}/two-files)
file(GLOB_RECURSE library_headers CONFIGURE_DEPENDS include/*.h src/format/*.h
     src/geometry/*.h src/world/*.h)
add_custom_command(OUTPUT ${two_files}/shove.h ${two_files}/shove.c VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${two_files} -P ${PROJECT_SOURCE_DIR}/cmake/Amalgamate.cmake
    DEPENDS ${library_sources} ${library_headers} cmake/Amalgamate.cmake LICENSE COMMENT "")
add_custom_target(shove_two_files DEPENDS ${two_files}/shove.c)
add_dependencies(shove shove_two_files)
install(DIRECTORY ${two_files} DESTINATION ${CMAKE_INSTALL_DATADIR}/shove)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/shove)
install(EXPORT shove NAMESPACE shove:: DESTINATION ${package_folder} FILE shove-targets.cmake)
write_basic_package_version_file(shove-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/shove-config.cmake ${PROJECT_BINARY_DIR}/shove-config-version.cmake
        DESTINATION ${package_folder})

# The prefix can still change after configuring, so shove.pc finds the headers from where it lies.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/shove.pc.in shove.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/shove.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(SHOVE_GAME)
    if(BUILD_SHARED_LIBS)
        file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
        set_target_properties(shove_cli PROPERTIES INSTALL_RPATH "$ORIGIN/${lib_from_bin}")
    endif()
    install(TARGETS shove_cli)
    install(FILES packaging/shove.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/shove.svg
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES packaging/shove.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(DIRECTORY examples docs/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/shove
            PATTERN __pycache__ EXCLUDE)
endif()

if(SHOVE_GAME AND PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
    set(CPACK_PACKAGE_CONTACT "the shove authors")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "pushing game that shows GJK and EPA at work")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
        "Steer a shape, push others, and step through the query behind any contact.
Includes libshove, the exact 2D collision library that the game runs on.")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-nanum)
    include(CPack)
endif()
