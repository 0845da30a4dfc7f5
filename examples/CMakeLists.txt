function(add_example name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_executable(${name} ${sources})
  target_compile_options(${name} PRIVATE -pedantic)
  target_link_libraries(${name} PRIVATE corten::corten m ${ARGN})
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(browser)
  return()
endif()

add_example(digits)
add_example(backend)
add_example(transfer)
if(CMAKE_CXX_COMPILER_LOADED)
  add_executable(digits_cpp digits/digits.cpp)
  target_compile_features(digits_cpp PRIVATE cxx_std_17)
  target_compile_options(digits_cpp PRIVATE -pedantic)
  target_link_libraries(digits_cpp PRIVATE corten::corten)
endif()

# The others take their options and Unicode from GLib, and their pictures from gdk-pixbuf.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(PLUMBING QUIET IMPORTED_TARGET gdk-pixbuf-2.0 jansson libpcre2-8>=10.40)
endif()
if(NOT PLUMBING_FOUND)
  message(STATUS "Only the digits, backend and transfer examples are built; the others need gdk-pixbuf (Debian: libgdk-pixbuf-2.0-dev)")
  return()
endif()

add_library(example_common STATIC common/program.c common/folder.c common/picture.c)
target_sources(example_common PRIVATE common/tokenizer_tables.c common/tokenizer_encode.c common/tokenizer_folder.c
                                      common/tokenizer_gguf.c common/template.c)
target_include_directories(example_common PUBLIC .)
target_link_libraries(example_common PUBLIC corten::corten PkgConfig::PLUMBING)
foreach(name chat gpt2 embed classify fashion splat poisson)
  add_example(${name} example_common)
endforeach()

add_example(finetune example_common)
target_sources(finetune PRIVATE chat/load.c chat/model.c)

# For tests/examples, which runs wherever the Python package is built.
if(CORTEN_TESTS OR CORTEN_PYTHON)
  add_executable(tokenize ${PROJECT_SOURCE_DIR}/tests/examples/tokenize.c)
  target_link_libraries(tokenize PRIVATE example_common)
endif()
