foreach(language en zh_CN)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/rackwright_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/rackwright_${language}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Qt6::lrelease -silent ${source} -qm ${compiled}
        DEPENDS ${source} VERBATIM)
    list(APPEND files ${compiled})
endforeach()

add_data_library(rackwright_translations)
qt_add_resources(rackwright_translations translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${files})
