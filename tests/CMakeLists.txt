find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(rackwright_test_support STATIC ${support})
target_link_libraries(rackwright_test_support PUBLIC rackwright_core Qt6::Test)

# The time of a test goes on the code under test, so its own code is not worth optimising.
set(test_options -O0)

# A target that only precompiles the headers which many tests share.
function(add_test_headers name library)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE ${library} Qt6::Sql Qt6::Test rapidcheck)
    target_precompile_headers(${name} PRIVATE ${ARGN} <QTest>)
    target_compile_options(${name} PRIVATE ${test_options})
endfunction()
add_test_headers(core_test_headers Qt6::Core ${core_headers})
add_test_headers(widget_test_headers Qt6::Widgets ${widget_headers})

# Sanitized tests take several times as long.
set(timeout_s 1200)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    set(timeout_s 3600)
endif()

# Each *_test.cpp is one program, linked to the layer that its folder is named after. A
# *_xvfb_test.cpp runs on a virtual X server, because the offscreen platform delivers no real drag.
foreach(layer core views app)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    foreach(source ${tests})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_compile_options(${name} PRIVATE ${test_options})
        target_link_libraries(${name} PRIVATE
            rackwright_test_support rackwright_${layer} Qt6::Sql rapidcheck yaml-cpp)
        if(layer STREQUAL core)
            target_precompile_headers(${name} REUSE_FROM core_test_headers)
        else()
            target_precompile_headers(${name} REUSE_FROM widget_test_headers)
        endif()
        if(name MATCHES "_xvfb_test$")
            add_test(NAME ${name}
                COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x1000x24" $<TARGET_FILE:${name}>)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK xvfb)
            set(platform xcb)
        else()
            add_test(NAME ${name} COMMAND ${name})
            set(platform offscreen)
        endif()
        set(environment QT_QPA_PLATFORM=${platform} LC_ALL=C.UTF-8 LANGUAGE=en
            QTEST_FUNCTION_TIMEOUT=${timeout_s}000
            XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config/${name}
            RACKWRIGHT_PROGRAM=$<TARGET_FILE:rackwright>)
        set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout_s}
            ENVIRONMENT "${environment}")
    endforeach()
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*_benchmark.cpp)
foreach(source ${benchmarks})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE rackwright_test_support rackwright_app)
endforeach()

# Always compiled, so that it stays in order; linked only where libFuzzer is asked for.
if(RACKWRIGHT_FUZZ)
    add_executable(fuzz_parsers fuzz/fuzz_parsers.cpp)
    target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_parsers OBJECT fuzz/fuzz_parsers.cpp)
endif()
target_link_libraries(fuzz_parsers PRIVATE rackwright_test_support)
