# Every data file below this folder is embedded under the same path: ":/catalog/models.json".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.csv *.json *.svg *.qss)

add_data_library(rackwright_resources)
qt_add_resources(rackwright_resources data PREFIX / FILES ${files})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(rackwright_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
