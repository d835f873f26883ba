add_layer(rackwright_views)
set_target_properties(rackwright_views PROPERTIES AUTOMOC ON)
target_link_libraries(rackwright_views
    PUBLIC rackwright_core Qt6::Widgets Qt6::PdfWidgets
    PRIVATE Qt6::Concurrent Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(rackwright_views PRIVATE ${widget_headers})
