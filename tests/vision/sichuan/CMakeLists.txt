sichuan_test(reader
    SOURCES audit_test.cpp candidate_reader_test.cpp clusters_test.cpp drawn_board.cpp links_test.cpp
        look_alikes_test.cpp marks_test.cpp mirrored_test.cpp plain_colours_test.cpp proposal_test.cpp
        ranking_test.cpp reader_test.cpp resample_test.cpp rulers_test.cpp small_letters_test.cpp
        word_cards_test.cpp
    LIBRARIES sichuan_reading_judge)

# A floor on right answers and a ceiling on misreads.
function(sichuan_reading_test name least_right most_wrong)
    add_test(NAME reading.${name}
        COMMAND sichuan-read-bench --least-right ${least_right} --most-wrong ${most_wrong} ${ARGN})
    set_tests_properties(reading.${name} PROPERTIES LABELS reading TIMEOUT 900)
endfunction()

sichuan_reading_test(scenes 97 0 --scenes 100)
# Scenes that are easily misread: a hinted or linked pale pair, a blank tile, a sparse board.
sichuan_reading_test(hard_scenes 1 0 --seed 88 --seed 378 --seed 694 --seed 741)
# Two scenes in which a kind is split, and an end game in which two kinds are joined.
sichuan_reading_test(close_kinds 0 0 --harsh --seed 3019 --seed 3039 --seed 2057)
# A cell that is unclear, and has many clear copies.
sichuan_reading_test(copies 1 0 --harsh --seed 3421)
sichuan_reading_test(boardless 30 0 --boardless 30)
sichuan_reading_test(variants 54 0 --scenes 10 --first 100 --variants)

set(SICHUAN_PICTURES "" CACHE PATH "A folder of labelled screenshots, with linux/ and wild/ in it")
if(SICHUAN_PICTURES)
    sichuan_reading_test(linux 30 0 --folder ${SICHUAN_PICTURES}/linux)
    sichuan_reading_test(wild 36 0 --folder ${SICHUAN_PICTURES}/wild)
    # One takes four recoloured crates for a kind; see docs/vision.md, Limits.
    sichuan_reading_test(picture_variants 390 1
        --variants --folder ${SICHUAN_PICTURES}/linux --folder ${SICHUAN_PICTURES}/wild)
endif()
