# What `cmake --install` puts in place, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/rackwright)
set(root ${PROJECT_SOURCE_DIR})

install(TARGETS rackwright)
install(FILES rackwright.desktop DESTINATION ${data}/applications)
install(FILES rackwright.xml DESTINATION ${data}/mime/packages)
install(FILES ${root}/resources/icons/rackwright.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps)

# The pages keep their places in the source tree, so that the links between them work.
install(FILES copyright ${root}/LICENSE ${root}/README.md ${root}/README.zh-CN.md
    DESTINATION ${docs})
install(DIRECTORY ${root}/docs DESTINATION ${docs} FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES ${root}/resources/measurements/README.md DESTINATION ${docs}/resources/measurements)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime-packages.txt)
file(STRINGS runtime-packages.txt depends REGEX "^[a-z]")
# The triggers of these two register the file type and the icon, so the package needs no scripts.
list(APPEND depends shared-mime-info hicolor-icon-theme)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME rackwright)
set(CPACK_PACKAGE_CONTACT Rackwright)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop planner for LLM inference hardware")
set(CPACK_PACKAGE_DESCRIPTION
"Drag racks together, give their trays prefill, decode and caching roles and a
power budget, and see time to first token, tokens per second for each user and
tokens per watt. Rackwright also prices tokens, replays traffic, searches for
the best design and writes PDF reports. It works offline, in English and
Simplified Chinese, in a window or on the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
