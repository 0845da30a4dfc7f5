# WebAssembly with threads, with Debian's Emscripten. Tests run under Node.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/own_libraries.cmake)
add_compile_options(-pthread)
# cmocka 1.1.5 defines uintptr_t wrongly there, unless it is told that there is one.
add_compile_definitions(_UINTPTR_T)
# With these, nothing has to be rewritten after it is linked.
add_link_options(-O0 -sWASM_BIGINT)
# This release of Emscripten takes a Node that has `fetch` for a browser.
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-experimental-fetch)
