cmake_minimum_required(VERSION 3.25)
project(Rackwright VERSION 0.1.0 LANGUAGES CXX)

option(RACKWRIGHT_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(RACKWRIGHT_FUZZ "Link fuzz_parsers with libFuzzer, which needs Clang" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, checkouts in different folders share one cache.
    # The sloppiness is what ccache's manual asks for with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS
    Concurrent Core LinguistTools PdfWidgets PrintSupport Sql Svg Widgets)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Eigen3 3.4 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# GCC takes a source file that a unit includes for a header, which other units might include too.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(RACKWRIGHT_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM)
    add_link_options(-fuse-ld=mold)
endif()

# Parsing these took half of the build.
set(core_headers <algorithm> <cmath> <functional> <map> <memory> <optional> <set> <span>
    <stop_token> <vector> <QCoreApplication> <QHash> <QJsonArray> <QJsonObject> <QLocale> <QMap>
    <QSet> <QVarLengthArray>)
set(widget_headers ${core_headers} <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter>
    <QPushButton> <QThreadPool> <QUndoStack> <QWidget>)

# A static library of the sources below the current folder. Each folder is compiled as one unit,
# because most of the time for a single file goes on the templates that all files share.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    list(REMOVE_ITEM sources main.cpp)
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        get_filename_component(folder ./${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER ${folder} group)
        string(REGEX REPLACE "^_+" "" group "${group}_sources")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# A library that holds only Qt resources. CMake wants one source file all the same.
function(add_data_library name)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(views)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
