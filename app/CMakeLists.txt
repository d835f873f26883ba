# All but main() is a library, so that tests drive the same window and commands as users do.
add_layer(rackwright_app)
set_target_properties(rackwright_app PROPERTIES AUTOMOC ON)
target_link_libraries(rackwright_app PUBLIC rackwright_views PRIVATE Qt6::Concurrent)
target_precompile_headers(rackwright_app PRIVATE ${widget_headers})
target_compile_definitions(rackwright_app PRIVATE RACKWRIGHT_VERSION="${PROJECT_VERSION}")

add_executable(rackwright main.cpp)
set_target_properties(rackwright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(rackwright PRIVATE rackwright_app)

add_subdirectory(packaging)
