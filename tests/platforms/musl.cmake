# Linux with musl as its C library, as on Alpine.
set(CMAKE_C_COMPILER musl-gcc)
set(CMAKE_CXX_COMPILER NOTFOUND) # the system's would link glibc
include(${CMAKE_CURRENT_LIST_DIR}/own_libraries.cmake)
