# Each language has one .ts file for each area of the source (see update.sh), merged into one .qm.
foreach(language en zh_CN)
    file(GLOB sources CONFIGURE_DEPENDS *_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/rackwright_${language}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Qt6::lrelease -silent ${sources} -qm ${compiled}
        DEPENDS ${sources} VERBATIM)
    list(APPEND files ${compiled})
endforeach()

add_data_library(rackwright_translations)
qt_add_resources(rackwright_translations translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${files})
