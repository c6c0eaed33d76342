sichuan_test(maze_reader
    SOURCES field_route_test.cpp flat_floor_test.cpp maze_route_test.cpp openings_test.cpp overview_test.cpp
        reader_test.cpp sheet_test.cpp stamped_blocks_test.cpp typed_walls_test.cpp
    LIBRARIES sichuan_puzzle_judge)
