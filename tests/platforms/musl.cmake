# Linux with musl as its C library, as on Alpine.
set(CMAKE_C_COMPILER musl-gcc)
include(${CMAKE_CURRENT_LIST_DIR}/own_libraries.cmake)
