target_sources(sichuan_vision PRIVATE
    cell_tracker.cpp
    kind_model.cpp
    poses.cpp
    reflow.cpp
    reflow_finder.cpp
    thumbnail.cpp
)
