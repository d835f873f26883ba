file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

add_library(rackwright_core STATIC ${sources})
target_include_directories(rackwright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(rackwright_core
    PUBLIC Qt6::Core rackwright_resources rackwright_translations
    PRIVATE Qt6::Sql Eigen3::Eigen)
