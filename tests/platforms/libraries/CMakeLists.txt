# The libraries that Corten and its tests need, for a platform that Debian has no packages of. SOURCES is the folder that
# tools/need-source filled. Their own builds would spend minutes on checks whose answers are the same on all of these.
cmake_minimum_required(VERSION 3.20)
project(libraries LANGUAGES C)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
add_compile_options(-w)

add_library(cmocka STATIC ${SOURCES}/cmocka/src/cmocka.c)
target_include_directories(cmocka PRIVATE ${SOURCES}/cmocka/include)
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H HAVE_GCC_THREAD_LOCAL_STORAGE
                                          HAVE_SNPRINTF HAVE_VSNPRINTF)

set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file(${SOURCES}/jansson/src/jansson_config.h.in jansson_config.h @ONLY)
file(CONFIGURE OUTPUT jansson_private_config.h CONTENT "")
file(GLOB jansson_sources ${SOURCES}/jansson/src/*.c)
add_library(jansson STATIC ${jansson_sources})
target_include_directories(jansson PRIVATE ${SOURCES}/jansson/src ${PROJECT_BINARY_DIR})
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H HAVE_ATOMIC_BUILTINS)

install(TARGETS cmocka jansson)
install(FILES ${SOURCES}/cmocka/include/cmocka.h ${SOURCES}/jansson/src/jansson.h ${PROJECT_BINARY_DIR}/jansson_config.h
        TYPE INCLUDE)

if(CORTEN_PROTOBUF)
  add_library(protobuf-c SHARED ${SOURCES}/protobuf-c/protobuf-c/protobuf-c.c)
  install(TARGETS protobuf-c)
  install(FILES ${SOURCES}/protobuf-c/protobuf-c/protobuf-c.h DESTINATION include/protobuf-c)
endif()
