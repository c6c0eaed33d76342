# The rules of the Sichuan game, which the tests of live play also use.
add_library(sichuan_game STATIC sichuan_game.cpp)
target_link_libraries(sichuan_game PUBLIC sichuan_solver)

# The games as pictures and events, with no window.
add_library(sichuan_stages STATIC
    cabinet.cpp
    fit.cpp
    games.cpp
    maze_stage.cpp
    mines_art.cpp
    mines_stage.cpp
    sichuan_stage.cpp
)
target_link_libraries(sichuan_stages PUBLIC sichuan_art sichuan_game PRIVATE sichuan_rule_options fmt::fmt)

find_package(SDL2 2.24 REQUIRED)
add_executable(sichuan-arcade main.cpp window.cpp)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS SICHUAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(sichuan-arcade PRIVATE sichuan_command_line sichuan_stages fmt::fmt SDL2::SDL2)
