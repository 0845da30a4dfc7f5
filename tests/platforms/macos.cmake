# macOS, with the Clang, the linker and the system's headers that Zig carries. MACOS_ARCH is arm64 or x86_64.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_VERSION 22)
set(CMAKE_C_COMPILER ${CMAKE_CURRENT_LIST_DIR}/zig-cc)
set(CMAKE_AR /usr/bin/llvm-ar-14 CACHE FILEPATH "")
set(CMAKE_RANLIB /usr/bin/llvm-ranlib-14 CACHE FILEPATH "")
set(CMAKE_INSTALL_NAME_TOOL /usr/bin/llvm-install-name-tool-14 CACHE FILEPATH "")
set(CMAKE_SYSTEM_PROCESSOR $ENV{MACOS_ARCH})
include(${CMAKE_CURRENT_LIST_DIR}/own_libraries.cmake)
