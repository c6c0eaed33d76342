sichuan_test(reader
    SOURCES clusters_test.cpp contest_test.cpp drawn_board.cpp examiner_test.cpp reader_test.cpp
    LIBRARIES sichuan_reading_judge)

# A floor on right answers and a ceiling on misreads.
function(sichuan_reading_test name least_right most_wrong)
    add_test(NAME reading.${name}
        COMMAND sichuan-read-bench --least-right ${least_right} --most-wrong ${most_wrong} ${ARGN})
    set_tests_properties(reading.${name} PROPERTIES LABELS reading TIMEOUT 900)
endfunction()

sichuan_reading_test(scenes 97 1 --scenes 100)
sichuan_reading_test(boardless 30 0 --boardless 30)
sichuan_reading_test(variants 54 0 --scenes 10 --first 100 --variants)

set(SICHUAN_PICTURES "" CACHE PATH "A folder of labelled screenshots, with linux/ and wild/ in it")
if(SICHUAN_PICTURES)
    sichuan_reading_test(linux 31 0 --folder ${SICHUAN_PICTURES}/linux)
    sichuan_reading_test(wild 35 0 --folder ${SICHUAN_PICTURES}/wild)
endif()
