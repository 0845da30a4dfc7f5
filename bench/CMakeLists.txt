find_package(OpenMP REQUIRED)
add_library(limits MODULE limits.c)
target_compile_options(limits PRIVATE -march=native -ffp-contract=fast -ffast-math)
target_link_libraries(limits PRIVATE OpenMP::OpenMP_C)

add_executable(small_sum small_sum.c)
target_link_libraries(small_sum PRIVATE corten::corten)

add_executable(scaling scaling.c)
target_compile_definitions(scaling PRIVATE _GNU_SOURCE)
target_link_libraries(scaling PRIVATE corten::corten m)
