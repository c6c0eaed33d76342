find_package(Boost 1.74 REQUIRED COMPONENTS program_options)

# Shared by every program that has a command line.
add_library(sichuan_command_line STATIC command_line.cpp option_values.cpp program.cpp)
target_link_libraries(sichuan_command_line PUBLIC sichuan_base PRIVATE Boost::program_options)

add_library(sichuan_rule_options STATIC rule_options.cpp)
target_link_libraries(sichuan_rule_options PUBLIC sichuan_command_line sichuan_solver PRIVATE fmt::fmt)

add_executable(sichuan
    commands.cpp
    desktop_launch.cpp
    doctor_command.cpp
    field_input.cpp
    input_options.cpp
    look_options.cpp
    macro_options.cpp
    main.cpp
    maze_generate_command.cpp
    maze_play_command.cpp
    maze_solve_command.cpp
    mines_bench_command.cpp
    mines_option.cpp
    mines_play_command.cpp
    mines_read_command.cpp
    mines_solve_command.cpp
    mines_text.cpp
    obstacle_option.cpp
    operand.cpp
    picture_reading.cpp
    plan_json.cpp
    plan_text.cpp
    play_command.cpp
    read_command.cpp
    replay_command.cpp
    search_options.cpp
    solve_command.cpp
)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS SICHUAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(sichuan PRIVATE
    sichuan_autoplay
    sichuan_capture
    sichuan_command_line
    sichuan_rule_options
    sichuan_vision
    fmt::fmt
    nlohmann_json::nlohmann_json
)
