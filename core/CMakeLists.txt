add_layer(rackwright_core)
target_include_directories(rackwright_core PUBLIC ${PROJECT_SOURCE_DIR})
# The engine never reads errno, and without it a square root is one instruction.
target_compile_options(rackwright_core PRIVATE -fno-math-errno)
target_link_libraries(rackwright_core
    PUBLIC Qt6::Core rackwright_resources rackwright_translations
    PRIVATE Qt6::Sql Eigen3::Eigen LibArchive::LibArchive ZLIB::ZLIB yaml-cpp ${XLSXWRITER_LIBRARY})
target_precompile_headers(rackwright_core PRIVATE ${core_headers})
